// A loopback server for the player under a strict content security policy, and helpers to drive it.
// PLAYER_PAGES is the directory of the games' pages, and PLAYER_PROGRAMS that of their native programs.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { inflateRawSync } from "node:zlib";

/** @import { Page } from "../launch.js" */
/** @import { Player, RunOptions } from "/player/player.js" */
/** @typedef {Window & { player: Player, pageKeys: string[], playedSeconds: number[] }} TestWindow */

export const REFERENCE_IDS = ["breakout", "block-breaker", "air-hockey", "lighthouse", "snooker"];

const ROOT = path.join(import.meta.dirname, "../../..");
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'";
const HOST_PAGE = '<!doctype html><link rel="stylesheet" href="/player/player.css"><input><div id="container"></div>';

/** @param {string} name */
function getVariable(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Run .ci/checks/player`);
  return value;
}

/** @param {string} id */
export const getPagePath = (id) => path.join(getVariable("PLAYER_PAGES"), `${id}.html`);

/**
 * @param {string} id
 * @returns {{ renderer: string, module: string, assets: Record<string, string> }} In base64.
 */
export function readPageData(id) {
  const data = JSON.parse(/id="data">(.*?)<\/script>/s.exec(fs.readFileSync(getPagePath(id), "utf8"))?.[1] ?? "");
  const [renderer, module] = [data.renderer, data.module].map((text) => inflateRawSync(Buffer.from(text, "base64")));
  return { renderer: renderer.toString("base64"), module: module.toString("base64"), assets: data.assets };
}

export async function startServer() {
  const server = http.createServer(({ url = "" }, response) => {
    const name = /^\/player\/(\w+\.(js|css))$/.exec(url);
    const type = name ? { js: "text/javascript", css: "text/css" }[name[2]] : "text/html";
    response.writeHead(200, { "Content-Type": `${type}; charset=utf-8`, "Content-Security-Policy": POLICY });
    response.end(name ? fs.readFileSync(path.join(ROOT, "tests/player/web", name[1])) : HOST_PAGE);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${port}/` };
}

/**
 * Loads a game into `window.player`, whose picture may take `width` x `height` CSS pixels.
 * @param {Page} page
 * @param {string} id
 * @param {RunOptions} options
 */
export function loadGame(page, id, options = {}, { width, height } = { width: 400, height: 300 }) {
  return page.evaluate(
    async (data, options, width, height) => {
      const host = /** @type {TestWindow} */ (/** @type {unknown} */ (window));
      const container = /** @type {HTMLElement} */ (document.getElementById("container"));
      if (!host.player) {
        const { Player } = await import("/player/player.js");
        host.player = new Player(container, { renderer: await WebAssembly.compile(Uint8Array.fromBase64(data.renderer)) });
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
          if (this.buffer?.getChannelData(1).some((sample) => sample !== 0)) host.playedSeconds.push(this.buffer.duration);
          start.call(this);
        };
        document.addEventListener("keydown", ({ key }) => host.pageKeys.push(key));
      }
      host.pageKeys = [];
      host.playedSeconds = [];
      const controlsHeight = container.querySelector(".player-controls")?.getBoundingClientRect().height ?? 0;
      Object.assign(container.style, { width: `${width}px`, height: `${height + controlsHeight}px` });
      const assets = new Map(Object.entries(data.assets).map(([name, text]) => [name, Uint8Array.fromBase64(text)]));
      await host.player.load({ module: Uint8Array.fromBase64(data.module), assets, ...options });
    },
    readPageData(id),
    options,
    width,
    height,
  );
}

/**
 * @template Result
 * @param {Page} page
 * @param {(host: TestWindow) => Result} code It runs in the page.
 * @returns {Promise<Awaited<Result>>}
 */
export const runInPage = (page, code) => /** @type {Promise<Awaited<Result>>} */ (page.evaluate(`(${code})(window)`));

/**
 * @param {Page} page
 * @param {(host: TestWindow) => unknown} condition It runs in the page.
 */
export const waitUntil = (page, condition) => page.waitForFunction(`(${condition})(window)`, { polling: 20 });

/**
 * Returns the PNG file that a native headless run draws at the end of `replay`, and its size.
 * @param {string} id
 * @param {string} replay
 */
export function renderNatively(id, replay, scale = 1) {
  const directory = fs.mkdtempSync(path.join(getVariable("PLAYER_PAGES"), "native-"));
  const [replayPath, imagePath] = ["run.replay", "run.png"].map((name) => path.join(directory, name));
  fs.writeFileSync(replayPath, replay);
  const programArguments = ["--headless", "--replay", replayPath, "--screenshot", imagePath, "--scale", `${scale}`];
  const env = { ...process.env, CARGO_MANIFEST_DIR: path.join(ROOT, "reference-solution", id) };
  try {
    execFileSync(path.join(getVariable("PLAYER_PROGRAMS"), id), programArguments, { env, stdio: "pipe" });
  } catch (error) {
    // A game that panics fails, and still writes its picture.
    if (!fs.existsSync(imagePath)) throw error;
  }
  const png = fs.readFileSync(imagePath);
  fs.rmSync(directory, { recursive: true });
  return { png: png.toBase64(), width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

/**
 * Counts the pixels in which the player's canvas differs from a PNG file. Another size throws.
 * @param {Page} page
 * @param {string} png In base64.
 */
export function countDifferentPixels(page, png) {
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const { width, height } = canvas;
    if (image.width !== width || image.height !== height) throw new Error(`the canvas is ${width} x ${height}`);
    const [actual, expected] = [canvas, image].map((source) => {
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
      context.drawImage(source, 0, 0);
      return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    });
    return actual.filter((pixel, index) => pixel !== expected[index]).length;
  }, png);
}
