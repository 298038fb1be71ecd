// @ts-check
// The real amateur games that the network was not trained on.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, stop } from "../build/shell.js";
import { tengen } from "./library.js";
import { nameOfSgf } from "./points.js";

/**
 * @typedef {import("../../www/api/index.ts").Game} Game
 * @typedef {import("./katago.js").Line} Line
 */

const FILE = join(root, "../shared/data/scoring/games.jsonl");
/** As in trainer/recipe.sh. */
const HELD_OUT_EVERY = 3;

/**
 * @param {Game} game with no variations. It is left at its start.
 * @returns {Line}
 */
export function lineOf(game) {
  const [size] = game.size;
  game.goTo(0);
  const initialStones = game.groups().flatMap(({ color, stones }) => {
    const letter = color === "black" ? "B" : "W";
    return stones.map((stone) => /** @type {[string, string]} */ ([letter, stone]));
  });
  const nodes = [...game.toSgf().matchAll(/;([BW])\[(\w*)\]/g)];
  /** @type {Line["moves"]} */
  const moves = nodes.map(([, color = "", point]) => [
    color,
    point ? nameOfSgf(point, size) : "pass",
  ]);
  return { size, rules: game.info.rules, komi: game.info.komi ?? 0, initialStones, moves };
}

/**
 * @param {number} lines
 * @returns {{ game: Game, line: Line }[]}
 */
export function heldOutGames(lines) {
  if (!existsSync(FILE)) {
    stop("Skipped: there is no ../shared/data/scoring/games.jsonl.");
  }
  const entries = readFileSync(FILE, "utf8").trim().split("\n");
  return entries
    .filter((_, index) => index % HELD_OUT_EVERY === 0)
    .map((entry) => JSON.parse(entry))
    .filter(({ size }) => size === lines)
    .flatMap(({ sgf }) => tengen.readGames(sgf))
    .map((game) => ({ game, line: lineOf(game) }));
}
