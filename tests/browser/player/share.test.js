// The pages of `cargo share` and `cargo pages`, opened as files.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BROWSER_NAMES, launchBrowser } from "../launch.js";
import { REFERENCE_IDS, getPagePath, readPageData } from "./fixture.js";

/** @import { Browser, Page } from "../launch.js" */

for (const id of [...REFERENCE_IDS, "test-game"]) {
  test(`${id}'s page is under 3 MB, and holds no source or path`, () => {
    const { renderer, module } = readPageData(id);
    const page = fs.readFileSync(getPagePath(id), "latin1");
    const content = page + atob(renderer) + atob(module);
    assert.ok(page.length < 3e6, `${page.length} bytes`);
    const directories = [os.homedir(), path.dirname(getPagePath(id)), path.resolve(import.meta.dirname, "../../..")];
    for (const text of [...directories.map((directory) => `${directory}/`), "impl BreakoutMvc"]) {
      assert.ok(!content.includes(text), text);
    }
  });
}

for (const browserName of BROWSER_NAMES) {
  describe(browserName, () => {
    /** @type {Browser} */
    let browser;
    /** @type {Page} */
    let page;

    before(async () => {
      browser = await launchBrowser(browserName);
      page = await browser.newPage();
    });

    after(() => browser.close());

    /** @param {string} id */
    async function openGame(id) {
      await page.goto(pathToFileURL(getPagePath(id)).href);
      await page.waitForSelector('.player[data-state="playing"] .player-stage:focus');
    }

    /** @param {string} expected */
    const waitForSavedValue = (expected) =>
      page.waitForFunction((text) => Object.values(localStorage).includes(text), {}, `"count" "${expected}"\n`);

    test("a page plays, and keeps saved values over a reload", async () => {
      for (const expected of ["I", "II"]) {
        await openGame("test-game");
        assert.equal(await page.title(), "<b>Test</b> game");
        await page.keyboard.press("s");
        await waitForSavedValue(expected);
      }
    });

    test("the picture follows the size of the page", async () => {
      await openGame("breakout");
      for (const width of [300, 500]) {
        await page.setViewport({ width, height: 700 });
        await page.waitForFunction((width) => document.querySelector("canvas")?.width === width, {}, width);
      }
    });

    for (const [id, expected] of /** @type {const} */ ([
      ["breakout", ["left", "right"]],
      ["air-hockey", []],
    ])) {
      test(`a touch shows the keys of ${id}`, async () => {
        await openGame(id);
        await page.tap("canvas");
        await page.waitForSelector(".player-keys button");
        const names = await page.$$eval(".player-keys button", (keys) => keys.map((key) => key.dataset.key));
        assert.deepEqual(names, [...expected, "enter"]);
      });
    }

    test("a game that hangs during key detection gets the default keys, which work", async () => {
      await openGame("test-game");
      await page.tap("canvas");
      await page.waitForSelector('[data-key="right"]', { timeout: 60_000 });
      // The message box holds the game, and only a key or a tap closes it.
      for (const selector of ['[data-key="space"]', "canvas"]) {
        await page.keyboard.press("m");
        await page.waitForFunction(async () => {
          const getTick = () => document.querySelector(".player")?.getAttribute("data-tick");
          const tick = getTick();
          await new Promise((resolve) => setTimeout(resolve, 500));
          return getTick() === tick;
        });
        const heldTick = await page.$eval(".player", (player) => player.getAttribute("data-tick"));
        await page.tap(selector);
        await page.waitForSelector(`.player:not([data-tick="${heldTick}"])`);
      }
    });
  });
}
