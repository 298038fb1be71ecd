// @ts-check
// KataGo judges a choice on a whole board: the right letter, the wrong ones, and every sentence.

import { askKataGo } from "../bench/katago.js";
import { indexOf, vertexOf } from "../bench/points.js";
import { queryAfter } from "./problems.js";

/**
 * @typedef {import("./problems.js").Problem} Problem
 * @typedef {import("./problems.js").Choice} Choice
 * @typedef {import("../bench/katago.js").Verdict} Verdict
 * @typedef {object} Evidence ownership runs from −1 to 1, for Black
 * @property {number} right of the stones or the area, after the right move
 * @property {number} wrong the same, after this wrong move
 */

const VISITS = 12;
/** In points: how much better than each wrong move the right one must be. */
const LEAST_GAP = 3;
const LEAST_GAP_IN_AN_OPENING = 2;
/** The right move may lose this much beside KataGo's own, unless the two touch. */
const MOST_LOSS = 1.5;
/** In points, over a pass. */
const MOST_GAIN_OF_A_NEEDLESS_MOVE = 4;
const SETTLED = 0.6;
const CHANGE_OF_FATE = 0.35;
const CHANGE_OF_AN_AREA = 0.15;
/** An area leans to a side that holds it this firmly on average. */
const LEANING = 0.3;
/** The area of a move is the empty points within so many steps. */
const REACH_OF_AN_AREA = 3;
const NEEDLESS = ["already-safe", "already-dead"];

/**
 * What the sentence about a wrong move claims, and with it the one about the right move.
 * @type {Record<string, (evidence: Evidence) => boolean>}
 */
const CLAIMS = {
  "leaves-weak": ({ right, wrong }) => right > 0 && wrong < 0.3 && right - wrong > CHANGE_OF_FATE,
  "lets-settle": ({ right, wrong }) => right > -0.3 && wrong < 0 && right - wrong > CHANGE_OF_FATE,
  "lets-enclose": ({ right, wrong }) => wrong < -LEANING && right - wrong > CHANGE_OF_AN_AREA,
  "lets-in": ({ right, wrong }) => right > LEANING && right - wrong > CHANGE_OF_AN_AREA,
  "adds-to-dead": ({ right, wrong }) => Math.max(right, wrong) < -SETTLED,
  "already-safe": ({ right }) => right > SETTLED,
  "already-dead": ({ right }) => right > SETTLED,
};

/** @type {(problem: Problem, names: string[]) => number[]} */
const indicesOf = ({ size }, names) => names.map((name) => indexOf(name, size));

/** @type {(verdict: Verdict, points: number[]) => number} */
const holdOf = ({ ownership }, points) =>
  points.reduce((sum, point) => sum + Number(ownership[point]), 0) / points.length;

/** @type {(problem: Problem) => Choice} */
const answerOf = ({ choices }) => /** @type {Choice} */ (choices[0]);

/** @type {(problem: Problem, moves: string[], visits: number) => Verdict} */
const after = (problem, moves, visits) =>
  /** @type {Verdict} */ (askKataGo([queryAfter(problem, moves, visits)])[0]);

/**
 * @param {Problem} problem
 * @param {number} steps
 * @returns {number[]} the empty points so near to the right move
 */
function roundAnswer(problem, steps) {
  const { size, black, white } = problem;
  const [column, row] = vertexOf(answerOf(problem).point, size);
  const stones = new Set(indicesOf(problem, [...black, ...white]));
  /** @type {(point: number) => number} */
  const distance = (point) =>
    Math.max(Math.abs((point % size) - column), Math.abs(Math.floor(point / size) - row));
  const points = Array.from({ length: size * size }, (_, point) => point);
  return points.filter((point) => !stones.has(point) && distance(point) <= steps);
}

/**
 * A glance sees each letter alone. A search sees a wrong letter with the reply that is shown, so
 * that reply must do the damage.
 * @type {(choice: Choice, visits: number) => string[]}
 */
const lineOf = ({ point, reply }, visits) => (visits === 1 ? [point] : [point, ...reply]);

/** @type {(problem: Problem, visits: number) => number} */
function gapOf(problem, visits) {
  const leads = problem.choices.map((each) => after(problem, lineOf(each, visits), visits).lead);
  return Number(leads[0]) - Math.max(...leads.slice(1));
}

/** @type {(problem: Problem, visits: number) => string | undefined} */
function faultOfLetters(problem, visits) {
  const least = problem.theme === "opening" ? LEAST_GAP_IN_AN_OPENING : LEAST_GAP;
  if (gapOf(problem, visits) < least) {
    return "gap";
  }
  const afterRight = after(problem, [answerOf(problem).point], visits);
  const unfounded = problem.choices.slice(1).find((choice) => {
    const points =
      choice.marked.length > 0
        ? indicesOf(problem, choice.marked)
        : roundAnswer(problem, REACH_OF_AN_AREA);
    const wrong = holdOf(after(problem, lineOf(choice, visits), visits), points);
    return CLAIMS[choice.remark]?.({ right: holdOf(afterRight, points), wrong }) === false;
  });
  return unfounded?.remark;
}

/** @type {(problem: Problem) => Choice | undefined} */
const needlessOf = ({ choices }) => choices.find(({ remark }) => NEEDLESS.includes(remark));

/** @type {(problem: Problem) => string | undefined} */
function faultAtAGlance(problem) {
  const needless = needlessOf(problem);
  if (needless) {
    const passed = after(problem, ["pass"], 1);
    const gain = after(problem, [needless.point], 1).lead - passed.lead;
    const hold = holdOf(passed, indicesOf(problem, needless.marked));
    if (gain > MOST_GAIN_OF_A_NEEDLESS_MOVE || hold < SETTLED) {
      return needless.remark;
    }
  }
  return faultOfLetters(problem, 1);
}

/** @type {(problem: Problem) => string | undefined} */
function faultAfterSearch(problem) {
  const { best = "pass", lead } = after(problem, [], VISITS);
  const touches = roundAnswer(problem, 1).includes(Number(indicesOf(problem, [best])[0]));
  const loss = lead - after(problem, [answerOf(problem).point], VISITS).lead;
  return touches || loss <= MOST_LOSS ? faultOfLetters(problem, VISITS) : "not-best";
}

/**
 * One run of KataGo fills its cache for all that follows.
 * @param {Problem[]} problems
 * @param {number} visits
 * @param {(problem: Problem) => string[][]} moreLines
 */
function prepare(problems, visits, moreLines) {
  /** @type {(problem: Problem) => string[][]} */
  const lines = (problem) => [
    ...moreLines(problem),
    ...problem.choices.map((choice) => lineOf(choice, visits)),
  ];
  askKataGo(problems.flatMap((each) => lines(each).map((line) => queryAfter(each, line, visits))));
}

/**
 * Only those that pass a glance are searched.
 * @param {Problem[]} problems
 * @returns {[id: string, verdict: string][]} `agreed` with the gap, or `refused` with the reason
 */
export function judgeChoices(problems) {
  prepare(problems, 1, (problem) => (needlessOf(problem) ? [["pass"]] : []));
  const hopeful = problems.filter((problem) => !faultAtAGlance(problem));
  prepare(hopeful, VISITS, () => [[]]);
  return problems.map((problem) => {
    const fault = faultAtAGlance(problem) ?? faultAfterSearch(problem);
    return [problem.id, fault ? `refused ${fault}` : `agreed ${gapOf(problem, VISITS).toFixed(1)}`];
  });
}
