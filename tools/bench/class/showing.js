// @ts-check
// How long a stone that the teacher plays takes to reach every pupil.

import { setTimeout as sleep } from "node:timers/promises";
import { inWords, spread } from "../server/measure.js";

const MOVES = 40;
const PAUSE_MILLISECONDS = 400;
const LETTERS = "ABCDEFGHJ";

/** @typedef {import("@playwright/test").Page} Page */

/** No stone is ever captured, so each move adds one. */
const pointOf = (/** @type {number} */ move) =>
  `${LETTERS[(move >> 1) % 9]}${move % 2 ? 9 - Math.floor(move / 18) : 1 + Math.floor(move / 18)}`;

/**
 * As a page does, it holds a request for the board, and so gets the teacher's pointer too.
 * @param {import("../../serve/class.js").Member} pupil
 * @returns {Promise<number[]>} when it first had each number of stones
 */
async function arrivalsAt(pupil) {
  const { board: room } = (await pupil.look()).show;
  const times = [];
  for (let known = {}, record = ""; times.length < MOVES; ) {
    const { board } = await pupil.listen({ room, ...known }, true);
    known = { after: board.number, stamp: board.stamp };
    record = board.record ?? record;
    while (times.length < (record.match(/\[[a-i]{2}\]/g)?.length ?? 0)) {
      times.push(Date.now());
    }
  }
  return times;
}

/**
 * @param {Page} page
 * @returns {Promise<number[]>} the first frame in which it had each number of stones
 */
function framesAt(page) {
  return page.evaluate(async (moves) => {
    const times = [];
    while (times.length < moves) {
      await new Promise(requestAnimationFrame);
      const rows = document.querySelector("tengen-board")?.game?.rows() ?? [];
      while (times.length < (rows.join().match(/[XO]/g)?.length ?? 0)) {
        times.push(Date.now());
      }
    }
    return times;
  }, MOVES);
}

/**
 * @param {Page} page the teacher's
 * @param {import("../../serve/class.js").Member[]} scripts
 * @param {Page[]} tablets
 */
export async function showing(page, scripts, tablets) {
  const press = (/** @type {string} */ name) =>
    page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("link", { name: "Show" }).click();
  await press("An empty board");
  await page.getByText("sees this board").waitFor();
  await press("Play");
  const arrivals = Promise.all([...scripts.map(arrivalsAt), ...tablets.map(framesAt)]);
  /** @type {number[]} */
  const clicks = [];
  for (let move = 0; move < MOVES; move++) {
    await sleep(PAUSE_MILLISECONDS);
    const { x, y, width } = await page.evaluate(
      (point) => document.querySelector("tengen-board")?.rectOf(point).toJSON(),
      pointOf(move),
    );
    // The pointer is still on its way to the pupils when the stone follows.
    await page.mouse.move(x + width / 2, y + width / 2, { steps: 5 });
    await page.mouse.down();
    clicks.push(Date.now());
    await page.mouse.up();
  }
  const times = await arrivals;
  const last = clicks.map(
    (click, move) => Math.max(...times.map((each) => each[move] ?? Number.NaN)) - click,
  );
  console.log(
    `From the teacher's click to the last of ${times.length} pupils: ${inWords(spread(last))}`,
  );
  await press("Stop showing");
  await press("To the class");
}
