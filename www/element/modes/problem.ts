import { html } from "lit-html";
import type { ReadonlyCore } from "../../api/core.ts";
import type { Color, Core, Point, Verdict, View } from "../../generated/board.js";
import { button, type Piece, row } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import { type Spot, spots } from "../canvas/scene.ts";
import { Controller, type Layer } from "../controller.ts";
import { latestMove } from "../narration.ts";
import { comment } from "../panel/comment.ts";
import type { Settings } from "../settings.ts";
import { delay } from "../work.ts";

const REPLY_MILLISECONDS = 400;
const SOLUTION_STEP_MILLISECONDS = 800;

/** A question whose answers are in the record: the opponent's replies, the hint and the solution. */
export class ProblemController extends Controller {
  readonly mode = "problem";
  protected verdict: Verdict = "open";
  protected isShowingSolution = false;
  #hint: Point | undefined;

  constructor(protected readonly board: Board) {
    super();
  }

  override enter(core: Core): void {
    core.restartProblem();
    this.isShowingSolution = false;
  }

  override goToMove(core: Core): void {
    this.enter(core);
  }

  override onPosition(): void {
    const { board } = this;
    this.#hint = undefined;
    this.verdict = board.core.verdict();
    const isReplyDue = this.verdict === "reply";
    const goesOn = (): boolean => this.verdict === "open" && board.core.hasRightMove();
    if (this.isShowingSolution && (isReplyDue || goesOn())) {
      this.#after(SOLUTION_STEP_MILLISECONDS, () => board.commit((core) => core.advanceSolution()));
    } else if (isReplyDue) {
      this.#after(REPLY_MILLISECONDS, () => {
        board.commit((core) => core.reply());
        board.reportMove();
        this.#reportVerdict();
      });
    }
  }

  override click(point: Point | undefined): void {
    if (this.nextStone && this.board.useTool("solve", point)) {
      this.#reportVerdict();
    }
  }

  override view(core: ReadonlyCore, { numberedMoves }: Settings): View {
    return core.viewWithSetup(this.isShowingSolution ? core.moveNumber() : numberedMoves, false);
  }

  override get nextStone(): Color | undefined {
    const isOpen = this.verdict === "open" && !this.isShowingSolution;
    return isOpen ? this.board.core.sideToSolve() : undefined;
  }

  override get hides(): Layer[] {
    return ["count", "aids"];
  }

  sentence(): string {
    const { board } = this;
    const { problem: say, hint, move } = board.messages;
    const { lastMove } = board.view;
    const solver = board.core.sideToSolve();
    const [last] = latestMove(board);
    if (this.#hint !== undefined) {
      return hint.move(board.name(this.#hint));
    }
    const task = board.core.question() ? move.turn(solver) : say.open(solver);
    const parts: Record<Verdict, Part[]> = {
      open: lastMove ? [last, say.goOn(solver)] : [task],
      reply: [last],
      solved: [say.solved],
      failed: [lastMove?.color !== solver && last, say.failed],
      "no-answer": [say.noAnswer],
    };
    return board.join(this.isShowingSolution ? [say.showing, last] : parts[this.verdict]);
  }

  override tone(): "good" | "bad" | undefined {
    const tones: Partial<Record<Verdict, "good" | "bad">> = { solved: "good", failed: "bad" };
    return this.isShowingSolution ? undefined : tones[this.verdict];
  }

  override marks(): Spot[] {
    return spots(this.#hint === undefined ? [] : [this.#hint], "dashed-ring", "accent");
  }

  override panel(): Piece {
    const { board } = this;
    const say = board.messages.button;
    const buttons = row([
      button(say.tryAgain, () => this.startOver(false), {
        isPrimary: this.verdict === "failed",
        isDisabled: board.view.moveNumber === 0 && !this.isShowingSolution,
      }),
      button(say.hint, () => this.showHint(), { isDisabled: !this.nextStone }),
      button(say.solution, () => this.startOver(true), {
        isDisabled: this.verdict === "no-answer",
      }),
    ]);
    const question = board.core.question();
    const note = comment(board, board.core.remarks() || question);
    return question ? html`${note}${buttons}` : html`${buttons}${note}`;
  }

  protected showHint(): void {
    this.#hint = this.board.core.hint();
    this.board.commit();
  }

  protected startOver(showsSolution: boolean): void {
    this.board.commit((core) => this.enter(core));
    this.isShowingSolution = showsSolution;
    this.board.restart();
  }

  #reportVerdict(): void {
    if (this.verdict === "solved" || this.verdict === "failed") {
      this.board.emit(`tengen-${this.verdict}`, { moveNumber: this.board.view.moveNumber });
    }
  }

  #after(milliseconds: number, action: () => void): void {
    this.board.startWork("position", () => delay(milliseconds), action);
  }
}
