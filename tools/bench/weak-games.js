// @ts-check
// Weak players' games that the network was not trained on, in two halves.

import { heldOutGames, lineOf } from "./amateur-games.js";
import { tengen } from "./library.js";
import { taughtGames } from "./taught-games.js";

/**
 * @typedef {import("../../www/api/index.ts").Game} Game
 * @typedef {import("./taught-games.js").Taught} Taught
 * @typedef {{ game: Game, line: import("./katago.js").Line }} Entry
 */

/** As in trainer/taught-records.js. */
const KEPT_BACK = 5;
/** The taught games are nearly all on this board. The others come from the amateurs' games. */
const TAUGHT_SIZE = 19;

/** @type {(taught: Taught) => Entry} */
function replay({ size, rules, komi, handicap, moves }) {
  const turn = handicap.length > 0 ? "white" : "black";
  const game = new tengen.Game({ size, rules, komi, setup: { black: handicap, turn } });
  for (const move of moves) {
    game.resume();
    game.play(move);
  }
  return { game, line: lineOf(game) };
}

/**
 * Thresholds are tuned on one half, and the docs' figures come from the other.
 * @type {(lines: number, isForTuning: boolean) => Entry[]}
 */
export function weakGames(lines, isForTuning) {
  const half = isForTuning ? 0 : 1;
  if (lines !== TAUGHT_SIZE) {
    return heldOutGames(lines).filter((_, index) => index % 2 === half);
  }
  return taughtGames()
    .filter(({ id, size }) => size === lines && id % (2 * KEPT_BACK) === half * KEPT_BACK)
    .map(replay);
}
