import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Point } from "../../generated/board.js";
import type { Piece } from "../../ui/controls.ts";
import type { Board } from "../board.ts";

const LINES_PER_PASSAGE = 50;
/** A longer comment is a program's output, which would make thousands of buttons. */
const LONGEST_WITH_POINTS = 5000;
const POINT_NAME = /\b([a-hj-z]\d\d?)\b/i;

/** A browser lays out only the passages that are in sight, so a very long comment costs little. */
function passages(text: string): TemplateResult[] {
  const lines = text.split("\n");
  return Array.from({ length: Math.ceil(lines.length / LINES_PER_PASSAGE) }, (_, index) => {
    const own = lines.slice(index * LINES_PER_PASSAGE, (index + 1) * LINES_PER_PASSAGE);
    return html`<div class="passage">${`${own.join("\n")}\n`}</div>`;
  });
}

function pointNamed(board: Board, name: string): Point | undefined {
  try {
    return board.core.parsePoint(name);
  } catch {
    return undefined;
  }
}

/** A point's name, which lights the point while it is pointed at, tapped or in focus. */
function pointButton(board: Board, name: string): Piece {
  const point = pointNamed(board, name);
  if (point === undefined) {
    return undefined;
  }
  const [on, off] = [() => board.setAids({ lit: [point] }), () => board.setAids({ lit: [] })];
  const leave = (event: PointerEvent): unknown => event.pointerType === "touch" || off();
  return html`<button type="button" class="point" @click=${on} @pointerenter=${on} @focus=${on}
    @pointerleave=${leave} @blur=${off}>${name}</button>`;
}

/** The text, with a button for each name of a point. */
export function withPoints(board: Board, text: string): Piece[] {
  if (text.length > LONGEST_WITH_POINTS) {
    return passages(text);
  }
  const isName = (index: number): boolean => index % 2 === 1;
  return text
    .split(POINT_NAME)
    .map((part, index) => (isName(index) && pointButton(board, part)) || part);
}

/** The box keeps one height, so that the page does not jump from move to move. */
export function comment(board: Board, text: string, whenEmpty = ""): TemplateResult {
  return html`<div class="comment" part="comment" data-hint=${text ? "" : whenEmpty} tabindex=${text ? 0 : -1} role="note"
    aria-label=${board.messages.button.comment}>${guard([text, board.game], () => withPoints(board, text))}</div>`;
}
