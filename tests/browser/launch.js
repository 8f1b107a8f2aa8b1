// Starts the installed browsers for the tests. They load only local files and loopback servers.

import { existsSync } from "node:fs";
import path from "node:path";
import puppeteer from "puppeteer-core";

/** @typedef {"chromium" | "firefox"} BrowserName */
/** @typedef {import("puppeteer-core").Browser} Browser */
/** @typedef {import("puppeteer-core").Page} Page */

/** @type {BrowserName[]} */
export const BROWSER_NAMES = ["chromium", "firefox"];

const CHROMIUM_ARGUMENTS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  // Chromium does not start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

// In addition to Puppeteer's own preferences, which turn off updates and telemetry.
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/**
 * Returns the path of the first of `names` that is on PATH.
 * @param {string[]} names
 */
function findExecutable(...names) {
  const directories = (process.env.PATH ?? "").split(path.delimiter);
  const paths = names.flatMap((name) => directories.map((directory) => path.join(directory, name)));
  const executable = paths.find(existsSync);
  if (!executable) throw new Error(`${names.join(" or ")} is not on PATH`);
  return executable;
}

/**
 * Starts a headless browser with an empty profile. Open servers by 127.0.0.1, not by a host name.
 * @param {BrowserName} name
 * @returns {Promise<Browser>}
 */
export function launchBrowser(name) {
  return puppeteer.launch({
    timeout: 120_000,
    ...(name === "chromium"
      ? { executablePath: findExecutable("chromium", "chromium-browser"), args: CHROMIUM_ARGUMENTS }
      : {
          browser: "firefox",
          executablePath: findExecutable("firefox-esr", "firefox"),
          extraPrefsFirefox: FIREFOX_PREFERENCES,
        }),
  });
}
