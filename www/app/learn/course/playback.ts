// Plays moves on the board at a pace that a beginner can follow.

import type { Board } from "../../../element/host.ts";
import { type Mark, marks, numbered } from "./judge/verdict.ts";
import type { Grid } from "./position.ts";

const MOVE_MILLISECONDS = 750;

export class Playback {
  /** Every move since the position was set up. */
  moves: string[] = [];
  /** The points from which stones have come off. */
  taken: string[] = [];

  #waiting: string[] = [];
  /** A line that was played all at once, whose order must be told by numbers. */
  #unseen: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly board: Board,
    private readonly grid: Grid,
  ) {}

  get isPlaying(): boolean {
    return this.#waiting.length > 0;
  }

  /** Where the latest move's captives stood, so that the last picture tells what happened. */
  get marks(): Mark[] {
    const { board } = this;
    const { color, removed = [] } = board.view.lastMove ?? {};
    const points = this.moves.length > 0 ? removed.map((point) => board.name(point)) : [];
    const order = numbered(this.#unseen, "ink").slice(0, -1);
    const latest = order.filter(({ at }, index) => this.#unseen.lastIndexOf(at) === index);
    return [...marks(points, "dashed-ring", color === "black" ? "white" : "black"), ...latest];
  }

  play(move: string): void {
    const { board } = this;
    board.useTool("play", this.grid.pointOf(move));
    this.#unseen = [];
    this.moves.push(move);
    this.taken.push(...(board.view.lastMove?.removed ?? []).map((point) => board.name(point)));
  }

  /** Plays a line one move at a time, or at once for those who ask for less motion. */
  show(line: readonly string[]): void {
    this.#waiting = [...line];
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.finish();
      this.#unseen = [...line];
    }
    this.#wait();
    this.board.update();
  }

  finish(): void {
    clearTimeout(this.#timer);
    for (const move of this.#waiting.splice(0)) {
      this.play(move);
    }
  }

  /** Stops. The board is about to be set up again, with these moves. */
  reset(moves: readonly string[] = []): void {
    clearTimeout(this.#timer);
    this.#waiting = [];
    this.#unseen = [];
    this.moves = [...moves];
    this.taken = [];
  }

  #wait(): void {
    const [move, ...rest] = this.#waiting;
    if (move !== undefined) {
      this.#timer = setTimeout(() => {
        this.#waiting = rest;
        this.play(move);
        this.#wait();
      }, MOVE_MILLISECONDS);
    }
  }
}
