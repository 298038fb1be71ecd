import type { ReadonlyCore } from "../../../api/core.ts";
import { Controller, type Layer, latestMove } from "../../../element/host.ts";
import type { Core, View } from "../../../generated/board.js";
import { button, type Piece, row, when } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import { commentaryOn, type Problem, themeIntroduction } from "./problems.ts";

/** A theme's worked example, which the learner steps through before anything is asked. */
export class Example extends Controller {
  readonly mode = "problem";
  /** The nodes that it passes through, from its start. */
  #stops: number[] = [];

  constructor(
    private readonly app: App,
    private readonly problem: Problem,
    private readonly onward: (isPrimary: boolean) => Piece,
    private readonly onWatched: () => void,
  ) {
    super();
  }

  override enter(core: Core): void {
    core.seek(0);
    const [right = [], ...wrong] = core.answerLines().map(({ moves }) => moves);
    // The idea of a choice lies as much in the moves that tempt.
    const tempting = core.goal() === "choose" ? wrong.flatMap((line) => line.slice(0, 1)) : [];
    this.#stops = [core.nodeId(), ...[...tempting, ...right].map(({ node }) => node)];
  }

  get #nextStop(): number | undefined {
    return this.#stops[this.#stops.indexOf(this.app.board.view.place.node) + 1];
  }

  override onPosition(): void {
    if (this.#nextStop === undefined) {
      this.onWatched();
    }
  }

  /** A tap on the board does what the main button does. */
  override click(): void {
    const next = this.#nextStop;
    this.app.board.navigate((core) => next !== undefined && core.goToNode(next));
  }

  override get clicks(): Controller["clicks"] {
    return "pick";
  }

  override view(core: ReadonlyCore): View {
    return core.viewWithSetup(core.moveNumber(), false);
  }

  override get hides(): Layer[] {
    return ["count", "aids"];
  }

  sentence(): string {
    const { app } = this;
    const { board } = app;
    if (board.view.place.depth === 0) {
      return themeIntroduction(app, this.problem.theme);
    }
    const say = app.words.practice;
    const isChoice = board.core.goal() === "choose";
    const lead = isChoice && (board.core.isOnRightLine() ? say.best : say.tempting);
    return board.join([lead, commentaryOn(app, board.core)]) || board.join(latestMove(board));
  }

  override panel(): Piece {
    const { board } = this.app;
    const say = this.app.words.practice;
    const { depth } = board.view.place;
    const again = button(this.app.words.learn.replay, () => board.navigate((core) => core.seek(0)));
    const next = button(say.nextMove, () => this.click(), { isPrimary: true });
    return row([
      when(depth > 0, () => again),
      this.#nextStop === undefined ? this.onward(true) : next,
    ]);
  }
}
