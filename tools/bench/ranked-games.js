// @ts-check
// 19×19 games between players of about the same known rank.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { root, stop } from "../build/shell.js";

/**
 * @typedef {import("./katago.js").Line} Line
 * @typedef {{ size: number, komi: number, kyu: [black: number, white: number],
 *   handicap: string[], moves: string[] }} Taught
 * @typedef {{ kyu: number, line: Line }} Ranked with the mean of the two players' ranks
 */

const FILE = join(root, "../shared/data/training/taught-games.jsonl.gz");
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
  if (!existsSync(FILE)) {
    stop("Skipped: there is no ../shared/data/training/taught-games.jsonl.gz.");
  }
  const entries = `${gunzipSync(readFileSync(FILE))}`.trim().split("\n");
  /** @type {Taught[]} */
  const games = entries.map((entry) => JSON.parse(entry));
  return games.filter(isEven).map(toRanked);
}
