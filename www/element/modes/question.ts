// What is asked before it is done, since a slip of the finger would be costly.

import { html } from "lit-html";
import type { Color } from "../../generated/board.js";
import { button, type Piece, row } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import { passButton } from "../panel/buttons.ts";

export interface Question {
  sentence(): string;
  /** The button that does it all the same. */
  goAhead(): Piece;
}

export function aboutResigning(board: Board, color: Color): Question {
  const resign = (): void => board.finish((core) => core.resign(color === "black"));
  return {
    sentence: () => board.messages.confirm.resign(color),
    goAhead: () => button(board.messages.button.resign, resign),
  };
}

/** A pass gives up the free handicap stones that are still to be placed. */
export function aboutPassing(board: Board): Question {
  return {
    sentence: () => board.messages.confirm.pass(board.view.freeStones),
    goAhead: () => passButton(board),
  };
}

/** The safe answer gets the focus, and Escape gives it too. */
export function answers(board: Board, question: Question, playOn: () => void): Piece {
  const safe = button(board.messages.confirm.playOn, playOn, { isPrimary: true });
  return html`<div class="question">${row([safe, question.goAhead()])}</div>`;
}
