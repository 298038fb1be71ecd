import { html } from "lit-html";
import { onDemand } from "../../api/modules.ts";
import type { View } from "../../generated/board.js";
import { button, icon, type Piece, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import { bar } from "../panel/bar.ts";
import { downloadButton, occasion } from "../panel/record.ts";
import { treeStyles, variationTree } from "../panel/tree.ts";
import type { Tutor } from "../review/index.ts";
import type { Work } from "../work.ts";
import { ReviewController } from "./review.ts";

const loadTutor = onDemand(() => import("../review/index.ts"));

const EXPLAIN_ICON = icon("M4 19V5M4 19h16M7 14l4-5 3 3 5-6");
const DOWNLOAD_ICON = icon("M12 4v11m-5-5 5 5 5-5M5 20h14");
const NEXT_FORK_ICON = icon("M3 8h17m-3-3 3 3-3 3M7 8l6 9h7");

/** A review in somebody's page, whose analysis the page or its reader can switch on. */
export class EmbeddedReviewController extends ReviewController {
  #fetching: Work<unknown> | undefined;
  /** As the attribute last was, so that a reader's own choice stands until it changes. */
  #wasAsked = false;
  #forks: number[] = [];

  constructor(board: Board) {
    super(board);
    board.host.addStyles(treeStyles);
  }

  override onView(view: View): void {
    super.onView(view);
    this.#forks = [...this.board.core.forkDepths()];
    const { hasAnalysis } = this.board.state.settings;
    if (hasAnalysis !== this.#wasAsked || this.#fetching?.wasStopped) {
      const isOn = hasAnalysis === this.#wasAsked || hasAnalysis;
      this.#wasAsked = hasAnalysis;
      this.#switch(isOn);
    }
  }

  override sentence(): string {
    const { board } = this;
    const isCutOff = board.game.warnings.some(({ code }) => code === "cut-off");
    const damage = isCutOff && board.view.place.isAtGameEnd && board.messages.move.cutOff;
    return this.#fetching?.hasFailed ? board.engineFailure : board.join([super.sentence(), damage]);
  }

  override heading(): Piece {
    return html`${occasion(this.board)}${super.heading()}`;
  }

  override panel(): Piece {
    const tree = (): Piece => variationTree(this.board);
    return html`${when(this.#forks.length > 0 && !this.tutor, tree)}${super.panel()}`;
  }

  override bar(): Piece {
    const { board } = this;
    const tools: Piece[] = [this.#switchButton(), downloadButton(board, DOWNLOAD_ICON)];
    return bar(board, tools, super.lesserButtons());
  }

  protected override lesserButtons(): Piece[] {
    return [];
  }

  protected override jumps(): Piece[] {
    const { board } = this;
    const depth = this.#forks.find((each) => each > board.view.place.depth);
    const toFork = (): void => board.navigate((core) => core.seek(depth ?? 0));
    const look = { icon: NEXT_FORK_ICON };
    return [
      ...super.jumps(),
      when(depth, () => button(board.messages.button.nextFork, toFork, look)),
    ];
  }

  #switchButton(): Piece {
    const toggle = (): void => {
      this.#switch(!this.tutor);
      this.board.commit();
    };
    const look = { symbol: EXPLAIN_ICON, isPressed: this.tutor !== undefined };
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
