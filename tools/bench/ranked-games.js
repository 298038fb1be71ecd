// @ts-check
// 19×19 games between players of about the same known rank.

import { taughtGames } from "./taught-games.js";

/**
 * @typedef {import("./katago.js").Line} Line
 * @typedef {import("./taught-games.js").Taught} Taught
 * @typedef {{ kyu: number, line: Line }} Ranked with the mean of the two players' ranks
 */

const SIZE = 19;
const LARGEST_RANK_GAP = 3;

/** @type {(game: Taught) => boolean} */
function isEven({ size, handicap, kyu: [black, white] }) {
  return size === SIZE && handicap.length === 0 && Math.abs(black - white) <= LARGEST_RANK_GAP;
}

/** @type {(game: Taught) => Ranked} */
function toRanked({ komi, kyu: [black, white], moves }) {
  /** @type {Line["moves"]} */
  const colored = moves.map((move, index) => [index % 2 === 0 ? "B" : "W", move]);
  // The levels' games are judged under the same rules.
  const line = { size: SIZE, rules: "chinese", komi, initialStones: [], moves: colored };
  return { kyu: (black + white) / 2, line };
}

/** @returns {Ranked[]} */
export function rankedGames() {
  return taughtGames().filter(isEven).map(toRanked);
}
