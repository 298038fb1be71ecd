import type { Choice } from "../api/engine/index.ts";
import { loadEngine } from "../api/load-engine.ts";
import type { Core } from "../generated/board.js";
import type { Board } from "./board.ts";
import { delay, type Job } from "./job.ts";
import type { Level } from "./settings.ts";

/** With the time to start and to answer, a move stays within three seconds. */
const THINKING_MILLISECONDS = 2500;
const HINT_MILLISECONDS = 1200;
/** An instant reply is easy to miss. */
const LEAST_MILLISECONDS = 400;
const HINT_LEVEL = 5;

/** The computer's moves and hints. */
export class Opponent {
  hint: Choice | undefined;
  /** What the person captured just before the computer's reply, which follows too soon to read it. */
  stonesLost = 0;

  readonly #board: Board;
  readonly #job: Job;
  #isWarm = false;

  constructor(board: Board) {
    this.#board = board;
    this.#job = board.createJob();
  }

  get isToMove(): boolean {
    const { settings, view, ending } = this.#board;
    return settings.opponent?.color === view.turn && view.phase === "playing" && !ending.trial;
  }

  get isThinking(): boolean {
    return this.#job.isRunning;
  }

  get hasFailed(): boolean {
    return this.#job.hasFailed;
  }

  /** Whether there is a person's move to take back. */
  get canUndo(): boolean {
    const { view } = this.#board;
    const isComputersOnly = view.moveNumber === 1 && this.#movedLast();
    return view.moveNumber > 0 && !isComputersOnly;
  }

  forgetPosition(): void {
    this.hint = undefined;
    this.stonesLost = 0;
  }

  keepUp(): void {
    const { settings, view } = this.#board;
    if (settings.opponent && this.isToMove && !this.isThinking && !this.hasFailed) {
      this.#think(settings.opponent.level, THINKING_MILLISECONDS, (choice) => this.#play(choice));
    }
    // Fetched once a game is under way, so that it can be finished if the connection drops.
    if (settings.mode === "play" && view.moveNumber > 0 && !this.#isWarm) {
      this.#isWarm = true;
      loadEngine()
        .then((engine) => engine.warmUp())
        .catch(() => undefined);
    }
  }

  retry(): void {
    this.#job.cancel();
    this.#board.redraw();
  }

  askForHint(): void {
    this.#think(HINT_LEVEL, HINT_MILLISECONDS, (choice) => {
      this.hint = choice;
    });
    this.#board.redraw();
  }

  /** Steps over the computer's moves as well, so that a person is to move again. */
  stepBy(step: (core: Core) => boolean): void {
    const computer = this.#board.ending.trial ? undefined : this.#board.settings.opponent?.color;
    this.#board.navigate((core) => {
      let hasMoved = step(core);
      while (hasMoved && this.#board.shown.turn === computer) {
        hasMoved = step(core);
      }
    });
  }

  #movedLast(): boolean {
    const { settings, view, ending } = this.#board;
    return !ending.trial && view.lastMove?.color === settings.opponent?.color;
  }

  #think(level: Level, timeLimit: number, land: (choice: Choice) => void): void {
    const transcript = this.#board.core.transcript();
    const work = async (signal: AbortSignal): Promise<Choice> => {
      const pause = delay(LEAST_MILLISECONDS);
      const engine = await loadEngine();
      const choice = await engine.chooseMove(transcript, { level, timeLimit, signal });
      await pause;
      return choice;
    };
    void this.#job.start(work, land);
  }

  #play({ point, resigns }: Choice): void {
    const board = this.#board;
    if (resigns) {
      board.settle((core) => core.resign(core.isBlacksTurn()));
    } else {
      const { lastMove } = board.view;
      board.play(point);
      this.stonesLost = lastMove && !lastMove.isSuicide ? lastMove.removed.length : 0;
    }
  }
}
