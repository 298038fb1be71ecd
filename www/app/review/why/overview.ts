import type { Color } from "../../../api/types.ts";
import { ARROW_STEPS, Controller, type Layer, PAGING_STEPS } from "../../../element/host.ts";
import { winnerOf } from "../../library/document.ts";
import type { App } from "../../shell/app.ts";
import { leadSentence } from "../mistakes/words.ts";
import type { Analysis } from "./analysis.ts";

export interface Subject {
  readonly analysis: Analysis;
  /** Whose mistakes are shown. */
  readonly side: Color;
  readonly moves: number;
}

const { ArrowLeft, ArrowRight } = ARROW_STEPS;

/** Stepping through the line that is being explained. Clicks only point. */
export class LineController extends Controller {
  readonly mode = "review";
  // Up and down would change to another line.
  override readonly stepKeys = { ...PAGING_STEPS, ArrowLeft, ArrowRight };

  constructor(
    private readonly app: App,
    private readonly subject: Subject,
  ) {
    super();
  }

  override click(): void {
    this.app.board.update();
  }

  override get clicks(): Controller["clicks"] {
    return "pick";
  }

  override get hides(): Layer[] {
    return ["aids"];
  }

  /** A count is exact, so it replaces the estimate. Capture Go has no lead in points. */
  private standing(): string {
    const { app } = this;
    const { moveNumber, outcome, captureTarget } = app.board.view;
    if (captureTarget || outcome?.by === "count") {
      return outcome ? app.board.messages.ending.result(outcome) : "";
    }
    return leadSentence(app, moveNumber, this.subject.analysis.leads[moveNumber] ?? 0);
  }

  sentence(): string {
    const { app } = this;
    const { analysis, side, moves } = this.subject;
    const say = app.words.why;
    if (analysis.work?.hasFailed) {
      return analysis.isTooLong ? say.tooLong : app.board.engineFailure;
    }
    if (analysis.work?.isRunning || moves === 0) {
      return moves === 0 ? say.noMoves : say.working;
    }
    const count = analysis.mistakesOf(side).length;
    const hasLost = (winnerOf(app.board.game) ?? side) !== side;
    return app.board.join([
      this.standing(),
      ...(count > 0 ? [say.choose(count, side)] : [say.clean(side), hasLost && say.cleanLoss]),
    ]);
  }
}
