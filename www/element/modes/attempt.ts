// A pupil's tries at the page on the board. The record settles what it can, and the judge the rest.

import { type Asking, askingOf } from "../../api/asking.ts";
import type { Answer } from "../../api/exercise.ts";
import type { Core, Point } from "../../generated/board.js";
import type { Description, LetteredMove, Verdict } from "../../generated/exercise.js";
import type { Board } from "../board.ts";
import { type Judge, judge, loadJudge } from "../judge.ts";
import { LinePlayer } from "../line-player.ts";
import { delay, type Work } from "../work.ts";

const REPLY_MILLISECONDS = 400;
const UNNOTICED_MILLISECONDS = 400;
const SOLUTION_STEP_MILLISECONDS = 800;

export type Happening = "right" | "missed" | "hinted" | "shown";

export class Attempt {
  readonly player: LinePlayer;
  asks: Asking | "move" | "nothing" = "nothing";
  mayPass = false;
  /** There is none until the judge has loaded. */
  description: Description | undefined;
  /** On the latest answer. One that the record gave has a ruling alone. */
  verdict: (Pick<Verdict, "ruling"> & Partial<Verdict>) | undefined;
  hasMissed = false;
  isShowingSolution = false;
  chosen: Point[] = [];
  hint: { point: Point | undefined } | undefined;
  /** The node at which the latest answer was given. */
  since = 0;

  /** The page as it was posed, with no try in it. */
  #sgf = "";
  #asking: Work<unknown> | undefined;
  #grace: Work<void> | undefined;

  constructor(
    private readonly board: Board,
    private readonly onHappening: (what: Happening, answer?: Answer) => void,
  ) {
    this.player = new LinePlayer(board);
  }

  /** The moves to choose from, on a page that allows no others. */
  get letters(): LetteredMove[] {
    return this.description?.letters ?? [];
  }

  /** Whether it asks for a move anywhere on the board. */
  get isFreeMove(): boolean {
    return this.asks === "move" && this.letters.length === 0;
  }

  get isJudging(): boolean {
    return this.#asking?.isRunning === true && !this.#asking.wasStopped;
  }

  /** Whether it has been judging for long enough to say so. */
  get isThinking(): boolean {
    return this.isJudging && this.#grace?.isRunning === false;
  }

  get lacksJudge(): boolean {
    return this.#asking?.hasFailed === true;
  }

  /** Whether an answer would be taken now. */
  get isOpen(): boolean {
    const isOver = this.isShowingSolution || this.verdict?.ruling === "right";
    return (
      this.hasMissed ||
      !(isOver || this.isJudging || this.player.isPlaying || this.asks === "nothing")
    );
  }

  begin(core: Core): void {
    this.end();
    core.restartProblem();
    const goal = core.goal();
    const byMoves = core.stage() === "no-answer" ? "nothing" : "move";
    this.asks = askingOf(core) ?? byMoves;
    this.mayPass = core.mayPass();
    this.since = core.nodeId();
    this.#sgf = goal ? core.sgf() : "";
    this.description = goal ? judge?.describe(this.#sgf) : undefined;
    if (this.asks === "move") {
      this.player.play(this.#replies(), REPLY_MILLISECONDS);
    }
  }

  end(): void {
    this.#asking?.stop();
    this.#asking = undefined;
    this.player.stop();
    Object.assign(this, { verdict: undefined, hint: undefined, chosen: [] });
    this.hasMissed = false;
    this.isShowingSolution = false;
  }

  /** Goes on with whatever a board that was out of the page could not do. */
  resume(): void {
    this.player.resume();
    const isPlainMove = this.asks === "move" && this.board.core.goal() !== "choose";
    const needsDescription = !isPlainMove && this.#sgf && !this.description;
    if (needsDescription && !this.isJudging) {
      this.#ask(async () => undefined);
    } else if (this.#asking?.wasStopped && this.board.view.place.node !== this.since) {
      this.#judgeMove();
    }
  }

  startOver(): void {
    this.board.commit((core) => this.begin(core));
    this.board.restart();
  }

  /** Goes back to before a wrong answer. The good moves that led there stay, and so do chosen points. */
  takeBackMiss(): void {
    if (this.hasMissed) {
      // The page hears of a miss once its reply has been played.
      if (!this.verdict) {
        this.player.finish();
      }
      const { chosen } = this;
      this.end();
      this.chosen = chosen;
      this.board.commit((core) => core.takeBackTo(this.since));
    }
  }

  /** With no point, it is a pass. */
  choose(point: Point | undefined): void {
    const { board } = this;
    this.takeBackMiss();
    if (this.player.isPlaying && !this.isShowingSolution) {
      this.player.finish();
    } else if (this.isOpen && this.asks === "move") {
      this.#tryMove(point);
    } else if (!this.description) {
      this.resume();
    } else if (this.isOpen && this.asks === "tap" && point !== undefined) {
      this.chosen = judge?.afterTap(this.#sgf, Uint16Array.from(this.chosen), point) ?? [];
      board.commit();
    }
  }

  submit(answer: Answer): void {
    if (!this.isJudging) {
      const ask = ({ judge }: Judge, signal: AbortSignal): Promise<Verdict> =>
        judge(this.#sgf, answer, signal);
      this.#ask(ask, (verdict) => this.#conclude(answer, verdict));
    }
  }

  showHint(): void {
    if (this.isJudging) {
      return;
    }
    this.takeBackMiss();
    this.player.finish();
    this.onHappening("hinted");
    const { core } = this.board;
    const show = (moves: (Point | undefined)[] = []): void => {
      this.hint = moves.length > 0 ? { point: moves[0] } : undefined;
      this.board.commit();
    };
    const stored = core.rightMove();
    if (stored !== undefined) {
      show([stored < 0 ? undefined : stored]);
    } else if (this.#sgf) {
      const moves = core.triedMoves();
      this.#ask(({ hint }, signal) => hint(this.#sgf, moves, signal), show);
    }
  }

  showSolution(): void {
    const { board } = this;
    this.startOver();
    this.player.stop();
    this.isShowingSolution = true;
    this.onHappening("shown");
    if (this.asks === "move" && board.core.isOnRightLine()) {
      this.player.play(this.#storedSolution(), SOLUTION_STEP_MILLISECONDS);
      board.commit();
    } else {
      this.#ask(
        ({ solution }, signal) => solution(this.#sgf, signal),
        (verdict) => this.#playOut(verdict),
      );
    }
  }

  /** Plays the moves of an explanation. */
  watch(): void {
    this.startOver();
    this.#playOut({
      ruling: "open",
      line: this.description?.moves,
      marks: this.description?.figure,
    });
  }

  /** Plays the moves that show why a right answer works. */
  prove(): void {
    this.#playOut({ ...this.verdict, ruling: "right", line: this.verdict?.proof, proof: [] });
  }

  #tryMove(point: Point | undefined): void {
    const { board } = this;
    const before = board.view.place.node;
    const isLettered = this.letters.length > 0 && point !== undefined;
    const meant = isLettered ? judge?.letterAt(this.#sgf, point) : point;
    if ((meant !== undefined || !isLettered) && board.useTool("solve", meant)) {
      this.end();
      this.since = before;
      this.#judgeMove();
    }
  }

  #judgeMove(): void {
    const { core } = this.board;
    const answer = { moves: [...core.triedMoves()] };
    if (core.isOnRightLine()) {
      this.#followRecord(() => ({ ruling: core.stage() === "solved" ? "right" : "open" }));
    } else if (this.#sgf) {
      this.submit(answer);
    } else {
      this.#conclude(answer, undefined);
    }
  }

  #conclude(answer: Answer, verdict: Verdict | undefined): void {
    const ruling = verdict?.ruling ?? "not-given";
    this.hasMissed = ruling === "wrong" || ruling === "not-given";
    if (this.hasMissed) {
      this.onHappening("missed", answer);
    }
    if (ruling === "not-given") {
      this.#followRecord(() => verdict ?? { ruling });
    } else {
      this.#announce(verdict);
      this.#playOut(this.verdict);
    }
  }

  /** The record's reply comes first, and then the verdict. */
  #followRecord(verdict: () => Attempt["verdict"]): void {
    const replies = this.asks === "move" ? this.#replies() : [];
    this.player.play(replies, REPLY_MILLISECONDS, () => this.#announce(verdict()));
    this.board.update();
  }

  #announce(verdict: Attempt["verdict"]): void {
    const { board } = this;
    this.verdict = verdict;
    board.commit();
    if (verdict?.ruling === "right") {
      this.onHappening("right");
    }
    if (verdict?.ruling !== "open") {
      board.emit(this.hasMissed ? "tengen-failed" : "tengen-solved", {
        moveNumber: board.view.moveNumber,
      });
    }
  }

  #playOut(verdict: Attempt["verdict"]): void {
    this.verdict = verdict;
    this.player.playMoves(verdict?.line ?? [], "follow");
    this.board.commit();
  }

  *#replies(): Iterable<() => void> {
    const { board } = this;
    while (board.core.stage() === "reply") {
      yield () => {
        board.commit((core) => core.reply());
        board.reportMove();
      };
    }
  }

  *#storedSolution(): Iterable<() => void> {
    const { board } = this;
    const goesOn = (stage: string): boolean =>
      stage === "reply" || (stage === "open" && board.core.rightMove() !== undefined);
    while (goesOn(board.core.stage())) {
      yield () => {
        if (board.core.stage() === "open") {
          this.since = board.core.nodeId();
        }
        board.commit((core) => core.advanceSolution());
      };
    }
  }

  /** `onEnd` gets nothing if the judge did not load. */
  #ask<T>(
    question: (judge: Judge, signal: AbortSignal) => Promise<T>,
    onEnd?: (answer?: T) => void,
  ): void {
    const { board } = this;
    const task = async (signal: AbortSignal): Promise<T> => {
      const loaded = await loadJudge(board.state.settings.language);
      signal.throwIfAborted();
      this.description ??= loaded.describe(this.#sgf);
      return question(loaded, signal);
    };
    this.#asking = board.startWork("position", task, ({ result }) => onEnd?.(result));
    this.#grace = board.startWork("position", () => delay(UNNOTICED_MILLISECONDS));
    board.update();
  }
}
