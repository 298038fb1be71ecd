import type { ReadonlyCore } from "../../../api/core.ts";
import { Controller, type Layer, stepButtons } from "../../../element/host.ts";
import type { Color, Point, View } from "../../../generated/board.js";
import { type Piece, row } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";

/** A page that asks nothing. The pupil can step through its moves, and try their own. */
export class Reading extends Controller {
  readonly mode = "problem";

  constructor(
    private readonly app: App,
    private readonly onward: (isPrimary: boolean) => Piece,
  ) {
    super();
  }

  override click(point: Point | undefined): void {
    this.app.board.useTool("review", point);
  }

  override view(core: ReadonlyCore): View {
    return core.viewWithSetup(core.moveNumber(), false);
  }

  override get nextStone(): Color {
    return this.app.board.view.turn;
  }

  override get hides(): Layer[] {
    return ["count", "aids"];
  }

  sentence(): string {
    return this.app.board.core.caption() || this.app.words.sets.justLook;
  }

  override panel(): Piece {
    const { board } = this.app;
    const steps = board.view.place.lastDepth > 0 ? stepButtons(board).slice(0, -1) : [];
    return row([...steps, this.onward(true)]);
  }
}
