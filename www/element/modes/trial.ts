import type { Color, Point, View } from "../../generated/board.js";
import { button, type Piece, row } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import { Controller } from "../controller.ts";
import { latestMove, nextMove } from "../narration.ts";
import { passButton, undoAndRedo } from "../panel/buttons.ts";

/** "Play it out": moves on a copy of a position that is being counted. */
export class TrialController extends Controller {
  readonly mode = "play";

  constructor(private readonly board: Board) {
    super();
  }

  override onPosition({ phase }: View): void {
    if (phase !== "playing") {
      this.board.endTrial();
    }
  }

  override click(point: Point | undefined): void {
    this.board.useTool("play", point);
  }

  override undo(): void {
    this.board.commit((core) => core.undo());
  }

  override redo(): void {
    this.board.commit((core) => core.redo());
  }

  override get nextStone(): Color {
    return this.board.view.turn;
  }

  sentence(): string {
    const { board } = this;
    const say = board.messages.ending;
    const goal = board.view.moveNumber === 0 && say.trialGoal;
    return board.join([say.trial, goal, ...latestMove(board), ...nextMove(board)]);
  }

  override panel(): Piece {
    const { board } = this;
    return row([
      button(board.messages.button.leaveTrial, () => board.endTrial(), { isPrimary: true }),
      passButton(board),
      ...undoAndRedo(board, board.view.moveNumber > 0, board.view.place.canPutBack),
    ]);
  }
}
