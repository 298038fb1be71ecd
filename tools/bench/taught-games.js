// @ts-check
// The Go Teaching Ladder's games, by players of 6 to 35 kyu.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { root, stop } from "../build/shell.js";

/**
 * @typedef {object} Taught
 * @property {number} id
 * @property {number} size
 * @property {import("../../www/api/index.ts").RulesName} rules
 * @property {number} komi
 * @property {[black: number, white: number]} kyu
 * @property {string[]} handicap
 * @property {string[]} moves
 */

const FILE = join(root, "../shared/data/training/taught-games.jsonl.gz");

/** @returns {Taught[]} */
export function taughtGames() {
  if (!existsSync(FILE)) {
    stop("Skipped: there is no ../shared/data/training/taught-games.jsonl.gz.");
  }
  const entries = `${gunzipSync(readFileSync(FILE))}`.trim().split("\n");
  return entries.map((entry) => JSON.parse(entry));
}
