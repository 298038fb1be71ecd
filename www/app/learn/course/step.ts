import type { Layer, Part } from "../../../element/host.ts";
import type { Point } from "../../../generated/board.js";
import { button, type Piece } from "../../../ui/controls.ts";
import { Answering } from "../../sets/answering.ts";

/** A page of the course. A beginner gets gentler words, fewer buttons, and keeps the good moves so far. */
export class LessonStep extends Answering {
  /** The boards are small, so a tap needs no preview. */
  override get clicks(): "pick" {
    return "pick";
  }

  /** The highlight and the shading could give an answer away. */
  override get hides(): Layer[] {
    return ["overlays", "aids", "count"];
  }

  override get isBoardsTurn(): boolean {
    return super.isBoardsTurn && !this.attempt.hasMissed;
  }

  protected override task(): Part {
    return this.asker.words().question;
  }

  protected override lead(isRight: boolean): string {
    return this.app.words.learn[isRight ? "right" : "wrong"];
  }

  protected override hintSentence(point: Point | undefined): string {
    return this.app.words.learn.hintAt(point === undefined ? "pass" : this.board.name(point));
  }

  protected override buttons(): Piece[] {
    const { attempt, board } = this;
    const retry = (): void => {
      attempt.takeBackMiss();
      attempt.chosen = [];
      board.commit();
    };
    if (this.tone() === "good") {
      return [this.proofButton(), this.asker.onward(true)];
    }
    return attempt.hasMissed || board.state.refusal
      ? [this.hintButton(false), button(this.app.words.learn.retry, retry, { isPrimary: true })]
      : [this.hintButton(false), ...this.answerButtons()];
  }
}
