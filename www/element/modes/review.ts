import { html } from "lit-html";
import type { Core, Point } from "../../generated/board.js";
import { button, icon, type Piece, row, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import { type Spot, spots } from "../canvas/scene.ts";
import { markupOf } from "../compose.ts";
import { extras } from "../extras.ts";
import { ARROW_STEPS, PAGING_STEPS } from "../keyboard.ts";
import { latestMove, result } from "../narration.ts";
import { stepButtons } from "../panel/buttons.ts";
import { chooser } from "../panel/chooser.ts";
import { comment } from "../panel/comment.ts";
import { players } from "../panel/players.ts";
import { GameController } from "./game.ts";

const NEXT_COMMENT_ICON = icon("M4 4h16v12H10l-4 4v-4H4zM8 10h8m-3-3 3 3-3 3");

function variationLetter(index: number): string {
  return String.fromCharCode("a".charCodeAt(0) + index);
}

/** Stepping through a record, counting it and trying lines. The game stays as it was played. */
export class ReviewController extends GameController {
  readonly mode = "review";
  override readonly stepKeys = { ...PAGING_STEPS, ...ARROW_STEPS };
  #hasComments = false;

  constructor(board: Board) {
    super(board, { isLooking: true });
  }

  override goToMove(core: Core, moveNumber = 0): void {
    core.seekMove(moveNumber);
  }

  override click(point: Point | undefined): void {
    this.board.useTool("review", point);
  }

  sentence(): string {
    const isCounting = this.board.view.phase === "counting";
    const parts = isCounting ? this.countSentence() : this.#moveSentence();
    return this.board.join([...parts, this.estimateSentence()]);
  }

  override marks(): Spot[] {
    const { view } = this.board;
    const marked = markupOf(view).map(({ point }) => point);
    const letters = view.place.variations.flatMap(({ point }, index) =>
      point === undefined || marked.includes(point)
        ? []
        : spots([point], "text", "accent", variationLetter(index)),
    );
    return [...letters, ...super.marks()];
  }

  override enter(core: Core): void {
    this.#hasComments = core.hasComments();
  }

  /** The steps and the comment come first, so that they share a screen with the board. */
  override heading(): Piece {
    const { board } = this;
    const note = when(this.#hasComments || board.view.comment, () =>
      comment(board, board.view.comment, board.messages.button.noComment),
    );
    return html`${chooser(board)}${players(board)}${when(board.view.place.lastDepth > 0, () => this.#steps())}
      <slot name="comment">${note}</slot>`;
  }

  override panel(): Piece {
    const { board } = this;
    const advice = html`<slot name="advice"></slot>`;
    const table = extras?.countTable(this.ending);
    return board.view.phase === "counting"
      ? html`${this.countButtons()}${table}${advice}`
      : html`${advice}${this.#otherButtons()}${table}`;
  }

  #moveSentence(): Part[] {
    const { board } = this;
    const { moveNumber, place, outcome, turn } = board.view;
    const say = board.messages.move;
    const where = moveNumber > 0 ? say.numbered(moveNumber) : place.lastDepth > 0 && say.beginning;
    const next = outcome ? result(board) : [say.turn(turn)];
    return [where, ...latestMove(board), ...next, !place.isOnMainLine && say.variation];
  }

  #steps(): Piece {
    const { board } = this;
    const { place, moveNumber } = board.view;
    const seek = (event: Event): void => {
      const depth = (event.target as HTMLInputElement).valueAsNumber;
      board.navigate((core) => core.seek(depth));
    };
    return html`<input
      type="range" part="slider" min="0" max=${place.lastDepth} .value=${place.depth}
      aria-label=${board.messages.button.slider} aria-valuetext=${moveNumber} @input=${seek}
    ><div class="row steps" part="controls">${stepButtons(board)}</div>`;
  }

  #otherButtons(): Piece {
    const { board } = this;
    const say = board.messages.button;
    const variations = board.view.place.variations.map(({ node }, index) => {
      const letter = variationLetter(index);
      const go = (): void => board.navigate((core) => core.goToNode(node));
      return button(say.variation(letter), go, { icon: letter });
    });
    const { nextCommentDepth } = board.view.place;
    const toComment = (): void => board.navigate((core) => core.seek(nextCommentDepth ?? 0));
    const nextComment = when(nextCommentDepth, () =>
      button(say.nextComment, toComment, { icon: NEXT_COMMENT_ICON }),
    );
    const count = button(say.count, () => board.commit((core) => core.countHere()));
    return row([
      this.estimateButton(),
      when(!board.view.count, () => count),
      ...variations,
      nextComment,
    ]);
  }
}
