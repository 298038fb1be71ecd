// @ts-check
// Finds the browsers that are installed. The tests download none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {string} setting the environment variable that overrides the search
 * @param {string[]} names on the PATH
 * @param {string[]} places where installers put it
 * @returns {string | undefined}
 */
function find(setting, names, places) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const chosen = process.env[setting];
  return (chosen ? [chosen] : [...onPath, ...places]).find((path) => existsSync(path));
}

export const chromiumPath = find(
  "TENGEN_CHROMIUM",
  // The shell is Chromium without its own windows, and a third quicker.
  [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
  ],
  [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
);

export const firefoxPath = find(
  "TENGEN_FIREFOX",
  ["firefox-esr", "firefox"],
  [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ],
);

export const webKitDriverPath = find("TENGEN_WEBKIT_DRIVER", ["WebKitWebDriver"], []);

export const NO_WEBKIT = "WebKit is missing. On Debian, install webkit2gtk-driver, xvfb and xauth.";
export const NO_CHROMIUM =
  "Chromium is missing. Install Chromium or Chrome, or set TENGEN_CHROMIUM to its program.";
export const NO_FIREFOX = "Firefox is missing. Install it, or set TENGEN_FIREFOX to its program.";
