// @ts-check
// What a sample of a 19×19 game's moves lost, by KataGo's estimate before and after each.

import { askKataGo } from "./katago.js";

/** @typedef {import("./katago.js").Line} Line */

/** The sample leaves out the first moves, which people learn by heart... */
const FIRST_MOVE = 20;
/** ...and the endgame, which many games never reach. */
export const LAST_MOVE = 148;
/** Moves in a row share their evaluations, but also their oversights, so the runs are short. */
const MOVES_PER_RUN = 4;
const RUNS_PER_GAME = 4;
const STRETCH = (LAST_MOVE - FIRST_MOVE) / RUNS_PER_GAME;
/** Moves the runs along, so that successive games cover every move number. */
const SHIFT_PER_GAME = 11;
/** Otherwise a few large fights would decide the mean. KataGo's errors are capped both ways. */
const LARGEST_LOSS = 15;

/**
 * @param {Line} line
 * @param {number} game its number, which shifts the sample
 * @returns {number[]} the index of each sampled move
 */
function sampledMoves(line, game) {
  const shift = (game * SHIFT_PER_GAME) % (STRETCH - MOVES_PER_RUN + 1);
  const indices = [];
  for (let start = FIRST_MOVE + shift; start < LAST_MOVE; start += STRETCH) {
    for (let index = start; index < start + MOVES_PER_RUN; index++) {
      indices.push(index);
    }
  }
  return indices.filter((index) => index < line.moves.length);
}

/**
 * @param {Line[]} lines
 * @returns {number[][]} the points lost by each sampled move, game by game
 */
export function sampleLosses(lines) {
  const samples = lines.map((line, game) => {
    const moves = sampledMoves(line, game);
    const positions = [...new Set(moves.flatMap((index) => [index, index + 1]))];
    const queries = positions.map((played) => {
      return { ...line, moves: line.moves.slice(0, played), maxVisits: 1 };
    });
    return { line, moves, positions, queries };
  });
  // KataGo is slow to start, so one call fills the cache for all the games.
  askKataGo(samples.flatMap(({ queries }) => queries));
  return samples.map(({ line, moves, positions, queries }) => {
    const verdicts = askKataGo(queries);
    /** @type {(played: number) => number} */
    const leadAfter = (played) => verdicts[positions.indexOf(played)]?.lead ?? Number.NaN;
    return moves.map((index) => {
      const sign = line.moves[index]?.[0] === "B" ? 1 : -1;
      const loss = sign * (leadAfter(index) - leadAfter(index + 1));
      return Math.min(Math.max(loss, -LARGEST_LOSS), LARGEST_LOSS);
    });
  });
}
