// Plays moves on the board at a pace that a beginner can follow.

import type { Point } from "../generated/board.js";
import type { Board } from "./board.ts";
import { type Spot, spots } from "./canvas/scene.ts";
import { delay, type Work } from "./work.ts";

const MOVE_MILLISECONDS = 750;
/** A long ladder is played faster, so as to take about this long. */
const LONGEST_LINE_MILLISECONDS = 9000;

/** Moves in turn. A pass has no point. */
export type Line = readonly (Point | undefined)[];

type Step = () => unknown;

export function pauseBetween(line: readonly unknown[]): number {
  return Math.min(MOVE_MILLISECONDS, LONGEST_LINE_MILLISECONDS / line.length);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A point that is played twice has its later number. */
export function numbersOf(line: Line): Spot[] {
  return line.flatMap((point, index) => {
    const isShown = point !== undefined && line.lastIndexOf(point) === index;
    return isShown ? spots([point], "text", "ink", `${index + 1}`) : [];
  });
}

export class LinePlayer {
  #steps: Iterator<Step, unknown> | undefined;
  #next: Step | undefined;
  #pause = MOVE_MILLISECONDS;
  #waiting: Work<void> | undefined;
  #onEnd: (() => void) | undefined;
  /** A line that was played all at once, whose order must be told by numbers. */
  #unseen: Line = [];

  constructor(private readonly board: Board) {}

  get isPlaying(): boolean {
    return this.#next !== undefined;
  }

  /** The latest move needs none, since it has its circle. */
  get numbers(): Spot[] {
    return numbersOf(this.#unseen).filter(({ point }) => point !== this.#unseen.at(-1));
  }

  /** Each step is asked for only once the one before it has been played. */
  play(steps: Iterable<Step>, pause: number, onEnd?: () => void): void {
    this.stop();
    this.#steps = steps[Symbol.iterator]();
    this.#pause = pause;
    this.#onEnd = onEnd;
    this.#prepare();
  }

  /** Plays for each side in turn with this tool, and at once for those who ask for less motion. */
  playMoves(line: Line, tool: string): void {
    const steps = line.map((point) => () => this.board.useTool(tool, point, "page"));
    this.play(steps, pauseBetween(line), () => this.board.commit());
    if (prefersStillness()) {
      this.#unseen = line;
      this.finish();
    }
  }

  finish(): void {
    while (this.#next) {
      this.#advance();
    }
  }

  stop(): void {
    this.#waiting?.stop();
    this.#next = undefined;
    this.#unseen = [];
  }

  /** A board that is out of the page does no work, so a line goes on when it is back. */
  resume(): void {
    if (this.#next && this.#waiting?.wasStopped) {
      this.#wait();
    }
  }

  #advance(): void {
    const step = this.#next;
    this.#waiting?.stop();
    this.#waiting = undefined;
    step?.();
    // A listener to the move may have put another game on the board.
    if (this.#next === step) {
      this.#prepare();
    }
  }

  #prepare(): void {
    const { value, done = true } = this.#steps?.next() ?? {};
    this.#next = done ? undefined : (value as Step);
    if (this.#next) {
      this.#wait();
    } else {
      this.#onEnd?.();
    }
  }

  #wait(): void {
    this.#waiting = this.board.startWork(
      "record",
      () => delay(this.#pause),
      () => this.#advance(),
    );
  }
}
