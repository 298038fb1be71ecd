import type { Moment } from "./script.ts";

export const SPEEDS = { slow: 0.4, normal: 1, fast: 4 };
export type Speed = keyof typeof SPEEDS;

const READING_MILLISECONDS = 1500;
const STEP_MILLISECONDS = 900;
/** Regions fill at this pace, unless that would take longer than the whole below. */
const FILL_STEP_MILLISECONDS = 350;
const WHOLE_FILL_MILLISECONDS = 15_000;

/** Steps through moments, by hand or by the clock. */
export class Player {
  moments: Moment[] = [];
  index = 0;
  speed: Speed = "normal";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {}

  get moment(): Moment | undefined {
    return this.moments[this.index];
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  get isAtEnd(): boolean {
    return this.index >= this.moments.length - 1;
  }

  load(moments: Moment[]): void {
    this.moments = moments;
    this.step(-Infinity);
  }

  /** A step by hand stops the clock. */
  step(steps: number): void {
    this.index = Math.max(0, Math.min(this.index + steps, this.moments.length - 1));
    this.pause();
  }

  /** From the end, it starts over. */
  play(): void {
    this.step(this.isAtEnd ? -Infinity : 0);
    this.#wait();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.onChange();
  }

  #wait(): void {
    const advance = (): void => {
      this.step(1);
      this.#wait();
    };
    if (!this.isAtEnd) {
      this.#timer = setTimeout(advance, this.#duration() / SPEEDS[this.speed]);
    }
    this.onChange();
  }

  #duration(): number {
    const { kind, search } = this.moment ?? {};
    if (kind === "lift" || kind === "done") {
      return READING_MILLISECONDS;
    }
    if (kind === "visit" && !search?.color) {
      return Math.min(FILL_STEP_MILLISECONDS, WHOLE_FILL_MILLISECONDS / this.moments.length);
    }
    return STEP_MILLISECONDS;
  }
}
