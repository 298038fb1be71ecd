// @ts-check
// The app in Chromium: clicks and jumps on a full board, the engine at work, and huge records.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import express from "express";
import { root, stop } from "../../build/shell.js";
import { chromiumPath, NO_CHROMIUM } from "../../check/browsers.js";
import { serve } from "../../serve/server.js";
import { tengen } from "../library.js";
import { deepLine, playAtRandom, SHAPES, seededRandom } from "./records.js";
import { span, trace } from "./trace.js";

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {import("./trace.js").Span} Span
 */

const VIEWPORT = { width: 1366, height: 768 };
/** After so many random moves, three points in four hold a stone. */
const FULL_BOARD_MOVES = 300;
const HUGE_RECORD_NODES = 100_000;
const REPEATS = 20;
const BOARD = 'document.querySelector("tengen-board")';

/**
 * @param {string} title
 * @param {Span[]} spans
 * @param {keyof Span} [figure]
 */
function report(title, spans, figure = "work") {
  /** @param {keyof Span} key */
  const summary = (key) => {
    const times = spans.map((each) => each[key]).sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times.at(-1)].map((ms) => ms?.toFixed(1));
    return times.length > 1 ? `median ${median}, worst ${worst}` : median;
  };
  console.log(`  ${title}: ${summary(figure)} (by the clock ${summary("elapsed")})`);
}

/**
 * Drops a file on the page, and waits until Review shows it.
 * @param {Page} page
 * @param {string} sgf
 */
async function open(page, sgf) {
  await page.evaluate(`window.gameBefore = ${BOARD}.game; undefined`);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "game.sgf"));
    return transfer;
  }, sgf);
  const drop = () => page.dispatchEvent("body", "drop", { dataTransfer });
  await span(page, "drop", drop, `${BOARD}.game !== gameBefore && ${BOARD}.mode === "review"`);
}

/**
 * Plays legal moves with the mouse, on a board that stands at the end of this record.
 * @param {Page} page
 * @param {string} sgf
 * @param {number} [moves]
 */
async function clickMoves(page, sgf, moves = REPEATS) {
  const [twin = stop("The record is empty.")] = tengen.readGames(sgf);
  const random = seededRandom();
  for (let left = moves; left > 0; left--) {
    const { point, moveNumber } = playAtRandom(twin, random);
    const { x, y, width, height } = await page.evaluate(`${BOARD}.rectOf("${point}").toJSON()`);
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await span(page, "pointerup", () => page.mouse.up(), `${BOARD}.move >= ${moveNumber}`);
  }
}

/** @param {Page} page */
async function jumpAbout(page) {
  const slider = page.getByRole("slider");
  const { width, height } = (await slider.boundingBox()) ?? stop("There is no slider.");
  for (let jump = 0; jump < REPEATS; jump++) {
    // To and fro between the two ends, closing in on the middle.
    const inset = (jump + 3) / (3 * REPEATS + 10);
    const position = { x: width * (jump % 2 === 0 ? inset : 1 - inset), y: height / 2 };
    await span(page, "input", () => slider.click({ position }));
  }
}

/** @param {Page} page */
async function stepAbout(page) {
  for (let step = 0; step < REPEATS; step++) {
    const key = step < REPEATS / 2 ? "ArrowLeft" : "ArrowRight";
    await span(page, "keydown", () => page.keyboard.press(key));
  }
}

/** @param {Page} page */
async function fullBoard(page) {
  const sgf = deepLine(FULL_BOARD_MOVES);
  await open(page, sgf);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: "Pass", exact: true }).waitFor();
  report("a click on a full board", await trace(page, () => clickMoves(page, sgf)));
  await page.getByRole("link", { name: "Review", exact: true }).click();
  report("a jump to another move", await trace(page, () => jumpAbout(page)));
}

/** @param {Page} page */
async function engineAtWork(page) {
  await open(page, deepLine(FULL_BOARD_MOVES));
  await page.getByRole("link", { name: "Play", exact: true }).click();
  const pass = () => page.getByRole("button", { name: "Pass", exact: true }).click();
  const setOpponent = () => page.evaluate(`${BOARD}.opponent = "8"`);
  await pass();
  const isCounted = `${BOARD}.game.dead.length > 0`;
  const counting = await trace(page, () => span(page, "click", pass, isCounted));
  report("longest task while dead stones are judged", counting, "longestTask");

  await page.getByRole("button", { name: "Resume play" }).click();
  await setOpponent();
  const hasAnswered = `${BOARD}.move === ${FULL_BOARD_MOVES + 4} || ${BOARD}.game.phase === "over"`;
  const thinking = await trace(page, () => span(page, "click", pass, hasAnswered));
  report("longest task while the top level chooses a move", thinking, "longestTask");
}

/**
 * @param {Page} page
 * @param {string} shape
 * @param {string} sgf
 */
async function hugeRecord(page, shape, sgf) {
  const name = `${HUGE_RECORD_NODES.toLocaleString("en")} nodes in ${shape}`;
  report(`${name}, opening`, await trace(page, () => open(page, sgf)));
  report(`${name}, a step`, await trace(page, () => stepAbout(page)));
  report(`${name}, a new move`, await trace(page, () => clickMoves(page, sgf)));
  report(`${name}, a jump`, await trace(page, () => jumpAbout(page)));
}

export async function benchPage() {
  const browser = await chromium.launch({ executablePath: chromiumPath ?? stop(NO_CHROMIUM) });
  const server = await serve(express.static(join(root, "dist", "site")));
  /** @param {(page: Page) => Promise<void>} scenario */
  const inFreshApp = async (scenario) => {
    const page = await browser.newPage({
      viewport: VIEWPORT,
      locale: "en",
      serviceWorkers: "block",
    });
    await page.goto(server.origin);
    const overlaysOff = page.locator("[part~=switches] label input:not(:checked)");
    await overlaysOff.first().waitFor({ state: "attached" });
    while ((await overlaysOff.count()) > 0) {
      await overlaysOff.first().dispatchEvent("click");
    }
    await scenario(page);
    await page.close();
  };

  console.log(`\nThe app in Chromium ${browser.version()}, with every overlay on.`);
  console.log("Milliseconds of main-thread work, from the input to the end of its frame:");
  try {
    await inFreshApp(fullBoard);
    await inFreshApp(engineAtWork);
    for (const [shape, make] of Object.entries(SHAPES)) {
      await inFreshApp((page) => hugeRecord(page, shape, make(HUGE_RECORD_NODES)));
    }
  } finally {
    await browser.close();
    server.close();
  }
}
