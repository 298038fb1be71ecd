// A pupil at one page, in the course, in a set or in practice.

import { html } from "lit-html";
import type { Answer } from "../../api/exercise.ts";
import { type Happening, type Part, ProblemController } from "../../element/host.ts";
import type { Point } from "../../generated/board.js";
import type { LetteredMove } from "../../generated/exercise.js";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import type { Attempt } from "../library/progress/attempts.ts";
import type { App } from "../shell/app.ts";
import { askedOf } from "./wording.ts";

/** What the screen round a page supplies. */
export interface Asker {
  /** In the user's language as it is now. */
  words(): { question: string; praise?: string };
  /** What is said of a lettered move, where the page itself has no words. */
  remarkOn?(letter: LetteredMove): string | undefined;
  readonly attempt?: Attempt;
  record?(attempt: Attempt): void;
  onMiss?(): void;
  /** The way on. It is the main action once the page is done with. */
  onward(isPrimary: boolean): Piece;
}

export class Answering extends ProblemController {
  #wasLastOnButton = false;
  #owesFocus = false;

  constructor(
    protected readonly app: App,
    protected readonly asker: Asker,
  ) {
    super(app.board);
  }

  override click(point: Point | undefined): void {
    this.#wasLastOnButton = false;
    super.click(point);
  }

  override sentence(): string {
    const { attempt, asker } = this;
    const praise = this.tone() === "good" && asker.words().praise;
    const told = attempt.asks === "show" ? asker.words().question : super.sentence();
    const [first] = this.board.core.triedMoves();
    const chosen = attempt.verdict || attempt.isShowingSolution ? first : undefined;
    const letter = attempt.letters.find(({ point }) => point === chosen);
    const remark = letter && asker.remarkOn?.(letter);
    return [this.board.join([told, praise, remark]), this.storedRemarks()]
      .filter(Boolean)
      .join("\n");
  }

  override panel(): Piece {
    return undefined;
  }

  /** The buttons, and the question while something else stands in its place. */
  slots(): Piece {
    const { question } = this.asker.words();
    const isHidden = this.board.state.refusal || !this.sentence().includes(question);
    const isBusy = this.attempt.isJudging;
    const onClick = (): void => {
      this.#wasLastOnButton = true;
      focusOnNextControl(this.app);
    };
    if (this.#owesFocus && !isBusy) {
      this.#owesFocus = false;
      focusOnNextControl(this.app);
    }
    return html`<div slot="controls" class="lesson-controls" aria-busy=${isBusy} @click=${onClick}>
        ${row(this.attempt.asks === "show" ? this.#watching() : this.buttons())}
      </div>
      ${when(isHidden && this.tone() !== "good", () => html`<p slot="bottom" class="quiet">${question}</p>`)}`;
  }

  /** Whether the next thing to do is done on the board. */
  get isBoardsTurn(): boolean {
    const { isOpen, isJudging, asks, player, verdict } = this.attempt;
    const goesOn =
      isOpen || ((isJudging || player.isPlaying) && (verdict?.ruling ?? "open") === "open");
    return goesOn && !this.attempt.isShowingSolution && (asks === "move" || asks === "tap");
  }

  protected override task(): Part {
    const { question } = this.asker.words();
    return question ? askedOf(this.app, this.board.core, question) : super.task();
  }

  protected buttons(): Piece[] {
    const { attempt, board, asker } = this;
    const isOver = attempt.verdict?.ruling === "right" || attempt.isShowingSolution;
    const hasFailed = this.tone() === "bad";
    const again = (): void => attempt.startOver();
    const retry = button(board.messages.button.tryAgain, again, { isPrimary: hasFailed });
    const solution = button(this.app.words.sets.showAnswer, () => attempt.showSolution());
    const first = isOver || hasFailed ? retry : html`${this.answerButtons()}${this.hintButton()}`;
    return [first, this.proofButton() ?? solution, asker.onward(isOver)];
  }

  protected proofButton(): Piece {
    const { attempt } = this;
    const hasProof = this.tone() === "good" && attempt.verdict?.proof?.length;
    return hasProof ? button(this.app.words.learn.why, () => attempt.prove()) : undefined;
  }

  /** The first thing that settles a problem stands, and so does the first wrong answer. */
  protected override onHappening(what: Happening, answer?: Answer): void {
    const before = this.asker.attempt;
    const solved = before ? "later" : "right";
    const outcome = what === "right" ? solved : what === "shown" ? what : "skipped";
    if (!before || before.outcome === "skipped") {
      this.asker.record?.({ outcome, wrong: before?.wrong ?? answer });
    }
    if (what === "missed") {
      this.asker.onMiss?.();
    }
    this.#owesFocus ||= this.#wasLastOnButton || this.board.state.pointer.kind === "keyboard";
  }

  /** An explanation plays its moves on request, since the pupil must first read it. */
  #watching(): Piece[] {
    const { attempt } = this;
    const say = this.app.words.learn;
    const watch = (): void => attempt.watch();
    const hasMoves = attempt.description?.moves.length;
    return hasMoves && !attempt.verdict
      ? [undefined, button(say.watch, watch, { isPrimary: true })]
      : [when(hasMoves, () => button(say.replay, watch)), this.asker.onward(true)];
  }
}

/** Takes the focus to whatever is to be used next, once that has been drawn. */
export function focusOnNextControl({ board, element }: App): void {
  board.update();
  queueMicrotask(() => {
    const { controller } = board;
    const first = (selector: string): HTMLElement | null =>
      element.querySelector(`.lesson-controls ${selector}`);
    const isBoardsTurn = controller instanceof Answering && controller.isBoardsTurn;
    const control = isBoardsTurn ? element : (first(".primary") ?? first("button"));
    (control ?? element).focus({ preventScroll: true });
  });
}
