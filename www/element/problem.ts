import type { Point, Verdict } from "../generated/board.js";
import type { Board } from "./board.ts";
import { delay, type Job } from "./job.ts";

const REPLY_MILLISECONDS = 400;
const SOLUTION_STEP_MILLISECONDS = 800;

/** What problem sites write in comments for their own programs. */
const KEYWORDS = /(RIGHT|CHOICE|FORCE|NOTTHIS)+\s*$|^(RIGHT|CHOICE|FORCE|NOTTHIS)+\W*/g;

/** Paces a problem: the opponent's replies, the hint and the solution. */
export class Problem {
  hint: Point | undefined;
  isShowingSolution = false;
  /** The comment on the first position, which stays on show during a try. */
  question = "";

  readonly #board: Board;
  readonly #job: Job;
  #verdict: Verdict | undefined;

  constructor(board: Board) {
    this.#board = board;
    this.#job = board.createJob();
  }

  get verdict(): Verdict {
    this.#board.catchUp();
    this.#verdict ??= this.#board.core.verdict();
    return this.#verdict;
  }

  get comment(): string {
    return this.#board.view.comment.replace(KEYWORDS, "").trim();
  }

  get isOpen(): boolean {
    return this.verdict === "open" && !this.isShowingSolution;
  }

  forgetPosition(): void {
    this.hint = undefined;
    this.#verdict = undefined;
  }

  keepUp(): void {
    const board = this.#board;
    if (board.settings.mode !== "problem" || this.#job.isRunning) {
      return;
    }
    const isUnderWay =
      this.verdict === "reply" || (this.verdict === "open" && this.#hasRightMove());
    if (this.isShowingSolution && isUnderWay) {
      this.#after(SOLUTION_STEP_MILLISECONDS, () => board.act((core) => core.advanceSolution()));
    } else if (this.verdict === "reply") {
      this.#after(REPLY_MILLISECONDS, () => {
        board.act((core) => core.reply());
        board.reportMove();
      });
    }
  }

  reportVerdict(): void {
    const { verdict } = this;
    if (verdict === "solved" || verdict === "failed") {
      this.#board.emit(`tengen-${verdict}`, { moveNumber: this.#board.view.moveNumber });
    }
  }

  retry(): void {
    this.isShowingSolution = false;
    this.#board.act((core) => core.restartProblem());
    this.#board.restart();
    this.question = this.comment;
  }

  showHint(): void {
    this.hint = this.#board.core.hint();
    this.#board.redraw();
  }

  showSolution(): void {
    this.retry();
    this.isShowingSolution = true;
  }

  #hasRightMove(): boolean {
    return this.#board.core.hasRightMove();
  }

  #after(milliseconds: number, action: () => void): void {
    void this.#job.start(() => delay(milliseconds), action);
  }
}
