// @ts-check
// Reads problems and lessons for the scripts that check them, with a parser that is not Tengen's.

import { readFileSync } from "node:fs";
// @ts-expect-error: it has no declarations.
import sgf from "@sabaki/sgf";
import { nameOf } from "../bench/points.js";

/**
 * @typedef {{ data: Record<string, string[]>, children: SgfNode[] }} SgfNode
 * @typedef {{ moves: string[], isRight: boolean }} Line
 * @typedef {object} Choice one of Black's first moves
 * @property {string} point
 * @property {string} letter
 * @property {string} remark
 * @property {string[]} marked
 * @property {string[]} reply
 * @typedef {object} Problem
 * @property {string} id
 * @property {string} theme
 * @property {number} size
 * @property {string} question
 * @property {string} grade
 * @property {string[]} black
 * @property {string[]} white
 * @property {string[]} marked
 * @property {Line[]} lines the main line first
 * @property {Choice[]} choices the right one first
 */

/** @type {(path: string) => SgfNode[]} */
export const readRoots = (path) => sgf.parse(readFileSync(path, "utf8"));

/** @type {(values: string[] | undefined, size: number) => string[]} */
export const pointsOf = (values = [], size) =>
  values
    .flatMap(sgf.parseCompressedVertices)
    .map((/** @type {any} */ vertex) => nameOf(vertex, size));

/**
 * @param {SgfNode} node
 * @param {string[]} before
 * @param {number} size
 * @returns {Line[]}
 */
function linesFrom({ data, children }, before, size) {
  const moves = [...before, ...pointsOf(data.B ?? data.W, size)];
  return children.length > 0
    ? children.flatMap((child) => linesFrom(child, moves, size))
    : [{ moves, isRight: data.C?.[0] === "RIGHT" }];
}

/**
 * @param {SgfNode} root
 * @returns {Problem}
 */
function problemFrom(root) {
  const [id, size] = [`${root.data.GN}`, Number(root.data.SZ)];
  return {
    id,
    theme: id.replace(/-\w+$/, ""),
    size,
    question: `${root.data.XQ}`,
    grade: `${root.data.XG}`,
    black: pointsOf(root.data.AB, size),
    white: pointsOf(root.data.AW, size),
    marked: pointsOf(root.data.TR, size),
    lines: linesFrom(root, [], size),
    choices: root.children.map(({ data, children }) => ({
      point: `${pointsOf(data.B, size)}`,
      letter: root.data.LB?.find((label) => label.startsWith(`${data.B}:`))?.at(-1) ?? "",
      remark: data.XE?.[0] ?? "",
      marked: pointsOf(data.TR, size),
      reply: pointsOf(children[0]?.data.W, size),
    })),
  };
}

/** @type {(path: string) => Problem[]} */
export const readProblems = (path) => readRoots(path).map(problemFrom);

/** @type {(problem: Problem) => [string, string][]} */
export const stonesOf = ({ black, white }) => [
  ...black.map((point) => /** @type {[string, string]} */ (["B", point])),
  ...white.map((point) => /** @type {[string, string]} */ (["W", point])),
];

/** @type {(moves: string[]) => [string, string][]} */
export const inTurn = (moves) => moves.map((move, index) => [index % 2 ? "W" : "B", move]);

/**
 * @param {Problem} problem
 * @param {string[]} moves
 * @param {number} maxVisits
 * @returns {import("../bench/katago.js").Query}
 */
export function queryAfter(problem, moves, maxVisits) {
  const [size, initialStones] = [problem.size, stonesOf(problem)];
  return { size, rules: "japanese", komi: 0, initialStones, moves: inTurn(moves), maxVisits };
}
