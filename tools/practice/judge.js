// @ts-check
// Holds the proved problems against outside judges, and lists those that they agree with.
// GNU Go reads the fights. KataGo counts the problems that are about a whole board.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GtpClient } from "../bench/gtp-client.js";
import { askKataGo } from "../bench/katago.js";
import { root } from "../build/shell.js";
import { LINES, readProblems, stonesOf } from "./problems.js";

/** @typedef {import("./problems.js").Problem} Problem */

const folder = join(root, "target", "practice");
const WHOLE_BOARD = ["close", "defend", "exploit"];
const BLACK_DEFENDS = ["save", "connect", "live"];
const VISITS = 24;
/** In points: how much better than every wrong move the answer must be. */
const LEAST_MARGIN = 0.7;

const GNU_GO = ["gnugo", "--mode", "gtp", "--level", "10", "--boardsize", `${LINES}`];
let gnugo = new GtpClient(GNU_GO);

/** @type {(moves: string[]) => [string, string][]} */
const inTurn = (moves) => moves.map((move, index) => [index % 2 ? "W" : "B", move]);

/**
 * Whether Black has won the fight, with White to move. Nothing if GNU Go sees a ko.
 * @param {Problem} problem
 * @param {string[]} moves
 * @param {"" | "owl_"} reader its reading of captures, or of life
 * @returns {Promise<boolean | undefined>}
 */
async function hasBlackWon(problem, moves, reader) {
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
 * @param {Problem} problem
 * @param {string[]} moves
 * @returns {Promise<boolean>}
 */
async function hasBlackForked(problem, moves) {
  /** @type {(stone: string, line: string[]) => Promise<boolean | undefined>} */
  const falls = (stone, line) => hasBlackWon({ ...problem, marked: [stone] }, line, "");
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
 * @param {Problem} problem
 * @returns {Promise<boolean>}
 */
async function agreesWithGnuGo(problem) {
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
    let agrees = true;
    for (const [line, works] of claims) {
      const moves = line.split(" ");
      agrees &&=
        works ===
        (await (problem.question === "capture-one"
          ? hasBlackForked(problem, moves)
          : hasBlackWon(problem, moves, reader)));
    }
    if (agrees) {
      return true;
    }
  }
  return false;
}

/**
 * Black's first move is the best that KataGo finds, and beats each wrong first move.
 * @param {Problem[]} problems
 * @returns {Problem[]} those of which that is true
 */
function agreedByKataGo(problems) {
  /** @type {(problem: Problem, moves: string[]) => import("../bench/katago.js").Query} */
  const query = (problem, moves) => ({
    size: LINES,
    rules: "japanese",
    komi: 0,
    initialStones: stonesOf(problem),
    moves: inTurn(moves),
    maxVisits: VISITS,
  });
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

const problems = readProblems(join(folder, "proved.sgf"));
const agreed = agreedByKataGo(problems.filter(({ question }) => WHOLE_BOARD.includes(question)));
for (const problem of problems.filter(({ question }) => !WHOLE_BOARD.includes(question))) {
  try {
    if (await agreesWithGnuGo(problem)) {
      agreed.push(problem);
    }
  } catch (thrown) {
    // GNU Go crashes on a few positions, which then count as disputed.
    console.log(`${problem.id}: ${thrown}`);
    gnugo.close();
    gnugo = new GtpClient(GNU_GO);
  }
}
gnugo.close();
writeFileSync(join(folder, "agreed.txt"), agreed.map(({ id }) => `${id}\n`).join(""));

/** @type {(problem: Problem) => string} */
const themeOf = ({ id }) => id.replace(/-\w+$/, "");
for (const theme of new Set(problems.map(themeOf))) {
  const [all, kept] = [problems, agreed].map((list) =>
    list.filter((each) => themeOf(each) === theme),
  );
  console.log(`${theme}: ${kept?.length} of ${all?.length} agreed`);
}
