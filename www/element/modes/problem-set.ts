import { html } from "lit-html";
import { button, icon, type Piece } from "../../ui/controls.ts";
import { comment } from "../panel/comment.ts";
import { ProblemController } from "./problem.ts";

/** A problem, which may be one page of a set. A page with no moves is a position with a caption. */
export class ProblemSetController extends ProblemController {
  get #isPosition(): boolean {
    const { asks } = this.attempt;
    return asks === "show" || (asks === "nothing" && this.board.host.collection() !== undefined);
  }

  override sentence(): string {
    const { messages } = this.board;
    return this.#isPosition ? messages.problem.nothingToSolve : super.sentence();
  }

  override heading(): Piece {
    const { host, messages } = this.board;
    const collection = host.collection();
    if (!collection) {
      return undefined;
    }
    const { index, file } = collection;
    const say = messages.collection;
    const isLast = index === file.count - 1;
    return html`<div class="row pager" part="collection">
      ${button(say.previous, () => host.choose(index - 1), { icon: icon("m15 6-6 6 6 6"), isDisabled: index === 0 })}
      <span aria-live="polite">${say.place(index + 1, file.count)}</span>
      ${button(say.next, () => host.choose(index + 1), {
        isDisabled: isLast,
        isPrimary: !isLast && (this.#isPosition || this.tone() === "good"),
      })}
    </div>`;
  }

  override panel(): Piece {
    return this.#isPosition ? comment(this.board, this.board.core.question()) : super.panel();
  }
}
