// @ts-check
// How the app's library grows: restoring a backup, starting, listing, searching and backing up.
// Usage, on a build: npm run bench:library [-- GAMES ...]

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import express from "express";
import { root, stop } from "../../build/shell.js";
import { chromiumPath, NO_CHROMIUM } from "../../check/browsers.js";
import { serve } from "../../serve/server.js";
import { quantile } from "../statistics.js";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10, 2000, 20_000];
const MOVES = 200;
const STARTS = 7;
const LETTERS = "abcdefghijklmnopqrs";

/** @type {(count: number) => Buffer} */
function backupOf(count) {
  const games = Array.from({ length: count }, (_, number) => {
    // A step that is prime to 361 visits no point twice.
    const moves = Array.from({ length: MOVES }, (_, move) => {
      const point = (number + move * 47) % 361;
      return `;${"BW"[move % 2]}[${LETTERS[point % 19]}${LETTERS[Math.floor(point / 19)]}]`;
    });
    const sgf = `(;SZ[19]PB[Player${number}x]RE[B+R]${moves.join("")})`;
    const savedAt = Date.UTC(2020, 0, 1) + number * 3_600_000;
    return { id: `game-${number}`, savedAt, place: "review", index: 0, node: MOVES, name: "", sgf };
  });
  const practice = {
    level: 30,
    cards: {},
    mistakes: {},
    today: { day: 0, ids: [], done: {} },
    games: {},
  };
  const rest = { solved: {}, sets: {}, handIns: [], practice };
  return Buffer.from(JSON.stringify({ format: "tengen-backup", version: 1, games, ...rest }));
}

/** @type {(work: () => Promise<unknown>) => Promise<number>} */
async function millisecondsFor(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** @type {(page: import("@playwright/test").Page, count: number) => Promise<object>} */
async function measure(page, count) {
  const openMyGames = async () => {
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "My games" }).click();
  };
  await openMyGames();
  const file = { name: "backup.json", mimeType: "text/plain", buffer: backupOf(count) };
  await page.locator("#backup-file").setInputFiles(file);
  const restore = await millisecondsFor(() => page.getByText(`Restored: ${count} games`).waitFor());
  const starts = [];
  for (let visit = 0; visit < STARTS; visit++) {
    await page.reload();
    const whenReady = () => document.querySelector("tengen-board")?.game && performance.now();
    starts.push(Number(await (await page.waitForFunction(whenReady)).jsonValue()));
  }
  const entries = page.locator(".entry");
  const list = await millisecondsFor(() => openMyGames().then(() => entries.first().waitFor()));
  /** @type {(number: number) => Promise<number>} */
  const search = (number) =>
    millisecondsFor(async () => {
      await page.getByRole("searchbox").fill(`player${number}x`);
      await entries.first().getByText(`Player${number}x`).waitFor();
    });
  const [firstSearch, nextSearch] = [await search(0), await search(1)];
  const downloaded = page.waitForEvent("download");
  const backUp = await millisecondsFor(() =>
    page
      .getByText("Download a backup")
      .click()
      .then(() => downloaded),
  );
  return {
    games: count,
    restore,
    start: Math.round(quantile(starts, 0.5)),
    list,
    firstSearch,
    nextSearch,
    backUp,
  };
}

const server = await serve([express.static(join(root, "dist", "site"))]);
const rows = [];
for (const count of SIZES) {
  // A profile on disk, since a temporary one keeps its databases in memory.
  const profile = mkdtempSync(join(tmpdir(), "tengen-library-"));
  const options = { executablePath: chromiumPath ?? stop(NO_CHROMIUM), locale: "en" };
  const context = await chromium.launchPersistentContext(profile, {
    ...options,
    serviceWorkers: "block",
  });
  context.setDefaultTimeout(600_000);
  const page = await context.newPage();
  await page.goto(server.origin);
  rows.push(await measure(page, count));
  await context.close();
  rmSync(profile, { recursive: true });
}
server.close();
console.log("Milliseconds, with games of 200 moves on 19×19:");
console.table(rows);
