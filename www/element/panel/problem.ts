import { html } from "lit-html";
import type { Board } from "../board.ts";
import { button, type Piece, row } from "./controls.ts";
import { comment } from "./review.ts";

export function problemPanel(board: Board): Piece {
  const { problem, view } = board;
  const say = board.messages.button;
  const hasNoAnswer = problem.verdict === "no-answer";
  const buttons = row([
    button(say.tryAgain, () => problem.retry(), {
      isPrimary: problem.verdict === "failed",
      isDisabled: view.moveNumber === 0 && !problem.isShowingSolution,
    }),
    button(say.hint, () => problem.showHint(), { isDisabled: !problem.isOpen }),
    button(say.solution, () => problem.showSolution(), { isDisabled: hasNoAnswer }),
  ]);
  const note = comment(board, problem.comment || problem.question);
  return problem.question ? html`${note}${buttons}` : html`${buttons}${note}`;
}
