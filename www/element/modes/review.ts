import { html } from "lit-html";
import type { Core, Point, View } from "../../generated/board.js";
import { button, icon, type Piece, row, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import { type Scene, type Spot, spots } from "../canvas/scene.ts";
import { markupOf } from "../compose.ts";
import { extras } from "../extras.ts";
import { ARROW_STEPS, PAGING_STEPS } from "../keyboard.ts";
import { latestMove, result } from "../narration.ts";
import { stepButtons } from "../panel/buttons.ts";
import { chooser } from "../panel/chooser.ts";
import { comment } from "../panel/comment.ts";
import { players } from "../panel/players.ts";
import type { Tutor } from "../review/index.ts";
import { GameController } from "./game.ts";

const NEXT_COMMENT_ICON = icon("M4 4h16v12H10l-4 4v-4H4zM8 10h8m-3-3 3 3-3 3");

function variationLetter(index: number): string {
  return String.fromCharCode("a".charCodeAt(0) + index);
}

/** Stepping through a record, counting it and trying lines. The game stays as it was played. */
export class ReviewController extends GameController {
  readonly mode = "review";
  override readonly stepKeys = { ...PAGING_STEPS, ...ARROW_STEPS };
  /** While the analysis is switched on. */
  protected tutor: Tutor | undefined;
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

  override onPosition(view: View): void {
    super.onPosition(view);
    this.tutor?.topic.onPosition();
  }

  override onView(view: View): void {
    super.onView(view);
    this.tutor?.topic.review.follow();
  }

  override leave(): void {
    this.tutor?.topic.stop();
  }

  /** A count or an estimate that was asked for has the board to itself. */
  protected get speaker(): Tutor | undefined {
    const isBusy = this.board.view.isCountRequested || this.estimator?.isShown;
    return isBusy ? undefined : this.tutor;
  }

  /** At the end of a counted game, only a card takes the place of the count. */
  get #isCounting(): boolean {
    return this.board.view.phase === "counting" && !this.isCard;
  }

  override get isCard(): boolean {
    return this.speaker?.isCard ?? false;
  }

  override headline(): string | undefined {
    return this.speaker?.headline();
  }

  sentence(): string {
    const usual = this.#isCounting ? this.countSentence() : this.#moveSentence();
    return this.board.join([...(this.speaker?.sentence(usual) ?? usual), this.estimateSentence()]);
  }

  override loading(): number | undefined {
    return this.tutor?.topic.candidates.work?.unfinishedShare ?? super.loading();
  }

  override shading(): Spot[] | undefined {
    return this.speaker?.shading() ?? super.shading();
  }

  override restage(scene: Scene): Scene {
    return this.speaker?.restage(scene) ?? scene;
  }

  override marks(): Spot[] {
    const { view } = this.board;
    const marked = markupOf(view).map(({ point }) => point);
    const letters = view.place.variations.flatMap(({ point }, index) =>
      point === undefined || marked.includes(point)
        ? []
        : spots([point], "text", "accent", variationLetter(index)),
    );
    return [...(this.isCard ? [] : letters), ...super.marks(), ...(this.speaker?.marks() ?? [])];
  }

  override enter(core: Core): void {
    this.#hasComments = core.hasComments();
  }

  /** The steps and the comment come first, so that they share a screen with the board. */
  override heading(): Piece {
    const { board } = this;
    const steps = html`${this.slider()}<div class="row steps" part="controls">${stepButtons(board)}</div>`;
    return html`${chooser(board)}${players(board)}${when(board.view.place.lastDepth > 0, () => steps)}
      ${this.comment()}${this.tutor?.moments()}`;
  }

  override panel(): Piece {
    const advice = html`<slot name="advice"></slot>`;
    if (this.#isCounting) {
      return html`${this.countButtons()}${advice}`;
    }
    return html`${advice}${this.speaker?.buttons()}${when(!this.isCard, () => this.#ownButtons())}`;
  }

  override footing(): Piece {
    return html`${this.speaker?.list()}${when(this.isCard, () => this.#ownButtons())}${extras?.countTable(this.ending)}`;
  }

  protected comment(): Piece {
    const { board } = this;
    const note = when(this.#hasComments || board.view.comment, () =>
      comment(board, board.view.comment, board.messages.button.noComment),
    );
    return html`<slot name="comment">${note}</slot>`;
  }

  protected lesserButtons(): Piece[] {
    const { board } = this;
    const count = button(board.messages.button.count, () =>
      board.commit((core) => core.countHere()),
    );
    return [this.estimateButton(), when(!board.view.count, () => count)];
  }

  #moveSentence(): Part[] {
    const { board } = this;
    const { moveNumber, place, outcome, turn } = board.view;
    const say = board.messages.move;
    const where = moveNumber > 0 ? say.numbered(moveNumber) : place.lastDepth > 0 && say.beginning;
    const next = outcome ? result(board) : [say.turn(turn)];
    return [where, ...latestMove(board), ...next, !place.isOnMainLine && say.variation];
  }

  protected slider(): Piece {
    const { board } = this;
    const { place, moveNumber } = board.view;
    const seek = (event: Event): void => {
      const depth = (event.target as HTMLInputElement).valueAsNumber;
      board.navigate((core) => core.seek(depth));
    };
    return (
      this.tutor?.graph() ??
      html`<input
      type="range" part="slider" min="0" max=${place.lastDepth} .value=${place.depth}
      aria-label=${board.messages.button.slider} aria-valuetext=${moveNumber} @input=${seek}
    >`
    );
  }

  #ownButtons(): Piece {
    const { board } = this;
    const say = board.messages.button;
    const variations = board.view.place.variations.map(({ node }, index) => {
      const letter = variationLetter(index);
      const go = (): void => board.navigate((core) => core.goToNode(node));
      return button(say.variation(letter), go, { icon: letter });
    });
    return row([...this.lesserButtons(), ...variations, ...this.jumps()]);
  }

  protected jumps(): Piece[] {
    const { board } = this;
    const { nextCommentDepth } = board.view.place;
    const toComment = (): void => board.navigate((core) => core.seek(nextCommentDepth ?? 0));
    const look = { icon: NEXT_COMMENT_ICON };
    return [
      when(nextCommentDepth, () => button(board.messages.button.nextComment, toComment, look)),
    ];
  }
}
