// Draws docs/pictures/review.png from a model-written game: node tests/browser/review/picture.js

import fs from "node:fs";
import path from "node:path";
import { launchBrowser } from "../launch.js";
import { ROOT, addSubmission, createWorkspace, gradeClass, openPage, openStudent, startServer } from "./fixture.js";

const GAMES = ["sunset-glass", "quokka-plain", "zeppelin-left-tip-miss", "obsidian-sidebar", "notebook-tiles", "invaders"];

const directory = createWorkspace();
GAMES.forEach((game, index) => addSubmission(directory, `student-0${index + 1}`, game));
gradeClass(directory);
const server = await startServer(directory, { marker: "Marker B" });
try {
  await using browser = await launchBrowser("chromium");
  const page = await openPage(browser, server.url);
  await page.keyboard.type("n15\nn24\n");
  await openStudent(page, "student-03");
  await page.keyboard.type("1l");
  for (let count = 0; count < 10; count++) await page.keyboard.press("ArrowDown");
  await page.keyboard.type("\nA queue suits the trail. Import it at the top.\n");
  await page.waitForSelector(".save-state.saved");
  await page.waitForSelector(".player[data-state=paused]");
  await page.screenshot({ path: `${path.join(ROOT, "docs/pictures/review")}.png` });
} finally {
  await server.stop();
  fs.rmSync(directory, { recursive: true });
}
