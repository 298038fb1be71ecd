import { onDemand } from "../../api/modules.ts";
import type { View } from "../../generated/board.js";
import { button, type Piece } from "../../ui/controls.ts";
import type { Tutor } from "../review/index.ts";
import type { Work } from "../work.ts";
import { ReviewController } from "./review.ts";

const loadTutor = onDemand(() => import("../review/index.ts"));

/** A review in somebody's page, whose analysis the page or its reader can switch on. */
export class EmbeddedReviewController extends ReviewController {
  #fetching: Work<unknown> | undefined;
  /** As the attribute last was, so that a reader's own choice stands until it changes. */
  #wasAsked = false;

  override onView(view: View): void {
    super.onView(view);
    const { hasAnalysis } = this.board.state.settings;
    if (hasAnalysis !== this.#wasAsked || this.#fetching?.wasStopped) {
      const isOn = hasAnalysis === this.#wasAsked || hasAnalysis;
      this.#wasAsked = hasAnalysis;
      this.#switch(isOn);
    }
  }

  override sentence(): string {
    return this.#fetching?.hasFailed ? this.board.engineFailure : super.sentence();
  }

  /** Beside the steps, the switch adds no row, and is there during a count too. */
  protected override steps(): Piece[] {
    return [...super.steps(), this.#switchButton()];
  }

  protected override lesserButtons(): Piece[] {
    const hasSteps = this.board.view.place.lastDepth > 0;
    return [hasSteps ? undefined : this.#switchButton(), ...super.lesserButtons()];
  }

  #switchButton(): Piece {
    const toggle = (): void => {
      this.#switch(!this.tutor);
      this.board.commit();
    };
    const look = { isPressed: this.tutor !== undefined };
    return button(this.board.messages.button.explain, toggle, look);
  }

  #switch(isOn: boolean): void {
    const { board } = this;
    this.#fetching?.stop();
    this.tutor?.topic.stop();
    this.tutor = undefined;
    const fetchTutor = async (): Promise<Tutor> => {
      const part = await loadTutor();
      await part.prepareTutor(board);
      return new part.Tutor(board);
    };
    this.#fetching = isOn
      ? board.startWork("record", fetchTutor, ({ result }) => {
          this.tutor = result;
          board.restart();
        })
      : undefined;
  }
}
