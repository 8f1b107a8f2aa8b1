// The player as a component of a page, which is how the review app uses it.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { BROWSER_NAMES, launchBrowser } from "../launch.js";
import { REFERENCE_IDS, countDifferentPixels, loadGame, renderNatively, runInPage, startServer, waitUntil } from "./fixture.js";

/** @import { Browser, Page } from "../launch.js" */

const TEST_GAME = "test-game";

/** A tick beyond every replay here. Puppeteer would pass Infinity to Chromium as null. */
const AFTER_END = 1e6;

/** @type {(lines: string[], end: number) => string} */
const createReplay = (lines, end) => ["breakout-replay 2", "seed 7", ...lines, `end ${end}`, ""].join("\n");

/** Starts each reference game, and moves in it. */
const PLAY = createReplay(
  [
    ...["2 key-down space", "3 key-up space", "5 mouse-move 300 260", "6 mouse-down left", "20 mouse-move 200 250"],
    ...["40 mouse-up left", "45 key-down left", "60 key-up left", "62 key-down space", "90 key-up space"],
  ],
  150,
);

for (const browserName of BROWSER_NAMES) {
  describe(browserName, () => {
    /** @type {Browser} */
    let browser;
    /** @type {Page} */
    let page;
    /** @type {Awaited<ReturnType<typeof startServer>>} */
    let site;

    before(async () => {
      site = await startServer();
      browser = await launchBrowser(browserName);
      page = await browser.newPage();
      await page.setViewport({ width: 1400, height: 1000 });
      await page.goto(site.url);
    });

    after(async () => {
      await browser.close();
      site.server.close();
    });

    const getStatus = () => runInPage(page, ({ player }) => player.status);
    const getReplay = () => runInPage(page, ({ player }) => player.getReplay());
    const waitUntilPaused = () => waitUntil(page, ({ player }) => player.status.state === "paused");
    const getPicture = () => page.$eval("canvas", (canvas) => canvas.toDataURL());

    /** Compares the picture with a native run of all that the player has recorded. */
    async function assertNativePicture() {
      assert.equal(await countDifferentPixels(page, renderNatively(TEST_GAME, await getReplay()).png), 0);
    }

    async function startLiveGame() {
      await loadGame(page, TEST_GAME, { seed: 7 });
      await runInPage(page, ({ player }) => player.focus());
    }

    for (const id of REFERENCE_IDS) {
      test(`${id} has the native pixels, after a seek and after partial repaints`, async () => {
        const expected = renderNatively(id, PLAY);
        await loadGame(page, id, { replay: PLAY, tick: AFTER_END, isPaused: true }, expected);
        assert.equal(await countDifferentPixels(page, expected.png), 0);
        await runInPage(page, ({ player }) => player.seek(1));
        await waitUntilPaused();
        assert.notEqual(await countDifferentPixels(page, expected.png), 0);
        await runInPage(page, ({ player }) => (player.seek(120), player.play()));
        await waitUntil(page, ({ player }) => player.status.tick === 150 && player.status.state === "paused");
        assert.equal(await countDifferentPixels(page, expected.png), 0);
      });
    }

    for (const [key, name] of [["m", "message box"], ["o", "end banner"], ["p", "panic"]]) {
      test(`the ${name} has the native pixels`, async () => {
        const replay = createReplay([`50 key-down ${key}`], 100);
        await loadGame(page, TEST_GAME, { replay, tick: AFTER_END, isPaused: true });
        assert.equal(await countDifferentPixels(page, renderNatively(TEST_GAME, replay).png), 0);
      });
    }

    test("a todo!() shows its notice, and the game goes on", async () => {
      await startLiveGame();
      await page.keyboard.press("t");
      await page.keyboard.press("t");
      await waitUntil(page, ({ player }) => player.status.tick > 30);
      await page.keyboard.press("F2");
      await waitUntilPaused();
      assert.equal((await getStatus()).error, null);
      await assertNativePicture();
    });

    test("the clock and hash order follow from the seed", async () => {
      const pictures = [];
      for (const seed of ["seed 7", "seed 7", "seed 8"]) {
        const replay = createReplay(["1 key-down c"], 2).replace("seed 7", seed);
        await loadGame(page, TEST_GAME, { replay, tick: 2, isPaused: true });
        assert.equal((await getStatus()).error, null);
        pictures.push(await getPicture());
      }
      assert.equal(pictures[0], pictures[1]);
      assert.notEqual(pictures[0], pictures[2]);
    });

    test("keys, repeats and the mouse are recorded as the window records them", async () => {
      await loadGame(page, TEST_GAME, {}, { width: 800, height: 600 });
      const box = await (await page.$("canvas"))?.boundingBox();
      assert.ok(box);
      await page.mouse.click(Math.round(box.x) + 200, Math.round(box.y) + 100, { button: "right" });
      await page.keyboard.down("ArrowLeft");
      await page.keyboard.down("ArrowLeft");
      await page.keyboard.up("ArrowLeft");
      for (const key of /** @type {const} */ (["A", "Digit5", "Space", "Tab"])) await page.keyboard.press(key);
      await waitUntil(page, async ({ player }) => (await player.getReplay()).includes("key-up tab"));
      const inputs = [...(await getReplay()).matchAll(/^\d+ (.*)$/gm)].map((match) => match[1]);
      const [x, y] = inputs[0].split(" ").slice(1).map(Number);
      assert.ok(Math.abs(x - 100) <= 0.5 && Math.abs(y - 50) <= 0.5, inputs[0]);
      assert.deepEqual(
        inputs.filter((input) => !input.startsWith("mouse-move")),
        ["mouse-down right", "mouse-up right", "key-down left", "key-down left", "key-up left"].concat(
          ["a", "5", "space", "tab"].flatMap((key) => [`key-down ${key}`, `key-up ${key}`]),
        ),
      );
    });

    test("the page keeps its keys, except while the game has the focus", async () => {
      await startLiveGame();
      await page.keyboard.press("j");
      await page.keyboard.press("Escape");
      await page.focus("body > input");
      await page.keyboard.press("k");
      await waitUntilPaused();
      assert.deepEqual(await runInPage(page, ({ pageKeys }) => pageKeys), ["Escape", "k"]);
      assert.equal(await page.$eval("input", (input) => input.value), "k");
      assert.doesNotMatch(await getReplay(), /key-down k/);
    });

    test("taking over keeps the replay up to that tick, and releases its keys", async () => {
      const replay = createReplay(["10 key-down right", "200 key-down p"], 300);
      await loadGame(page, TEST_GAME, { replay, isPaused: true });
      await page.$eval(".player-scrubber", (scrubber) => {
        Object.assign(scrubber, { value: 190 }).dispatchEvent(new Event("input"));
      });
      await page.click(".player-take-over");
      await page.keyboard.press("ArrowRight");
      await waitUntil(page, ({ player }) => player.status.tick > 220);
      await page.click(".player-play");
      await waitUntilPaused();
      assert.match(await getReplay(), /\n10 key-down right\n190 focus-lost\n\d+ key-down right\n\d+ key-up right\nend/);
      await assertNativePicture();
    });

    for (const [key, name, expected] of /** @type {const} */ ([
      ["h", "hangs", /did not respond/],
      ["g", "grows without bound", /`key_pressed` .*memory/],
      ["r", "recurses without end", /`key_pressed` .*stack/],
      ["e", "exits", /`key_pressed` called `exit`/],
      ["p", "panics", /on <i>purpose<\/i>/],
    ])) {
      test(`a game that ${name} is stopped with a message, and can be restarted`, async () => {
        await startLiveGame();
        await page.keyboard.press(key);
        await waitUntil(page, ({ player }) => player.status.error);
        assert.match((await getStatus()).error ?? "", expected);
        await page.click(".player-restart");
        await waitUntil(page, ({ player }) => player.status.tick > 5 && !player.status.error);
      });
    }

    test("a replay that hangs can be wound back", async () => {
      await loadGame(page, TEST_GAME, { replay: createReplay(["20 key-down h"], 30), tick: 15 });
      await page.waitForSelector('.player[data-state="stopped"]');
      assert.match(await page.$eval(".player-message", (message) => message.textContent), /did not respond/);
      await runInPage(page, ({ player }) => player.seek(10));
      await waitUntilPaused();
      assert.equal((await getStatus()).tick, 10);
      await assertNativePicture();
    });

    test("tones and files sound, except during a seek and when muted", async () => {
      const replay = createReplay(["8 key-down n", "20 key-down n", "22 key-down w", "24 key-down w"], 30);
      await page.click("body > input");
      for (const expected of [[0.25, 0.5, 0.5], []]) {
        await loadGame(page, TEST_GAME, { replay, tick: 10 });
        await waitUntil(page, ({ player }) => player.status.tick === 30 && player.status.isPaused);
        assert.deepEqual(await runInPage(page, ({ playedSeconds }) => playedSeconds), expected);
        await page.click(".player-mute");
      }
    });

    test("an invalid replay or module is reported", async () => {
      await loadGame(page, TEST_GAME, { replay: createReplay(["5 jump"], 9) });
      assert.match((await getStatus()).error ?? "", /Invalid replay, line 3/);
      await runInPage(page, ({ player }) => player.load({ module: new Uint8Array(8) }));
      assert.match((await getStatus()).error ?? "", /cannot be played/);
    });

    test("saved values are not kept without a storage key", async () => {
      await startLiveGame();
      await page.keyboard.press("s");
      await waitUntil(page, async ({ player }) => (await player.getReplay()).includes("key-up s"));
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    });

    test("a high-density screen gets all its pixels", async () => {
      await page.setViewport({ width: 1400, height: 1000, deviceScaleFactor: 2 });
      await loadGame(page, TEST_GAME, { replay: PLAY, tick: AFTER_END, isPaused: true });
      assert.equal(await countDifferentPixels(page, renderNatively(TEST_GAME, PLAY, 2).png), 0);
      assert.equal(await page.$eval("canvas", (canvas) => canvas.clientWidth), 400);
    });
  });
}
