// A position as text, in the diagram format of Sensei's Library.

import { nameOf, pointAt } from "../../../api/points.ts";
import { windowOf } from "../../../figure/figure.ts";
import type { Color, Core, Point, Shape, View, Window } from "../../../generated/board.js";

/** The format has one digit for a move, so a longer line takes several diagrams. */
const MOVES_A_DIAGRAM = 10;

/** Each mark's symbols on a black stone, a white stone and an empty point. */
const MARKS: Record<Shape, string> = {
  circle: "BWC",
  square: "#@S",
  selected: "#@S",
  triangle: "YQT",
  cross: "ZPM",
};

/** The symbols, and the markup for which the format has none, which goes into the title. */
function symbolsOf(
  view: View,
  firstNumber: number,
): { symbols: Map<Point, string>; notes: string[] } {
  const name = (point: Point): string => nameOf(point, view.size.height);
  const symbols = new Map<Point, string>(view.stars.map((star) => [star, ","]));
  const colors = new Map<Point, Color>();
  const numbered = new Set(view.numbers.map(({ point }) => point));
  const notes = view.footnotes.map(({ number, at }) => `${number} ${at ? `at ${at}` : "passes"}`);
  for (const { color, stones } of view.groups) {
    for (const stone of stones) {
      colors.set(stone, color);
      symbols.set(stone, color === "black" ? "X" : "O");
    }
  }
  for (const { point, text } of view.numbers) {
    // Each diagram counts from 1, and writes 10 as 0.
    symbols.set(point, `${(Number(text) - firstNumber + 1) % MOVES_A_DIAGRAM}`);
  }
  for (const { point, shape } of view.marks) {
    if (numbered.has(point)) {
      notes.push(`${name(point)}=${shape}`);
    } else {
      const kind = ["black", "white", undefined].indexOf(colors.get(point));
      symbols.set(point, MARKS[shape].charAt(kind));
    }
  }
  for (const { point, text } of view.labels) {
    if (/^[a-z]$/i.test(text) && !colors.has(point)) {
      symbols.set(point, text.toLowerCase());
    } else {
      notes.push(`${name(point)}=${text}`);
    }
  }
  return { symbols, notes };
}

function rowsOf({ size }: View, window: Window, symbols: Map<Point, string>): string[] {
  const [hasLeft, hasRight] = [window.left === 0, window.right === size.width - 1];
  const lines: string[] = [];
  for (let row = window.top; row <= window.bottom; row++) {
    const cells = hasLeft ? ["|"] : [];
    for (let column = window.left; column <= window.right; column++) {
      cells.push(symbols.get(pointAt(column, row)) ?? ".");
    }
    lines.push([...cells, ...(hasRight ? ["|"] : [])].join(" "));
  }
  const dashes = "--".repeat(window.right - window.left);
  const edge = `${hasLeft ? "+-" : ""}${dashes}-${hasRight ? "-+" : ""}`;
  return [
    ...(window.top === 0 ? [edge] : []),
    ...lines,
    ...(window.bottom === size.height - 1 ? [edge] : []),
  ];
}

/** The core's position, with its latest `moves` numbered. */
function diagram(core: Core, moves: number, first: Color): string {
  const view = core.viewWithSetup(moves, true);
  const { width, height } = view.size;
  const firstNumber = view.moveNumber - moves + 1;
  const { symbols, notes } = symbolsOf(view, firstNumber);
  // A heading cannot state a rectangular size, so such a board is shown whole.
  const window = windowOf(core, width === height ? "" : "none");
  const options = [
    first === "black" ? "B" : "W",
    "c",
    width === height ? width : "",
    moves > 0 && firstNumber > 1 ? `m${firstNumber}` : "",
  ];
  const title = [core.caption(), notes.join(", ")].join(" ").replace(/[\s\p{Cc}]+/gu, " ");
  const arrows = view.arrows.map(
    ({ from, to, hasHead }) =>
      `{${hasHead ? "AR" : "LN"} ${nameOf(from, height)} ${nameOf(to, height)}}`,
  );
  const lines = [...rowsOf(view, window, symbols), ...arrows].map((line) => `$$ ${line}`);
  return [`$$${options.join("")} ${title.trim()}`.trim(), ...lines, ""].join("\n");
}

/**
 * Steps over as many moves as one diagram can hold. A title can say "4 at 1", but has no way
 * to place a move where a stone without a number was captured.
 */
function takeMoves(core: Core, most: number): number {
  const before = core.moveNumber();
  for (let moves = most; ; moves--) {
    core.seekMove(before + moves);
    const { footnotes } = core.view(moves, true, "");
    if (moves === 1 || footnotes.every(({ at }) => at === undefined || Number(at) > 0)) {
      return moves;
    }
  }
}

/** It steps through the core's moves, and leaves it where it was. */
export function diagramText(core: Core, hasNumbers: boolean): string {
  const turn = (): Color => (core.isBlacksTurn() ? "black" : "white");
  const last = core.moveNumber();
  if (!hasNumbers || last === 0) {
    return diagram(core, 0, turn());
  }
  const diagrams: string[] = [];
  core.seekMove(0);
  while (core.moveNumber() < last) {
    const first = turn();
    const moves = takeMoves(core, Math.min(MOVES_A_DIAGRAM, last - core.moveNumber()));
    diagrams.push(diagram(core, moves, first));
  }
  return diagrams.join("\n");
}
