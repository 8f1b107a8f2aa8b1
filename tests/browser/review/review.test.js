// Uses the review app as markers do, in each browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import { BROWSER_NAMES, launchBrowser } from "../launch.js";
import { ROOT, addSubmission, createWorkspace, gradeClass, openPage, openStudent, runKit, startServer, waitForText } from "./fixture.js";
/** @import { Browser, Page } from "../launch.js" */

const MARKUP = "<img src=x onerror=alert(1)><b>bold";
/** Canvas joins the last name and the first. */
const NAMED_ID = "familynamegivenname_4821";
const PADDLE_COLOR = [92, 190, 250];
const RINK_COLOR = [24, 48, 66];
const NO_BOUNCE = /** @type {[string, string]} */ (["        self.ball.bounce_off_bounds(&self.paddle);\n", ""]);

const original = createWorkspace();
after(() => fs.rmSync(original, { recursive: true }));
addSubmission(original, "plain-1", "quokka-plain");
addSubmission(original, "plain-2", "sunset-glass");
addSubmission(original, "no-bounce", "reference", [NO_BOUNCE]);
addSubmission(original, "hangs", "reference", [["Key::Left =>", "Key::Up if frame.allows_extras() => loop {},\n            Key::Left =>"]]);
addSubmission(original, MARKUP, "reference", [["const GRID_TOP", `// </script>${MARKUP}\ncompile_error!("${MARKUP}");\nconst GRID_TOP`]]);
const named = addSubmission(original, NAMED_ID, "reference", [
  ["const GRID_TOP", "// By Givenname Familyname, 4821\nconst GRID_TOP"],
  ["        self.paddle.paint(g);", `        g.draw_image("rink.png", &breakout_framework::Rectangle2D::new(0.0, 220.0, 80.0, 60.0));\n        self.paddle.paint(g);`],
]);
fs.writeFileSync(path.join(named, "src/givenname_notes.rs"), "struct GivennameGame;\n");
fs.cpSync(path.join(ROOT, "reference-solution/air-hockey/assets"), path.join(named, "assets"), { recursive: true });
gradeClass(original);
// The first review builds the renderer, which no test's timeout should include.
const firstServer = await startServer(original);
assert.ok((await fetch(new URL("api/renderer", firstServer.url))).ok);
await firstServer.stop();

/**
 * The colour of the game's canvas at a point in the game's units.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
function readPixel(page, x, y) {
  return page.$eval(".player canvas", (canvas, x, y) => {
    const scale = canvas.width / 640;
    return [...(canvas.getContext("2d")?.getImageData(x * scale, y * scale, 1, 1).data ?? [])].slice(0, 3);
  }, x, y);
}

/**
 * @param {Page} page
 * @param {number} tickCount
 */
async function waitForTicks(page, tickCount) {
  const start = await page.$eval("div.player", (player) => Number(player.dataset.tick));
  await page.waitForFunction((tick) => Number(document.querySelector(".player")?.getAttribute("data-tick")) >= tick, {}, start + tickCount);
}

/**
 * Puppeteer's `type` inserts a tab as text.
 * @param {Page} page
 * @param {string} text
 */
async function typeKeys(page, text) {
  for (const character of text) await (character === "\t" ? page.keyboard.press("Tab") : page.keyboard.type(character));
}

/** @param {Page} page */
const readTotal = (page) => page.$eval(".summary .total", (element) => Number(element.textContent));
/** @param {Page} page */
const waitUntilSaved = (page) => page.waitForSelector(".save-state.saved");
/** @param {Page} page */
const listNames = (page) => page.$$eval(".queue-row strong", (elements) => elements.map((it) => it.textContent));

for (const browserName of BROWSER_NAMES) describe(browserName, () => {
  /** @type {Browser} */
  let browser;
  let directory = "";
  /** @type {string[]} */
  let errors = [];
  /** @type {(() => Promise<void>)[]} */
  const cleanups = [];

  before(async () => {
    browser = await launchBrowser(browserName);
  });
  after(() => browser.close());
  beforeEach(() => {
    [directory, errors] = [fs.mkdtempSync(`${original}-`), []];
    fs.cpSync(original, directory, { recursive: true });
  });
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).toReversed()) await cleanup();
    fs.rmSync(directory, { recursive: true });
    assert.deepEqual(errors, []);
  });

  /** @param {string | undefined} marker */
  async function startMarker(marker) {
    const server = await startServer(directory, { marker });
    cleanups.push(server.stop);
    const page = await openPage(browser, server.url, errors);
    cleanups.push(() => page.browserContext().close());
    return { server, page };
  }

  /** @param {string} id */
  function readGrade(id) {
    const grades = JSON.parse(fs.readFileSync(path.join(directory, "results/grades.json"), "utf8"));
    return grades.submissions.find((/** @type {{ id: string }} */ row) => row.id === id);
  }

  test("students are marked from the keyboard, and the results follow", async () => {
    const { server, page } = await startMarker(undefined);
    await page.waitForSelector("dialog input:focus");
    await page.keyboard.type("Marker A\n");
    assert.deepEqual(await page.$$eval(".group", (groups) => groups.map((it) => it.getAttribute("data-stage"))), ["attention", "unmarked"]);
    await openStudent(page, "plain-");
    const computedTotal = await readTotal(page);
    await waitForText(page, ".summary", "2 rows to mark");

    // With no pause, so the keys after `n` arrive while the next student loads.
    await page.keyboard.type("23,5\nn14\noWell done.\n");
    await waitForText(page, ".student h1", "plain-2");
    await waitForText(page, ".summary", "Final");
    await page.keyboard.type("l\nName this.\n");
    await waitForText(page, ".line-comment", "Marker A");
    await page.keyboard.type("u");
    await page.waitForSelector(".line-comment", { hidden: true });
    await page.keyboard.down("Shift");
    await page.keyboard.press("U");
    await page.keyboard.up("Shift");
    await waitForText(page, ".line-comment", "Name this.");
    await waitForText(page, ".class-progress", "2 of 6 finished");

    await server.stop("SIGINT");
    assert.deepEqual([readGrade("plain-1").state, readGrade("plain-1").score], ["marked", computedTotal + 8.5]);
    const returnedPage = fs.readFileSync(path.join(directory, "results", readGrade("plain-2").page), "utf8");
    for (const text of ["Well done.", "Name this.", "Clear"]) assert.ok(returnedPage.includes(text), text);
  });

  test("an override needs a reason, and its comment can be reused", async () => {
    const { page } = await startMarker("Marker A");
    await openStudent(page, "no-bounce");
    const computedTotal = await readTotal(page);
    await page.click("[data-row=paddle-bounce] button");
    await page.keyboard.type("2\n");
    await waitForText(page, ".editor .error", "Give the reason");
    await typeKeys(page, "\tOne line is missing.");
    await page.keyboard.down("Control");
    await page.keyboard.press("Enter");
    await page.keyboard.up("Control");
    await waitUntilSaved(page);
    assert.equal(await readTotal(page), computedTotal + 2);

    await typeKeys(page, "+-1\tmissing");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("\n\n");
    await waitUntilSaved(page);
    await waitForText(page, "[data-row=adjustment]", "One line is missing.");
    assert.equal(await readTotal(page), computedTotal + 1);
  });

  test("two markers see each other's marks, and a conflict until one settles it", async () => {
    const [first, second] = [await startMarker("Marker A"), await startMarker("Marker B")];
    for (const { page } of [first, second]) await openStudent(page, "plain-1");
    await typeKeys(second.page, "\n0\tToo dense.");
    await first.page.keyboard.type("15\n");
    await waitForText(second.page, "[data-row=play]", "Marker A");
    assert.equal(await second.page.$eval("textarea", (it) => it.value), "Too dense.");
    await second.page.focus("textarea");
    await second.page.keyboard.type("\n");
    for (const { page } of [first, second]) {
      for (const text of ["Marker A", "Marker B", "Too dense."]) await waitForText(page, ".conflict", text);
      await waitForText(page, ".summary", "1 row to mark");
    }
    await first.page.click(".conflict .side:has(.comment) button");
    await waitForText(second.page, ".summary", "Final");
    await waitForText(second.page, ".levels [aria-pressed=true]", "Hard");
    assert.equal(fs.readdirSync(path.join(directory, "results/marking")).filter((name) => name.endsWith(".jsonl")).length, 2);
  });

  test("a reload in mid-edit keeps the text and the focus", async () => {
    const { page } = await startMarker("Marker A");
    await openStudent(page, "plain-1");
    await page.keyboard.type("l\nThis could be");
    await page.reload();
    await page.waitForSelector("textarea:focus");
    await page.keyboard.type(" a loop.\n");
    await waitUntilSaved(page);
    await page.reload();
    await waitForText(page, ".line-comment .comment", "This could be a loop.");
  });

  test("a killed server loses nothing that was saved, entered or half typed", async () => {
    const { server, page } = await startMarker("Marker A");
    await openStudent(page, "plain-1");
    const computedTotal = await readTotal(page);
    await page.keyboard.type("1");
    await waitUntilSaved(page);
    await server.stop();
    await page.keyboard.type("2\n4\noHalf a sen");
    await waitForText(page, "#banner", "keeps your 2 unsaved changes");

    const restarted = await startServer(directory, { marker: "Marker A", port: server.port });
    cleanups.push(restarted.stop);
    await waitForText(page, "#banner", "The server has restarted");
    await page.goto(restarted.url);
    await waitForText(page, "[data-stage=finished]", "Draft");
    await openStudent(page, "plain-1");
    await waitForText(page, ".summary", "Final");
    assert.equal(await readTotal(page), computedTotal + 14);
    assert.equal(await page.$eval("textarea", (it) => it.value), "Half a sen");
  });

  test("a game is played with real keys, and shows its images", async () => {
    const { page } = await startMarker("Marker A");
    await openStudent(page, NAMED_ID);
    await page.waitForSelector(".player[data-state=paused]");
    assert.deepEqual(await readPixel(page, 320, 431), PADDLE_COLOR);
    const imagePixel = await readPixel(page, 20, 240);
    assert.ok(RINK_COLOR.every((channel, index) => Math.abs(channel - imagePixel[index]) <= 8), `rink.png is drawn as ${imagePixel}`);
    await page.keyboard.type("p");
    await page.waitForSelector(".player[data-state=playing]");
    for (let count = 0; count < 5; count++) await page.keyboard.press("ArrowLeft");
    // The game has the keyboard, so these neither mark nor navigate.
    await page.keyboard.type("1j");
    await waitForTicks(page, 3);
    await page.keyboard.press("Escape");
    await page.waitForSelector(".player[data-state=paused]");
    assert.deepEqual(await readPixel(page, 170, 431), PADDLE_COLOR);
    assert.notDeepEqual(await readPixel(page, 320, 431), PADDLE_COLOR);
    await waitForText(page, ".student h1", NAMED_ID);
    await waitForText(page, ".summary", "2 rows to mark");
  });

  test("the marker takes over from a failure's recording", async () => {
    const { page } = await startMarker("Marker A");
    await openStudent(page, "no-bounce");
    await page.waitForFunction(() => document.querySelector(".still")?.querySelector("img")?.naturalWidth === 480);
    const failureTick = await page.$eval(".still", (it) => it.textContent.match(/\d+/)?.[0]);
    await page.keyboard.type("r");
    await page.waitForSelector(`.player[data-state=paused][data-tick="${failureTick}"]`);
    await page.keyboard.type("t");
    for (let count = 0; count < 30; count++) await page.keyboard.press("ArrowLeft");
    await waitForTicks(page, 3);
    await page.keyboard.press("Escape");
    await page.waitForSelector(".player[data-state=paused]");
    assert.deepEqual(await readPixel(page, 80, 431), PADDLE_COLOR);
  });

  test("a module that hangs does not freeze the app", async () => {
    const { page } = await startMarker("Marker A");
    await openStudent(page, "hangs");
    await page.waitForSelector(".player[data-state=paused]");
    await page.keyboard.type("p");
    await page.waitForSelector(".player[data-state=playing]");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Escape");
    await page.keyboard.type("1");
    await waitForText(page, ".summary", "1 row to mark");
    await waitForText(page, ".player[data-state=stopped]", "did not respond");
    await openStudent(page, "plain-1");
    await page.waitForSelector(".player[data-state=paused]");
  });

  test("markup in names, comments and source stays text", async () => {
    const { page } = await startMarker(MARKUP);
    const assertNoMarkup = async () => assert.equal(await page.$$eval("b, img[src=x]", (elements) => elements.length), 0);
    await waitForText(page, ".queue-row", MARKUP);
    await assertNoMarkup();
    await openStudent(page, MARKUP);
    await page.keyboard.type(`o${MARKUP}\nl\n${MARKUP}\n`);
    await waitUntilSaved(page);
    await page.keyboard.type("y");
    for (const selector of [".listing .line", ".compiler-output", ".line-comment .comment", "[data-row=comment]", ".history small"]) await waitForText(page, selector, MARKUP);
    await assertNoMarkup();
  });

  test("hidden names are in no text, attribute, title or URL", async () => {
    const { page } = await startMarker("Marker A");
    const readPage = () => page.evaluate(() => `${location.hash} ${document.documentElement.outerHTML}`);
    const assertHidden = async () => assert.doesNotMatch(await readPage(), /familyname|givenname|\b4821|plain-1|no-bounce/i);
    await openStudent(page, NAMED_ID);
    await page.keyboard.type("oGood work, Givenname.\n");
    await waitUntilSaved(page);
    assert.match(await readPage(), /By Givenname Familyname.*Good work, Givenname/s);
    await page.keyboard.type("h");
    await waitForText(page, ".student h1", "Student ");
    for (let count = 0; count < 9; count++) {
      await assertHidden();
      await page.keyboard.press("ArrowRight");
    }
    for (const [key, selector] of [["s", ".comparison .line"], ["w", ".tile"], ["q", ".queue-row"]]) {
      await page.keyboard.type(key);
      await page.waitForSelector(selector);
      await assertHidden();
    }
  });

  test("the queue filters, the wall shows the games, and copies are side by side", async () => {
    const { page } = await startMarker("Marker A");
    await page.select("select[name=section]", "Lab 1");
    assert.deepEqual((await listNames(page)).toSorted(), [MARKUP, "hangs", "plain-1"]);
    await page.select("select[name=marker]", "Marker B");
    assert.deepEqual(await listNames(page), ["hangs"]);
    for (const name of ["section", "marker"]) await page.select(`select[name=${name}]`, "");
    await page.click("a[href='#/wall']");
    await page.waitForFunction(() => [...document.images].filter((it) => it.closest(".tile") && it.naturalWidth > 0).length === 5);

    await openStudent(page, "no-bounce");
    await page.keyboard.type("s");
    await page.waitForSelector(".comparison .current-match");
    const [left, right] = await page.$$eval(".comparison .pane", (panes) => panes.map((pane) => pane.querySelector(".current-match")?.textContent));
    assert.ok(left?.trim());
    assert.equal(left, right);
    await page.keyboard.press("Escape");
    await page.keyboard.type("a");
    await waitForText(page, ".marks", "History (1)");
    assert.equal(await page.$(".concerns"), null);
  });

  test("overrides.toml and a new rubric appear without a restart", async () => {
    const { page } = await startMarker("Marker A");
    await openStudent(page, "plain-1");
    const overrides = path.join(directory, "results/overrides.toml");
    fs.writeFileSync(overrides, '["plain-1".total\n');
    await waitForText(page, "#banner", "overrides.toml");
    fs.writeFileSync(overrides, '["plain-1".total]\npoints = 42\ncomment = "Agreed."\n');
    await waitForText(page, "[data-row=total]", "overrides.toml");
    assert.equal(await readTotal(page), 42);
    fs.appendFileSync(path.join(directory, "course/breakout/rubric.toml"), '[manual.sound]\ntitle = "It has sound"\npoints = 1\n');
    runKit(directory, "report", "results");
    await waitForText(page, ".hand-row", "It has sound");
  });
});
