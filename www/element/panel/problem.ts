import { html } from "lit-html";
import type { Board } from "../board.ts";
import { button, type Piece, row } from "./controls.ts";
import { comment } from "./review.ts";

/** What problem sites write in comments for their own programs. */
const KEYWORDS = /(RIGHT|CHOICE|FORCE|NOTTHIS)+\s*$|^(RIGHT|CHOICE|FORCE|NOTTHIS)+\W*/g;

export function problemPanel(board: Board): Piece {
  const { problem, view } = board;
  const say = board.messages.button;
  const hasNoAnswer = problem.verdict === "no-answer";
  return html`${row([
    button(say.tryAgain, () => problem.retry(), {
      isPrimary: problem.verdict === "failed",
      isDisabled: view.moveNumber === 0 && !problem.isShowingSolution,
    }),
    button(say.hint, () => problem.showHint(), { isDisabled: !problem.isOpen }),
    button(say.solution, () => problem.showSolution(), { isDisabled: hasNoAnswer }),
  ])}${comment(board, view.comment.replace(KEYWORDS, ""))}`;
}
