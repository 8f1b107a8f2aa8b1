// Grades a class with the real command, and serves its results. BREAKOUT_KIT names the binary.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
/** @import { Browser, Page } from "../launch.js" */

export const ROOT = path.resolve(import.meta.dirname, "../../..");
const KIT = path.resolve(process.env.BREAKOUT_KIT ?? path.join(ROOT, "target/debug/breakout-kit"));
const WRITTEN_GAMES = path.join(ROOT, "tests/submissions/written/breakout");
const ENVIRONMENT = { BREAKOUT_KIT_CACHE: path.join(ROOT, "target/kit-cache"), ...process.env };

const HAND_ROWS = `
[manual.readability]
title = "The code is easy to follow"
points = 10
levels = [
    { name = "Clear", points = 10, description = "Short functions, good names and no repetition." },
    { name = "Mixed", points = 5, description = "It can be followed, with some effort." },
    { name = "Hard", points = 0 },
]
comments = ["Use a loop in place of the repeated lines.", "Give these numbers names."]

[manual.play]
title = "The game is fun to play"
points = 5
`;

/** A temporary directory with a course, in which the rubric has two rows to mark by hand. */
export function createWorkspace() {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), "review-"));
  runKit(directory, "init", "breakout");
  fs.appendFileSync(path.join(directory, "course/breakout/rubric.toml"), HAND_ROWS);
  return directory;
}

/**
 * @param {string} directory
 * @param {string[]} commandArguments
 */
export function runKit(directory, ...commandArguments) {
  return execFileSync(KIT, commandArguments, { cwd: directory, env: ENVIRONMENT, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

/**
 * Adds a submission to the class.
 * @param {string} directory
 * @param {string} id
 * @param {string} game `reference`, or one of the corpus's model-written games.
 * @param {[string, string][]} edits Text in src/breakout.rs, and what replaces it.
 */
export function addSubmission(directory, id, game, edits = []) {
  const target = path.join(directory, "class", id);
  /** @type {(name: string) => string[]} */
  const listLayers = (name) => {
    if (name === "reference") return [path.join(ROOT, "reference-solution/breakout")];
    const base = fs.readFileSync(path.join(WRITTEN_GAMES, name, "label.toml"), "utf8").match(/^base = "(.*)"/m)?.[1];
    return [...(base ? listLayers(base) : [path.join(ROOT, "student-template/breakout")]), path.join(WRITTEN_GAMES, name)];
  };
  for (const layer of listLayers(game)) {
    for (const name of ["src", "assets"].filter((it) => fs.existsSync(path.join(layer, it)))) {
      fs.cpSync(path.join(layer, name), path.join(target, name), { recursive: true });
    }
  }
  fs.copyFileSync(path.join(ROOT, "reference-solution/breakout/time-log.csv"), path.join(target, "time-log.csv"));
  const file = path.join(target, "src/breakout.rs");
  for (const [oldText, newText] of edits) {
    const text = fs.readFileSync(file, "utf8");
    if (!text.includes(oldText)) throw new Error(`${game} lacks ${oldText}`);
    fs.writeFileSync(file, text.replace(oldText, newText));
  }
  return target;
}

/**
 * Grades the class into `results`, with a roster that alternates two sections and two markers.
 * @param {string} directory
 */
export function gradeClass(directory) {
  const ids = fs.readdirSync(path.join(directory, "class")).toSorted();
  const rows = ids.map((id, index) => `"${id}",Lab ${(index % 2) + 1},Marker ${"AB"[Math.floor(index / 2) % 2]}\n`);
  fs.mkdirSync(path.join(directory, "results"), { recursive: true });
  fs.writeFileSync(path.join(directory, "results/roster.csv"), `ID,Section,Marker\n${rows.join("")}`);
  runKit(directory, "grade", "breakout", "class", "--out", "results", "--trust-code");
}

/**
 * @param {string} directory
 * @param {{ marker?: string, port?: string }} options
 */
export async function startServer(directory, { marker, port = "0" } = {}) {
  const options = ["--port", port, ...(marker ? ["--marker", marker] : [])];
  const child = spawn(KIT, ["review", "results", ...options], { cwd: directory, env: ENVIRONMENT, stdio: ["ignore", "pipe", "pipe"] });
  let errorText = "";
  child.stderr.on("data", (data) => (errorText += data));
  const exited = once(child, "close");
  const [url] = await Promise.race([once(readline.createInterface(child.stdout), "line"), exited]);
  if (typeof url !== "string") throw new Error(`review exited: ${errorText}`);
  /** @param {NodeJS.Signals} signal */
  const stop = async (signal = "SIGKILL") => {
    child.kill(signal);
    await exited;
  };
  return { url, port: new URL(url).port, stop };
}

/**
 * Opens `url` in a new profile, as on another marker's computer.
 * @param {Browser} browser
 * @param {string} url
 * @param {string[]} errors Receives each uncaught error and each violation of the content security policy.
 */
export async function openPage(browser, url, errors = []) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()));
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(url);
  await page.waitForSelector(".queue-row");
  return page;
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} text
 */
export async function waitForText(page, selector, text) {
  const hasText = (/** @type {string} */ query, /** @type {string} */ expected) =>
    [...document.querySelectorAll(query)].some((element) => element.textContent.includes(expected));
  await page.waitForFunction(hasText, { polling: 50 }, selector, text).catch(async (cause) => {
    throw new Error(`no ${selector} has ${JSON.stringify(text)} in:\n${await page.evaluate(() => document.body.innerText)}`, { cause });
  });
}

/**
 * Opens a student from the keyboard, through the queue's search.
 * @param {Page} page
 * @param {string} name
 */
export async function openStudent(page, name) {
  await page.keyboard.type("q/");
  await page.keyboard.type(`${name}\n`);
  await waitForText(page, ".student h1", name);
}
