// @ts-check
// Draws contact sheets of each collection into target/practice, with its main lines numbered.
// A choice shows its right letter in blue, and its replies as grey dots.
// Usage: node tools/practice/sheets.js [--new] www/public/practice/*.sgf

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { Resvg } from "@resvg/resvg-js";
import { vertexOf } from "../bench/points.js";
import { root } from "../build/shell.js";
import { readProblems } from "./problems.js";

/** @typedef {import("./problems.js").Problem} Problem */

/** The shapes are drawn for this spacing of lines, and then scaled to the diagram. */
const CELL = 24;
const CAPTION = 24;
const FIGHTS = { side: 240, perRow: 8, perSheet: 48 };
const CHOICES = { side: 320, perRow: 6, perSheet: 30 };

/** @type {(fill: string) => () => string} */
const stone = (fill) => () => `<circle r="11.5" fill="${fill}" stroke="black"/>`;
const triangle = () => '<path d="M0-6 6 4H-6z" fill="red"/>';

/** @type {(text: string | number, fill: string) => string} */
const label = (text, fill) =>
  `<circle r="7" fill="#edc983"/><text y="5" text-anchor="middle" fill="${fill}">${text}</text>`;

/** @type {(text: string, fill: string) => string} */
const letter = (text, fill) =>
  `<circle r="13" fill="${fill}"/><text y="7" font-size="20" text-anchor="middle" fill="white">${text}</text>`;

/** @typedef {[points: string[], shape: (index: number) => string]} Layer */

/** @type {(problem: Problem) => Layer[]} */
function linesOf({ marked, lines }) {
  const [main = [], ...others] = lines.filter(({ isRight }) => isRight).map(({ moves }) => moves);
  const alsoRight = others.flatMap((moves) => moves.slice(0, 1)).filter((move) => move !== main[0]);
  return [
    [marked, triangle],
    [main, (index) => label(index + 1, index % 2 ? "gray" : "blue")],
    [alsoRight, () => label("a", "blue")],
  ];
}

/** @type {(problem: Problem) => Layer[]} */
const lettersOf = ({ choices }) => [
  [choices.flatMap(({ marked }) => marked), triangle],
  [choices.flatMap(({ reply }) => reply), () => '<circle r="5" fill="gray"/>'],
  [
    choices.map(({ point }) => point),
    (index) => letter(`${choices[index]?.letter}`, index === 0 ? "blue" : "#c00"),
  ],
];

/** @type {(problem: Problem, side: number) => string} */
function diagram(problem, side) {
  const { id, size, question, grade, black, white, choices } = problem;
  const grid = Array.from({ length: size }, (_, index) => {
    const [at, end] = [(index + 1) * CELL, size * CELL];
    return `M${CELL} ${at}H${end}M${at} ${CELL}V${end}`;
  });
  const isChoice = question === "choose";
  /** @type {Layer[]} */
  const layers = [
    [black, stone("black")],
    [white, stone("white")],
    ...(isChoice ? lettersOf(problem) : linesOf(problem)),
  ];
  const shapes = layers.flatMap(([points, shape]) =>
    points.map((point, index) => {
      const place = vertexOf(point, size).map((line) => (line + 1) * CELL);
      return `<g transform="translate(${place.join(" ")})">${shape(index)}</g>`;
    }),
  );
  const remarks = choices.slice(0, 2).map(({ remark }) => remark);
  return `<rect x="4" y="4" width="${side - 8}" height="${side - 8}" fill="#edc983"/>
    <g transform="scale(${side / (size + 1) / CELL})">
      <path d="${grid.join("")}" stroke="#765"/>${shapes.join("")}
    </g>
    <text x="6" y="${side + 12}">${id.split("-").at(-1)} ${grade}k ${isChoice ? remarks : question}</text>`;
}

/** @type {(problems: Problem[], layout: typeof FIGHTS) => Buffer} */
function sheet(problems, { side, perRow }) {
  const diagrams = problems.map((problem, place) => {
    const [left, top] = [(place % perRow) * side, Math.floor(place / perRow) * (side + CAPTION)];
    return `<g transform="translate(${left} ${top})">${diagram(problem, side)}</g>`;
  });
  const height = Math.ceil(problems.length / perRow) * (side + CAPTION);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${perRow * side}" height="${height}"
    font-family="DejaVu Sans, sans-serif" font-size="15">${diagrams.join("")}</svg>`;
  return new Resvg(svg, { background: "white" }).render().asPng();
}

const { values, positionals } = parseArgs({
  options: { new: { type: "boolean" } },
  allowPositionals: true,
});
const released = readFileSync(join(import.meta.dirname, "released.txt"), "utf8").split(/\s+/);
for (const path of positionals) {
  const problems = readProblems(path).filter(({ id }) => !values.new || !released.includes(id));
  const layout = problems[0]?.question === "choose" ? CHOICES : FIGHTS;
  for (let page = 1; problems.length > 0; page++) {
    const file = join(root, "target", "practice", `${basename(path, ".sgf")}-${page}.png`);
    writeFileSync(file, sheet(problems.splice(0, layout.perSheet), layout));
  }
}
