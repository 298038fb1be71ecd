import type { Judgement, Point } from "../api/engine/index.ts";
import { adopt, coreOf, type Game } from "../api/game.ts";
import { loadEngine } from "../api/load-engine.ts";
import type { Board } from "./board.ts";
import { delay, type Job } from "./job.ts";

/** Before this share of the board holds stones, a game is not worth checking for its end. */
const LATE_GAME_FILL = 0.25;
/** Quick play and fast stepping start no work. */
const IDLE_MILLISECONDS = 250;

/** The engine's judgement of the position on a board, and the trial board. */
export class Ending {
  judgement: Judgement | undefined;
  showsEstimate = false;
  /** Another way of counting than the rule set's. */
  recount: "territory" | "area" | undefined;
  trial: Game | undefined;
  #gapsToClose: Point[] = [];

  readonly #board: Board;
  readonly #job: Job;

  constructor(board: Board) {
    this.#board = board;
    this.#job = board.createJob();
  }

  get isJudging(): boolean {
    return this.#job.isRunning;
  }

  get hasFailed(): boolean {
    return this.#job.hasFailed;
  }

  /** Open borders: those of the count, which stay on show for the move after it. */
  get gaps(): Point[] {
    if (this.#board.view.phase !== "counting") {
      return this.#gapsToClose;
    }
    // Once the players have marked the stones behind it dead, a gap is none.
    const unowned = this.unownedPoints;
    return this.judgement?.gaps.filter((gap) => unowned.includes(gap)) ?? [];
  }

  /** The points that count for nobody. */
  get unownedPoints(): Point[] {
    return this.#board.view.regions.flatMap(({ color, points }) => (color ? [] : points));
  }

  /** Whether the players passed long before the end. */
  get isPremature(): boolean {
    const { size, isCountRequested } = this.#board.view;
    const isUnsettled = this.judgement?.onlyNeutralLeft === false && !isCountRequested;
    return isUnsettled && 2 * this.unownedPoints.length > size.width * size.height;
  }

  resume(): void {
    const { gaps } = this;
    this.#board.edit((core) => core.resume());
    this.#gapsToClose = this.#board.settings.mode === "play" ? gaps : [];
  }

  forgetPosition(): void {
    this.#gapsToClose = [];
    this.judgement = undefined;
    this.showsEstimate = false;
  }

  /** Starts the work that the position calls for. */
  keepUp(): void {
    const { view, settings } = this.#board;
    if (this.trial && view.phase !== "playing") {
      this.leaveTrial();
      return;
    }
    if (!view.count) {
      this.recount = undefined;
    }
    const isJudged = settings.mode !== "diagram" && settings.mode !== "problem";
    if (this.judgement) {
      this.#markDead(this.judgement);
    } else if (isJudged && !this.isJudging && !this.hasFailed) {
      if (view.count || this.showsEstimate) {
        this.#judge(0);
      } else if (this.#mayBeFinished()) {
        this.#judge(IDLE_MILLISECONDS);
      }
    }
  }

  toggleEstimate(): void {
    this.showsEstimate = !this.showsEstimate;
    this.#board.opponent.hint = undefined;
    this.#job.cancel();
    this.#board.redraw();
  }

  countBy(counting: "territory" | "area"): void {
    this.recount = counting;
    this.#board.refresh();
  }

  startTrial(): void {
    this.trial = adopt(this.#board.core.trial());
    this.#board.restart();
  }

  leaveTrial(): void {
    if (this.trial) {
      this.trial.dispose();
      this.trial = undefined;
      this.#board.restart();
    }
  }

  #mayBeFinished(): boolean {
    const { view, settings, awaitsMove } = this.#board;
    const stones = view.groups.reduce((sum, group) => sum + group.stones.length, 0);
    const isLate = stones >= LATE_GAME_FILL * view.size.width * view.size.height;
    return settings.mode === "play" && awaitsMove && isLate && !view.captureTarget && !this.trial;
  }

  #judge(wait: number): void {
    const transcript = coreOf(this.#board.shown).transcript();
    const work = async (signal: AbortSignal): Promise<Judgement> => {
      await delay(wait);
      signal.throwIfAborted();
      return (await loadEngine()).judge(transcript, { signal });
    };
    void this.#job.start(work, (judgement) => {
      this.judgement = judgement;
      this.#markDead(judgement);
    });
  }

  #markDead({ dead }: Judgement): void {
    if (this.#board.view.needsMarks) {
      this.#board.act((core) => core.suggestDead(Uint16Array.from(dead)));
    }
  }
}
