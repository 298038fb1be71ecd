// @ts-check
// Draws a contact sheet of each collection into target/practice, with its main lines numbered.
// Usage: node tools/practice/sheets.js www/public/practice/*.sgf

import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { root } from "../build/shell.js";
import { COLUMNS, LINES, readProblems } from "./problems.js";

const CELL = 24;
const SIDE = (LINES + 1) * CELL;
const CAPTION = 24;
const PER_ROW = 7;

/** @type {(name: string) => string} */
const placeOf = (name) =>
  `translate(${(COLUMNS.indexOf(name.charAt(0)) + 1) * CELL} ${(LINES + 1 - Number(name.slice(1))) * CELL})`;

/** @type {(names: string[], shape: (index: number) => string) => string} */
const drawAt = (names, shape) =>
  names.map((name, index) => `<g transform="${placeOf(name)}">${shape(index)}</g>`).join("");

/**
 * @param {import("./problems.js").Problem} problem
 * @param {number} place
 * @returns {string}
 */
function diagram({ id, question, grade, black, white, marked, lines }, place) {
  const grid = Array.from({ length: LINES }, (_, index) => {
    const [at, end] = [(index + 1) * CELL, LINES * CELL];
    return `M${CELL} ${at}H${end}M${at} ${CELL}V${end}`;
  });
  const [main = [], ...others] = lines.filter(({ isRight }) => isRight).map(({ moves }) => moves);
  const alsoRight = others.flatMap((moves) => moves.slice(0, 1)).filter((move) => move !== main[0]);
  /** @type {(fill: string) => () => string} */
  const stone = (fill) => () => `<circle r="11.5" fill="${fill}" stroke="black"/>`;
  /** @type {(text: string | number, fill: string) => string} */
  const label = (text, fill) =>
    `<circle r="7" fill="#edc983"/><text y="5" text-anchor="middle" fill="${fill}">${text}</text>`;
  const [left, top] = [(place % PER_ROW) * SIDE, Math.floor(place / PER_ROW) * (SIDE + CAPTION)];
  return `<g transform="translate(${left} ${top})">
    <rect x="4" y="4" width="${SIDE - 8}" height="${SIDE - 8}" fill="#edc983"/>
    <path d="${grid.join("")}" stroke="#765"/>
    ${drawAt(black, stone("black"))}${drawAt(white, stone("white"))}
    ${drawAt(marked, () => '<path d="M0-6 6 4H-6z" fill="red"/>')}
    ${drawAt(main, (index) => label(index + 1, index % 2 ? "gray" : "blue"))}
    ${drawAt(alsoRight, () => label("a", "blue"))}
    <text x="6" y="${SIDE + 12}">${id.split("-").at(-1)} ${question} ${grade}k</text></g>`;
}

for (const path of process.argv.slice(2)) {
  const problems = readProblems(path);
  const height = Math.ceil(problems.length / PER_ROW) * (SIDE + CAPTION);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PER_ROW * SIDE}" height="${height}"
    font-family="DejaVu Sans, sans-serif" font-size="15">${problems.map(diagram).join("")}</svg>`;
  const picture = new Resvg(svg, { background: "white" }).render().asPng();
  writeFileSync(join(root, "target", "practice", `${basename(path, ".sgf")}.png`), picture);
}
