// @ts-check
// Between a point's name, such as E5, and its column and row, which count from the top left.

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const SGF_LINES = "abcdefghijklmnopqrstuvwxy";

/** @typedef {[column: number, row: number]} Vertex */

/** @type {(vertex: Vertex, height: number) => string} */
export const nameOf = ([column, row], height) => `${COLUMNS[column]}${height - row}`;

/** @type {(name: string, height: number) => Vertex} */
export const vertexOf = (name, height) => [
  COLUMNS.indexOf(name.charAt(0)),
  height - Number(name.slice(1)),
];

/** @type {(vertex: Vertex) => string} */
export const sgfOf = ([column, row]) => `${SGF_LINES[column]}${SGF_LINES[row]}`;

/** @type {(letters: string, height: number) => string} */
export const nameOfSgf = (letters, height) =>
  nameOf([SGF_LINES.indexOf(letters.charAt(0)), SGF_LINES.indexOf(letters.charAt(1))], height);

/**
 * Its place in reading order on a square board, as in KataGo's ownership.
 * @type {(name: string, size: number) => number}
 */
export function indexOf(name, size) {
  const [column, row] = vertexOf(name, size);
  return row * size + column;
}
