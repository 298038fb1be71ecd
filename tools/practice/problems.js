// @ts-check
// Reads practice problems for the scripts beside it, with a parser that is not Tengen's.

import { readFileSync } from "node:fs";
// @ts-expect-error: it has no declarations.
import sgf from "@sabaki/sgf";

/**
 * @typedef {{ data: Record<string, string[]>, children: SgfNode[] }} SgfNode
 * @typedef {{ moves: string[], isRight: boolean }} Line
 * @typedef {object} Problem
 * @property {string} id
 * @property {string} question
 * @property {string} grade
 * @property {string[]} black
 * @property {string[]} white
 * @property {string[]} marked
 * @property {Line[]} lines the main line first
 */

export const LINES = 9;
export const COLUMNS = "ABCDEFGHJ";

/** @type {(vertex: [number, number]) => string} */
const nameOf = ([column, row]) => `${COLUMNS[column]}${LINES - row}`;

/** @type {(values: string[] | undefined) => string[]} */
const pointsOf = (values = []) => values.flatMap(sgf.parseCompressedVertices).map(nameOf);

/**
 * @param {SgfNode} node
 * @param {string[]} before
 * @returns {Line[]}
 */
function linesFrom({ data, children }, before) {
  const moves = [...before, ...pointsOf(data.B ?? data.W)];
  return children.length > 0
    ? children.flatMap((child) => linesFrom(child, moves))
    : [{ moves, isRight: data.C?.[0] === "RIGHT" }];
}

/**
 * @param {string} path
 * @returns {Problem[]}
 */
export function readProblems(path) {
  return sgf.parse(readFileSync(path, "utf8")).map((/** @type {SgfNode} */ root) => ({
    id: `${root.data.GN}`,
    question: `${root.data.XQ}`,
    grade: `${root.data.XG}`,
    black: pointsOf(root.data.AB),
    white: pointsOf(root.data.AW),
    marked: pointsOf(root.data.TR),
    lines: linesFrom(root, []),
  }));
}

/** @type {(problem: Problem) => [string, string][]} */
export const stonesOf = ({ black, white }) => [
  ...black.map((point) => /** @type {[string, string]} */ (["B", point])),
  ...white.map((point) => /** @type {[string, string]} */ (["W", point])),
];
