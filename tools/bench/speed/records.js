// @ts-check
// Made-up 19×19 inputs of any length, the same in every run.

import { tengen } from "../library.js";
import { nameOf, sgfOf } from "../points.js";

export const LINES = 19;
const DICTIONARY_DEPTH = 40;

/** @returns {(below: number) => number} */
export function seededRandom() {
  let state = 1;
  return (below) => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return state % below;
  };
}

/**
 * Plays a legal move at random, and returns it.
 * @param {import("../../../www/api/index.ts").Game} game
 * @param {(below: number) => number} random
 */
export function playAtRandom(game, random) {
  const rows = game.rows();
  for (let tries = 0; tries < LINES ** 3; tries++) {
    const [column, row] = [random(LINES), random(LINES)];
    try {
      if (rows[row]?.[column] === ".") {
        return game.play(nameOf([column, row], LINES));
      }
    } catch {
      // Suicide or ko.
    }
  }
  return game.play("pass");
}

/**
 * One line of legal moves.
 * @param {number} nodes
 */
export function deepLine(nodes) {
  const [game, random] = [new tengen.Game({ size: LINES }), seededRandom()];
  while (game.moveNumber < nodes) {
    playAtRandom(game, random);
  }
  const sgf = game.toSgf();
  game.dispose();
  return sgf;
}

/**
 * Short lines that branch all the time, with a comment at the end of each.
 * @param {number} nodes
 */
function dictionary(nodes) {
  const random = seededRandom();
  /** @type {Set<string>} */
  const taken = new Set();
  /** @type {(size: number) => string} */
  const line = (size) => {
    const point = sgfOf([random(LINES), random(LINES)]);
    if (taken.has(point)) {
      return line(size);
    }
    const move = `;${taken.size % 2 === 0 ? "B" : "W"}[${point}]`;
    taken.add(point);
    const below = size === 1 ? "C[An even result.]" : variations(size - 1);
    taken.delete(point);
    return move + below;
  };
  /** @type {(size: number) => string} */
  const variations = (size) => {
    const count = size < DICTIONARY_DEPTH - taken.size ? 1 : Math.min(size, 1 + random(4));
    const shares = Array.from({ length: count }, (_, index) => Math.floor((size + index) / count));
    return count === 1 ? line(size) : shares.map((share) => `(${line(share)})`).join("");
  };
  return `(;SZ[${LINES}]${variations(nodes)})`;
}

export const SHAPES = { "one deep line": deepLine, "a bushy dictionary": dictionary };

/**
 * Input for `tengen score`: boards on which a third of the points hold each colour.
 * @param {number} cases
 */
export function contestCases(cases) {
  const random = seededRandom();
  const texts = Array.from({ length: cases }, () => {
    /** @type {[string[], string[]]} */
    const stones = [[], []];
    for (let point = 0; point < LINES * LINES; point++) {
      stones[random(3)]?.push(`${Math.floor(point / LINES) + 1} ${(point % LINES) + 1}`);
    }
    const [black, white] = stones;
    return `${LINES} ${black.length} ${white.length}\n${black.join(" ")}\n${white.join(" ")}\n`;
  });
  return `${texts.join("")}0\n`;
}
