// @ts-check
// GNU Go reads a fight after a pass and after each of Black's moves in the tree.

import { GtpClient } from "../bench/gtp-client.js";
import { inTurn, stonesOf } from "./problems.js";

/** @typedef {import("./problems.js").Problem} Problem */

const BLACK_DEFENDS = ["save", "connect", "live"];
const GNU_GO = ["gnugo", "--mode", "gtp", "--level", "10", "--boardsize", "9"];

/**
 * Whether Black has won the fight, with White to move. Nothing if GNU Go sees a ko.
 * @param {GtpClient} gnugo
 * @param {Problem} problem
 * @param {string[]} moves
 * @param {"" | "owl_"} reader its reading of captures, or of life
 * @returns {Promise<boolean | undefined>}
 */
async function hasBlackWon(gnugo, problem, moves, reader) {
  const isDefending = BLACK_DEFENDS.includes(problem.question);
  await gnugo.ask("clear_board");
  await gnugo.ask("clear_cache");
  for (const [color, point] of [...stonesOf(problem), ...inTurn(moves)]) {
    await gnugo.ask(`play ${color} ${point}`);
  }
  const [stone] = problem.marked;
  if ((await gnugo.ask(`color ${stone}`)) !== (isDefending ? "black" : "white")) {
    return !isDefending;
  }
  if (!isDefending && (await gnugo.ask(`${reader}attack ${stone}`)) === "0") {
    return false;
  }
  const [code] = await gnugo.ask(`${reader}${isDefending ? "attack" : "defend"} ${stone}`);
  return { 0: true, 1: false }[`${code}`];
}

/**
 * Whether one of the two marked groups is lost, or no move of White's saves both.
 * @param {GtpClient} gnugo
 * @param {Problem} problem
 * @param {string[]} moves
 * @returns {Promise<boolean>}
 */
async function hasBlackForked(gnugo, problem, moves) {
  /** @type {(stone: string, line: string[]) => Promise<boolean | undefined>} */
  const falls = (stone, line) => hasBlackWon(gnugo, { ...problem, marked: [stone] }, line, "");
  for (const stone of problem.marked) {
    if (await falls(stone, moves)) {
      return true;
    }
  }
  const pairs = problem.marked.flatMap((one) => problem.marked.map((other) => [one, other]));
  for (const [one, other] of pairs) {
    const isApart = !(await gnugo.ask(`worm_stones ${one}`)).includes(`${other}`);
    if (isApart) {
      return (await gnugo.ask(`defend_both ${one} ${other}`)) === "0";
    }
  }
  return false;
}

/**
 * Judges a pass, and each of Black's moves in the tree.
 * @param {GtpClient} gnugo
 * @param {Problem} problem
 * @returns {Promise<boolean>}
 */
async function agrees(gnugo, problem) {
  /** @type {Map<string, boolean>} */
  const claims = new Map([["pass", false]]);
  const right = problem.lines.filter(({ isRight }) => isRight).map(({ moves }) => moves.join(" "));
  for (const { moves, isRight } of problem.lines) {
    for (let played = 1; played <= moves.length; played += 2) {
      const line = moves.slice(0, played).join(" ");
      const works = isRight || right.some((each) => `${each} `.startsWith(`${line} `));
      claims.set(line, works);
      if (!works) {
        break;
      }
    }
  }
  const isAboutLife = ["live", "kill"].includes(problem.question);
  const mayBeEither = ["connect", "cut", "race"].includes(problem.question);
  /** @type {("" | "owl_")[]} */
  const readers = isAboutLife ? ["owl_"] : mayBeEither ? ["", "owl_"] : [""];
  for (const reader of readers) {
    let isAgreed = true;
    for (const [line, works] of claims) {
      const moves = line.split(" ");
      isAgreed &&=
        works ===
        (await (problem.question === "capture-one"
          ? hasBlackForked(gnugo, problem, moves)
          : hasBlackWon(gnugo, problem, moves, reader)));
    }
    if (isAgreed) {
      return true;
    }
  }
  return false;
}

/**
 * @param {Problem} problem
 * @returns {Promise<boolean>}
 */
export async function gnuGoAgrees(problem) {
  const gnugo = new GtpClient(GNU_GO);
  try {
    return await agrees(gnugo, problem);
  } catch (thrown) {
    // GNU Go crashes on a few positions, which then count as refused.
    console.log(`${problem.id}: ${thrown}`);
    return false;
  } finally {
    gnugo.close();
  }
}
