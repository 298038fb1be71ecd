// @ts-check
// Loads real pages, plays on their boards, and adds up what each has fetched by then. The app, which
// fetches the engine ahead, is cut off once it is ready. With --files, it lists the files.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import express from "express";
import { root, stop } from "../build/shell.js";
import { serve } from "../serve/server.js";
import { chromiumPath, NO_CHROMIUM } from "./browsers.js";

const PLAIN_BOARD_BUDGET = 100_000;
const BOARD_BUDGET = 114_000;
const APP_BUDGET = 146_000;
const ENGINE_BUDGET = 450_000;
const RECORD = "(;SZ[9]AB[ba]AW[aa];B[ee]C[RIGHT])";
/** Each page's board, the moves that it must take, and its budget. The app is a page by itself. */
const PAGES = [
  {
    name: "play",
    board: `<tengen-board size="9">`,
    moves: "E5 C3 G7 C7 G3 E3",
    budget: PLAIN_BOARD_BUDGET,
  },
  { name: "review", board: `<tengen-board mode="review">${RECORD}`, moves: "E5" },
  { name: "problem", board: `<tengen-board mode="problem">${RECORD}`, moves: "E5" },
  { name: "app", board: undefined, moves: "E5", budget: APP_BUDGET },
];
const LOCALES = ["en", "zh-CN", "ja", "ko"];
const EMBED_PATH = "/embed.html";

const dist = join(root, "dist");
/** @type {Set<string>} */
const fetched = new Set();
let embed = "";
let isCutOff = false;

/** @type {express.RequestHandler} */
function watchRequests({ path }, response, next) {
  if (isCutOff) {
    response.sendStatus(503);
    return;
  }
  fetched.add(path);
  if (path === EMBED_PATH) {
    response.send(embed);
  } else {
    next();
  }
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string[]} moves
 */
async function play(page, moves) {
  for (const [index, move] of moves.entries()) {
    const { x, y } = await page.locator("tengen-board").evaluate((element, point) => {
      const board = /** @type {HTMLElementTagNameMap["tengen-board"]} */ (element);
      const { x, y, width, height } = board.rectOf(point);
      return { x: x + width / 2, y: y + height / 2 };
    }, move);
    await page.mouse.click(x, y);
    await page.waitForFunction(
      (count) => document.querySelector("tengen-board")?.game?.moveNumber === count,
      index + 1,
    );
  }
}

/**
 * @param {string} name
 * @param {string[]} paths below `dist`
 * @param {number} budget
 */
function report(name, paths, budget) {
  const files = paths.map((path) => {
    const content = path === EMBED_PATH ? embed : readFileSync(join(dist, path));
    return { path, size: gzipSync(content).length };
  });
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const isOver = total > budget;
  console.log(`${String(total).padStart(8)} of ${budget}  ${name}${isOver ? ": OVER BUDGET" : ""}`);
  if (isOver || process.argv.includes("--files")) {
    for (const { path, size } of files) {
      console.log(`${String(size).padStart(18)}  ${path}`);
    }
  }
  process.exitCode ||= Number(isOver);
}

const browser = await chromium.launch({ executablePath: chromiumPath ?? stop(NO_CHROMIUM) });
const server = await serve([watchRequests, express.static(dist)]);
console.log("Gzip bytes fetched for a board in use, and later for the engine:");
for (const { name, board, moves, budget = BOARD_BUDGET } of PAGES) {
  embed = `<!doctype html><link rel="icon" href="data:,">
<script type="module" src="lib/element.js"></script>${board}</tengen-board>`;
  for (const locale of board ? LOCALES : LOCALES.slice(0, 2)) {
    fetched.clear();
    isCutOff = false;
    const context = await browser.newContext({ locale, serviceWorkers: "block" });
    const page = await context.newPage();
    await page.goto(server.origin + (board ? EMBED_PATH : "/site/index.html"));
    await page.locator("tengen-board").waitFor();
    await page.evaluate(() => document.querySelector("tengen-board")?.ready);
    isCutOff = !board;
    await play(page, moves.split(" "));
    await page.waitForLoadState("networkidle");
    await context.close();
    report(`${name}, ${locale}`, [...fetched], budget);
  }
}
await browser.close();
server.close();

const engineFiles = readdirSync(join(dist, "lib")).filter((file) => /^(engine|weights)/.test(file));
const enginePaths = engineFiles.map((file) => `/lib/${file}`);
report("engine", enginePaths, ENGINE_BUDGET);
