// Stepping through a record.

import { html, type TemplateResult } from "lit-html";
import type { Core } from "../../generated/board.js";
import type { Board } from "../board.ts";
import { variationLetter } from "../compose.ts";
import { button, icon, type Piece, row, when } from "./controls.ts";
import { counting, countTable, estimateButton, trial } from "./play.ts";

export function stepButtons(board: Board): Piece[] {
  const say = board.messages.button;
  const { depth, lastDepth } = board.view.place;
  const step = (label: string, path: string, end: number, action: (core: Core) => boolean): Piece =>
    button(label, () => board.navigate(action), { icon: icon(path), isDisabled: depth === end });
  return [
    step(say.first, "M7 6v12M17 6l-6 6 6 6", 0, (core) => core.seek(0)),
    step(say.previous, "m15 6-6 6 6 6", 0, (core) => core.step(-1)),
    step(say.next, "m9 6 6 6-6 6", lastDepth, (core) => core.step(1)),
    step(say.last, "M17 6v12M7 6l6 6-6 6", lastDepth, (core) => core.seek(lastDepth)),
  ];
}

function slider(board: Board): TemplateResult {
  const { place, moveNumber } = board.view;
  const seek = (event: Event): void => {
    const depth = (event.target as HTMLInputElement).valueAsNumber;
    board.navigate((core) => core.seek(depth));
  };
  return html`<input
    type="range" part="slider" min="0" max=${place.lastDepth} .value=${place.depth}
    aria-label=${board.messages.button.slider} aria-valuetext=${moveNumber} @input=${seek}
  >`;
}

function variationButtons(board: Board): Piece[] {
  return board.view.place.variations.map(({ node }, index) => {
    const letter = variationLetter(index);
    const go = (): void => board.navigate((core) => core.goToNode(node));
    return button(board.messages.button.variation(letter), go, { icon: letter });
  });
}

/** The box keeps one height, so that the page does not jump from move to move. */
export function comment(board: Board, text: string): TemplateResult {
  return html`<div class="comment" part="comment" tabindex=${text ? 0 : -1} role="note"
    aria-label=${board.messages.button.comment}>${text}</div>`;
}

export function reviewPanel(board: Board): Piece {
  const { view, messages, ending } = board;
  if (ending.trial) {
    return trial(board);
  }
  const extras: Piece[] = [
    estimateButton(board),
    when(!view.count, () =>
      button(messages.button.count, () => board.act((core) => core.countHere())),
    ),
    ...variationButtons(board),
  ];
  const steps = html`<div class="row steps" part="controls">${stepButtons(board)}</div>${slider(board)}`;
  const note = html`<slot name="comment">${comment(board, view.comment)}</slot>`;
  // A lone position has no steps, and its comment is its caption.
  const hasSteps = view.place.lastDepth > 0;
  return html`${hasSteps ? steps : note}
    ${view.phase === "counting" ? counting(board) : row(extras)}
    ${countTable(board)}
    ${when(hasSteps, () => note)}`;
}
