// @ts-check
// KataGo counts the problems that come from the end of a game.

import { askKataGo } from "../bench/katago.js";
import { queryAfter } from "./problems.js";

/** @typedef {import("./problems.js").Problem} Problem */

const VISITS = 24;
/** In points: how much better than every wrong move the answer must be. */
const LEAST_MARGIN = 0.7;

/** @type {(problem: Problem, moves: string[]) => import("../bench/katago.js").Query} */
const query = (problem, moves) => queryAfter(problem, moves, VISITS);

/**
 * Black's first move is the best that KataGo finds, and beats each wrong first move.
 * @param {Problem[]} problems
 * @returns {Problem[]} those of which that is true
 */
export function agreedEndings(problems) {
  /** @type {(problem: Problem, isRight: boolean) => string[]} */
  const firstMoves = ({ lines }, isRight) => {
    const right = lines.filter((line) => line.isRight).map(({ moves }) => `${moves[0]}`);
    const others = lines.map(({ moves }) => `${moves[0]}`).filter((move) => !right.includes(move));
    return [...new Set(isRight ? right : others)];
  };
  /** @type {(problem: Problem, isRight: boolean) => import("../bench/katago.js").Query[]} */
  const queries = (problem, isRight) =>
    firstMoves(problem, isRight).map((move) => query(problem, [move]));
  // One run of KataGo fills its cache for all that follows.
  askKataGo(
    problems.flatMap((each) => [query(each, []), ...queries(each, true), ...queries(each, false)]),
  );
  return problems.filter((problem) => {
    /** @type {(isRight: boolean) => number[]} */
    const leads = (isRight) => askKataGo(queries(problem, isRight)).map(({ lead }) => lead);
    const best = askKataGo([query(problem, [])])[0]?.best ?? "";
    const margin = Math.min(...leads(true)) - Math.max(...leads(false));
    return firstMoves(problem, true).includes(best) && margin >= LEAST_MARGIN;
  });
}
