// Times the queue and the next student with a large class: node tests/browser/review/measure.js [STUDENT_COUNT]

import fs from "node:fs";
import { BROWSER_NAMES, launchBrowser } from "../launch.js";
import { addSubmission, createWorkspace, gradeClass, openPage, startServer } from "./fixture.js";

const GAMES = ["quokka-plain", "sunset-glass", "zeppelin-neon", "basalt-right-overshoot", "obsidian-sidebar"];
const SAMPLE_COUNT = 20;

/** @param {number[]} times */
function summarizeTimes(times) {
  const sorted = times.map(Math.round).toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
}

/**
 * Runs in the page. Resolves with the page's clock, once `selector` has been painted.
 * @param {string} selector
 * @param {string} [key] Pressed first. The time is then counted from the press.
 */
async function timePaint(selector, key) {
  const [start, previous] = key ? [performance.now(), document.querySelector(selector)] : [0, null];
  if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  while ([null, previous].includes(document.querySelector(selector))) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

const studentCount = Number(process.argv[2] ?? 1000);
const directory = createWorkspace();
try {
  for (let index = 0; index < studentCount; index++) addSubmission(directory, `student-${index}`, GAMES[index % GAMES.length]);
  gradeClass(directory);
  const start = performance.now();
  const server = await startServer(directory, { marker: "Marker A" });
  console.log(`${studentCount} students. The server starts in ${Math.round(performance.now() - start)} ms.`);
  try {
    for (const name of BROWSER_NAMES) {
      await using browser = await launchBrowser(name);
      const page = await openPage(browser, server.url);
      /** @type {Record<string, number[]>} */
      const times = { queue: [], "next student": [], "their game": [], "saving a mark": [] };
      for (let count = 0; count < 5; count++) {
        await page.reload({ waitUntil: "domcontentloaded" });
        times.queue.push(await page.evaluate(timePaint, ".queue-row"));
      }
      await page.evaluate(timePaint, ".player[data-state=paused]", "n");
      for (let count = 0; count < SAMPLE_COUNT; count++) {
        times["saving a mark"].push(await page.evaluate(timePaint, ".save-state.saved", "1"));
        times["next student"].push(await page.evaluate(timePaint, ".listing .line", "j"));
        await page.waitForSelector(".player[data-state=paused]");
        times["their game"].push(await page.evaluate(timePaint, ".player[data-state=paused]", "j"));
      }
      for (const [label, samples] of Object.entries(times)) console.log(`${name}, ${label}: ${summarizeTimes(samples)}`);
    }
  } finally {
    await server.stop();
  }
} finally {
  fs.rmSync(directory, { recursive: true });
}
