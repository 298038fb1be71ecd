// A figure as SVG text, made with no DOM so that it also runs in Node.

import { columnOf, nameOf, pointAt, rowOf } from "../api/points.ts";
import { ASIDE, type Look, type Spot } from "../element/canvas/scene.ts";
import type { Arrow, Point, Shape } from "../generated/board.js";
import { type Figure, measure } from "./figure.ts";

/** The distance between two lines. Every other length here is in the same units. */
const CELL = 40;
const STONE_RADIUS = 19;
/** How far a line runs on where the board is cropped. */
const OVERHANG = 18;
const COORDINATE_DISTANCE = 32;
const ARROW_HEAD = 16;
const LONGEST_LABEL = 6;
const LABEL_WIDTH = 34;
/** Characters that XML forbids. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

const SHAPES: Record<Shape, string> = {
  triangle: "M0-11 10 6.5h-20z",
  square: "M-8-8h16v16h-16z",
  circle: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
  cross: "M-8-8 8 8M8-8-8 8",
  selected: "M-8-8h16v16h-16zM-8 0 0-8M-8 8 8-8M0 8 8 0",
};

type Attributes = Record<string, string | number>;

/** It is ASCII with no punctuation, so neither a page's encoding nor Markdown can alter it. */
function escaped(words: string): string {
  const writable = words.replace(UNWRITABLE, " ");
  return writable.replace(/[^a-zA-Z0-9 .,:-]/gu, (each) => `&#${each.codePointAt(0)};`);
}

/** The attributes are the painter's own. Users' words enter only as children, through `escaped`. */
function node(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

/** Text centred on a place. Not every program knows `dominant-baseline`. */
function text(words: string, x: number, y: number, size: number, more: Attributes): string {
  return node(
    "text",
    { x, y: y + Math.round(size * 0.36), "font-size": size, ...more },
    escaped(words),
  );
}

function placeOf(point: Point): [number, number] {
  return [columnOf(point) * CELL, rowOf(point) * CELL];
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function grid({ scene, window }: Figure, look: Look): string[] {
  const span = (first: number, last: number, lines: number): [number, number] => [
    first * CELL - (first === 0 ? 0 : OVERHANG),
    last * CELL + (last === lines - 1 ? 0 : OVERHANG),
  ];
  const [left, right] = span(window.left, window.right, scene.size.width);
  const [top, bottom] = span(window.top, window.bottom, scene.size.height);
  const line = (d: string, index: number, lines: number): string => {
    const width = index === 0 || index === lines - 1 ? 2.5 : 1;
    return node("path", {
      d,
      stroke: look.line,
      "stroke-width": width,
      "stroke-linecap": "square",
    });
  };
  return [
    ...range(window.left, window.right).map((column) =>
      line(`M${column * CELL} ${top}V${bottom}`, column, scene.size.width),
    ),
    ...range(window.top, window.bottom).map((row) =>
      line(`M${left} ${row * CELL}H${right}`, row, scene.size.height),
    ),
  ];
}

function coordinates({ scene, window }: Figure, look: Look): string[] {
  const label = (name: string, x: number, y: number): string =>
    text(name, x, y, 15, { fill: look.line });
  const ends = (first: number, last: number): number[] => [
    first * CELL - COORDINATE_DISTANCE,
    last * CELL + COORDINATE_DISTANCE,
  ];
  const letters = range(window.left, window.right).flatMap((column) => {
    const letter = nameOf(pointAt(column, 0), scene.size.height).charAt(0);
    return ends(window.top, window.bottom).map((y) => label(letter, column * CELL, y));
  });
  const numbers = range(window.top, window.bottom).flatMap((row) => {
    const number = nameOf(pointAt(0, row), scene.size.height).slice(1);
    return ends(window.left, window.right).map((x) => label(number, x, row * CELL));
  });
  return [...letters, ...numbers];
}

function disc(point: Point, r: number, more: Attributes): string {
  const [cx, cy] = placeOf(point);
  return node("circle", { cx, cy, r, ...more });
}

function markup({ point, kind, text: label = "" }: Spot, ink: string): string {
  const [x, y] = placeOf(point);
  if (kind !== "text") {
    const pen = { fill: "none", stroke: ink, "stroke-width": 2.5, "stroke-linejoin": "round" };
    return node("path", { d: SHAPES[kind as Shape], transform: `translate(${x} ${y})`, ...pen });
  }
  const letters = [...label.replace(UNWRITABLE, "")].slice(0, LONGEST_LABEL);
  const size = [23, 23, 20][letters.length] ?? 16;
  const squeeze: Attributes =
    letters.length > 3 ? { textLength: LABEL_WIDTH, lengthAdjust: "spacingAndGlyphs" } : {};
  return text(letters.join(""), x, y, size, { fill: ink, "font-weight": 600, ...squeeze });
}

function aside(spot: Spot, look: Look): string {
  const [x, y] = placeOf(spot.point);
  const shift = ASIDE.offset * CELL;
  const backing = { r: ASIDE.radius * CELL, fill: "#fff", stroke: look.line, "stroke-width": 2 };
  return node(
    "g",
    { transform: `translate(${x + shift} ${y - shift}) scale(${ASIDE.scale})` },
    node("circle", backing),
    markup({ ...spot, point: pointAt(0, 0) }, look.line),
  );
}

function arrow({ from, to, hasHead }: Arrow, look: Look): string {
  const [[x, y], [toX, toY]] = [placeOf(from), placeOf(to)];
  const head = hasHead ? ARROW_HEAD : 0;
  const shaft = Math.round(Math.hypot(toX - x, toY - y)) - head;
  const degrees = ((Math.atan2(toY - y, toX - x) * 180) / Math.PI).toFixed(1);
  const tip = hasHead ? `v-6l${head} 8-${head} 8v-6` : "v4";
  return node("path", {
    d: `M0-2h${shaft}${tip}H0z`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
    fill: look.accent,
    stroke: "#fff",
  });
}

function contents({ scene, window }: Figure, look: Look): string[] {
  const isShown = (point: Point): boolean =>
    columnOf(point) >= window.left &&
    columnOf(point) <= window.right &&
    rowOf(point) >= window.top &&
    rowOf(point) <= window.bottom;
  const stones = scene.stones.filter(({ point }) => isShown(point));
  const spots = scene.spots.filter(({ point }) => isShown(point));
  const colors = new Map(stones.map(({ point, color }) => [point, color]));
  const onWood = spots.filter(({ point, kind }) => kind === "text" && !colors.has(point));
  const inkOn = ({ point }: Spot): string => (colors.get(point) === "black" ? "#fff" : look.line);
  const rim = { stroke: look.line, "stroke-width": 1.25 };
  return [
    ...scene.stars.filter(isShown).map((star) => disc(star, 3.5, { fill: look.line })),
    ...onWood.map(({ point }) => disc(point, 14, { fill: look.wood })),
    ...stones.map(({ point, color, opacity }) =>
      disc(point, STONE_RADIUS, { class: color, fill: look[color], opacity, ...rim }),
    ),
    ...spots.map((spot) => (spot.isAside ? aside(spot, look) : markup(spot, inkOn(spot)))),
    ...scene.arrows.map((each) => arrow(each, look)),
  ];
}

export function figureSvg(figure: Figure, look: Look, description: string): string {
  const { margin, width, boardHeight, noteHeight, height } = measure(figure, CELL);
  const [x, y] = [figure.window.left * CELL - margin, figure.window.top * CELL - margin];
  const notes = figure.notes.map((note, line) => {
    const middle = y + boardHeight + (line + 0.5) * noteHeight;
    return text(note, x + width / 2, middle, Math.round(noteHeight * 0.7), { fill: look.line });
  });
  const type = { "font-family": look.font, "text-anchor": "middle" };
  const box = { viewBox: `${x} ${y} ${width} ${height}`, width, height };
  return node(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...box, role: "img", ...type },
    node("title", {}, escaped(description)),
    node("rect", { x, y, width, height, fill: look.wood }),
    ...grid(figure, look),
    ...(figure.scene.hasCoordinates ? coordinates(figure, look) : []),
    ...contents(figure, look),
    ...notes,
  );
}
