// The count, written out. Each line lights up its points on the board.

import { html, type TemplateResult } from "lit-html";
import { COLORS } from "../../api/colors.ts";
import type { Color, Counting, CountView, Point, Tally } from "../../generated/board.js";
import { button, labelledChoice, type Piece, stoneIcon, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import type { Ending } from "../ending.ts";

type Line = Exclude<keyof Tally, "total">;

const LINES: Line[] = [
  "territory",
  "stones",
  "prisoners",
  "dead",
  "passStones",
  "compensation",
  "komi",
];
/** Lines that stand even when they are zero. */
const ALWAYS: Record<Counting, Line[]> = {
  territory: ["territory", "prisoners"],
  area: ["territory", "stones"],
  surround: ["territory"],
  stones: ["stones"],
  captures: ["prisoners"],
};

function pointsOf({ view }: Board, line: Line, color: Color): Point[] {
  const stonesOf = (isWanted: (other: Color) => boolean): Point[] =>
    view.groups.flatMap((group) => (isWanted(group.color) ? group.stones : []));
  switch (line) {
    case "territory":
      return view.regions.flatMap((region) =>
        region.kind === "territory" && region.color === color ? region.points : [],
      );
    case "stones":
      return stonesOf((other) => other === color).filter((stone) => !view.dead.includes(stone));
    case "dead":
      return stonesOf((other) => other !== color).filter((stone) => view.dead.includes(stone));
    default:
      return [];
  }
}

function light(board: Board, points: Point[]): () => void {
  return () => board.setAids({ lit: points });
}

function sumLine(board: Board, count: CountView, line: Line): TemplateResult {
  const cells = COLORS.map((color) => {
    const points = pointsOf(board, line, color);
    const value = count.tallies[color][line];
    if (points.length === 0) {
      return html`<td>${value}</td>`;
    }
    const [on, off] = [light(board, points), light(board, [])];
    const label = `${board.messages.side[color]}, ${board.messages.sum[line]}: ${value}`;
    return html`<td><button type="button" aria-label=${label} @click=${on}
      @pointerenter=${on} @focus=${on} @blur=${off}>${value}</button></td>`;
  });
  const both = COLORS.flatMap((color) => pointsOf(board, line, color));
  const leave = (event: PointerEvent): unknown =>
    event.pointerType === "touch" || light(board, [])();
  return html`<tr @pointerleave=${leave}>
    <th scope="row" @pointerenter=${light(board, both)}>${board.messages.sum[line]}</th>${cells}
  </tr>`;
}

function recountSwitch(ending: Ending, { counting }: CountView): Piece {
  const say = ending.board.messages.sum;
  const option = (way: "territory" | "area", label: string): Piece =>
    button(label, () => ending.countBy(way), { isPressed: counting === way });
  return when(counting === "territory" || counting === "area", () =>
    labelledChoice(say.countBy, [option("territory", say.byTerritory), option("area", say.byArea)]),
  );
}

/** The two totals as one strip, in proportion. Each lights up all of its points. */
export function totals(board: Board, nameOf: (color: Color) => string): Piece {
  const { count, outcome } = board.view;
  if (!count || count.outcome.text !== outcome?.text) {
    return undefined;
  }
  const sides = COLORS.map((color) => {
    const tally = count.tallies[color];
    const points = LINES.flatMap((line) => (tally[line] ? pointsOf(board, line, color) : []));
    return html`<button type="button" .style=${`flex: ${Math.max(tally.total, 1)}`} @click=${light(board, points)} @blur=${light(board, [])}>${nameOf(color)} ${tally.total}</button>`;
  });
  return html`<div part="count"><div class="totals">${sides}</div><p class="quiet">${board.messages.sum.tap}</p></div>`;
}

export function countTable(ending: Ending): Piece {
  const { board } = ending;
  const { count } = board.view;
  if (!count) {
    return undefined;
  }
  const { sum: say, side } = board.messages;
  const { black, white } = count.tallies;
  const lines = LINES.filter(
    (line) => black[line] || white[line] || ALWAYS[count.counting].includes(line),
  );
  const differs = board.view.phase === "over" && board.view.outcome?.text !== count.outcome.text;
  return html`<table class="sum" part="count">
      <thead><tr>
        <th scope="col">${say.title}</th>
        ${COLORS.map((color) => html`<th scope="col">${stoneIcon(color)} ${side[color]}</th>`)}
      </tr></thead>
      <tbody>${lines.map((line) => sumLine(board, count, line))}</tbody>
      <tfoot><tr><th scope="row">${say.total}</th><td>${black.total}</td><td>${white.total}</td></tr></tfoot>
    </table>
    ${when(differs, () => html`<p class="quiet">${say.recount} ${board.messages.ending.result(count.outcome)}</p>`)}
    ${recountSwitch(ending, count)}`;
}
