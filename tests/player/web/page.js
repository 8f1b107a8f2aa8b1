// Starts the game of a page that `cargo share` wrote.

import { Player } from "./player.js";

/** @type {{ worker: string, renderer: string, module: string, assets: Record<string, string> }} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {string} text Raw DEFLATE in base64. */
function decodeModule(text) {
  const compressed = new Blob([Uint8Array.fromBase64(text)]).stream();
  return new Response(compressed.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}

const player = new Player(document.body, {
  renderer: await WebAssembly.compile(await decodeModule(data.renderer)),
  workerUrl: URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })),
  // Some browsers give all local files one storage.
  storageKey: `saved-values:${location.pathname}`,
});
const assets = new Map(Object.entries(data.assets).map(([name, text]) => [name, Uint8Array.fromBase64(text)]));
// In a frame, the game waits for a click, and leaves the focus with the page around it.
const isEmbedded = window !== window.parent;
await player.load({ module: await decodeModule(data.module), assets, isPaused: isEmbedded });
document.title = player.status.title || document.title;
if (!isEmbedded) player.focus();
