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

/** @type {(name: string, start: number, end: Promise<unknown>) => Promise<void>} */
async function record(name, start, end) {
  await end;
  times[name] = [...(times[name] ?? []), performance.now() - start];
}

for (const { game } of weakGames(19, false).slice(0, GAMES)) {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  const link = `#sgf1.r.0.${deflateSync(game.toSgf()).toString("base64url")}`;
  await page.goto(`${server.origin}/site/${link}`);
  await page.getByRole("button", { name: "Explain this game" }).click();
  const start = performance.now();
  await record("The rough graph", start, page.locator(".graph").waitFor());
  await record("The whole review", start, page.locator(".moments button").first().waitFor());

  await page.evaluate(() => location.assign("#review"));
  await page.locator(".graph").waitFor({ state: "detached" });
  for (const move of MOVES_ANALYSED) {
    const analysis = page.evaluate((number) => {
      const shown = document.querySelector("tengen-board")?.game;
      shown?.goTo(number);
      return shown?.analyze();
    }, move);
    await record("The first best moves", performance.now(), analysis);
  }
  await page.close();
}
await browser.close();
server.close();

for (const [name, all] of Object.entries(times)) {
  const [median, most] = [0.5, 1].map((share) => Math.round(quantile(all, share)));
  console.log(`${name}: median ${median} ms, most ${most} ms`);
}
