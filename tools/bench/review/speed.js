// @ts-check
// How long the page takes over a 19×19 review and over the best moves, by the clock.

import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import express from "express";
import { root, stop } from "../../build/shell.js";
import { chromiumPath, NO_CHROMIUM } from "../../check/browsers.js";
import { serve } from "../../serve/server.js";
import { quantile } from "../statistics.js";
import { weakGames } from "../weak-games.js";

const GAMES = 5;
const MOVES_ANALYSED = [20, 60, 100, 140, 180];

const browser = await chromium.launch({ executablePath: chromiumPath ?? stop(NO_CHROMIUM) });
const server = await serve([express.static(join(root, "dist"))]);
/** @type {Record<string, number[]>} */
const times = {};

/** @type {(name: string, milliseconds: number) => void} */
function record(name, milliseconds) {
  times[name] = [...(times[name] ?? []), milliseconds];
}

/**
 * It waits inside the page, since to look in from outside would take a core from the review.
 * @type {(page: import("@playwright/test").Page, selector: string) => Promise<unknown>}
 */
function shows(page, selector) {
  /** @type {(wanted: string) => unknown} */
  const isThere = (wanted) =>
    document.querySelector("tengen-board")?.shadowRoot?.querySelector(wanted);
  return page.waitForFunction(isThere, selector, { polling: 50 });
}

for (const { game } of weakGames(19, false).slice(0, GAMES)) {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  const link = `#sgf1.r.0.${deflateSync(game.toSgf()).toString("base64url")}`;
  await page.goto(`${server.origin}/site/${link}`);
  await page.getByRole("button", { name: "Explain this game" }).click();
  const start = performance.now();
  await shows(page, ".graph");
  record("The rough graph", performance.now() - start);
  await shows(page, ".moments button");
  record("The whole review", performance.now() - start);

  await page.evaluate(() => location.assign("#review"));
  await page.locator(".graph").waitFor({ state: "detached" });
  for (const move of MOVES_ANALYSED) {
    const asked = performance.now();
    await page.evaluate((number) => {
      const shown = document.querySelector("tengen-board")?.game;
      shown?.goTo(number);
      return shown?.analyze();
    }, move);
    record("The first best moves", performance.now() - asked);
  }
  await page.close();
}
await browser.close();
server.close();

for (const [name, all] of Object.entries(times)) {
  const [median, most] = [0.5, 1].map((share) => Math.round(quantile(all, share)));
  console.log(`${name}: median ${median} ms, most ${most} ms`);
}
