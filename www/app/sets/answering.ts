// A pupil at one problem, in a set or in practice.

import { html } from "lit-html";
import type { ReadonlyCore } from "../../api/core.ts";
import { ProblemController } from "../../element/host.ts";
import type { Point } from "../../generated/board.js";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import type { Attempt } from "../library/progress/attempts.ts";
import type { App } from "../shell/app.ts";

/** What the screen round a problem supplies. */
export interface Asker {
  question(): string;
  readonly attempt: Attempt | undefined;
  record(attempt: Attempt): void;
  /** The way on. It is the main action once the problem is done with. */
  onward(isPrimary: boolean): Piece;
}

const NAMES_THE_TURN = /\b(black|white) (to|plays|first)\b|[黑白黒][棋方]?[先番]/i;

/** The question, and who is to play unless it says so itself. */
export function askedOf({ board }: App, core: ReadonlyCore, question: string): string {
  const turn = !NAMES_THE_TURN.test(question) && board.messages.move.turn(core.sideToSolve());
  return board.join([turn, question]);
}

export class Answering extends ProblemController {
  constructor(
    private readonly app: App,
    private readonly asker: Asker,
  ) {
    super(app.board);
  }

  override onPosition(): void {
    super.onPosition();
    if (this.isShowingSolution) {
      this.#note("shown");
    } else if (this.verdict === "solved") {
      this.#note(this.asker.attempt ? "later" : "right");
    }
  }

  /** A wrong move counts before its reply comes, so that a quick reload does not undo it. */
  override click(point: Point | undefined): void {
    super.click(point);
    const wrong = this.isShowingSolution ? undefined : this.board.core.wrongMove();
    if (wrong) {
      this.#note("skipped", wrong);
    }
  }

  override sentence(): string {
    const { board } = this;
    const isAsking = board.view.moveNumber === 0 && this.marks().length === 0 && this.nextStone;
    const question = this.asker.question();
    if (isAsking && question) {
      return askedOf(this.app, board.core, question);
    }
    return [super.sentence(), board.core.remarks()].filter(Boolean).join("\n");
  }

  override panel(): Piece {
    const { board, asker } = this;
    const say = board.messages.button;
    const isOver = this.verdict === "solved" || this.isShowingSolution;
    const hasFailed = this.verdict === "failed" && !isOver;
    const retry = button(say.tryAgain, () => this.startOver(false), { isPrimary: hasFailed });
    const hint = button(say.hint, () => this.showHint(), { isDisabled: !this.nextStone });
    const solution = button(this.app.words.sets.showAnswer, () => this.startOver(true));
    const question = asker.question();
    return html`${row([isOver || hasFailed ? retry : hint, solution, asker.onward(isOver)])}
      ${when(!this.sentence().includes(question), () => html`<p class="quiet">${question}</p>`)}`;
  }

  protected override showHint(): void {
    this.#note("skipped");
    super.showHint();
  }

  /** The first thing that settles a problem stands, and so does the first wrong move. */
  #note(outcome: Attempt["outcome"], wrong?: Attempt["wrong"]): void {
    const before = this.asker.attempt;
    if (!before || before.outcome === "skipped") {
      this.asker.record({ outcome, wrong: before?.wrong ?? wrong });
    }
  }
}
