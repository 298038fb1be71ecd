/** `report` takes the share that is done, from 0 to 1. */
export type Task<T> = (signal: AbortSignal, report: (progress: number) => void) => Promise<T>;

/** A task in the background, and how it stands. Once its signal aborts, nothing more is heard of it. */
export class Work<T> {
  isRunning = true;
  hasFailed = false;
  progress: number | undefined;
  result: T | undefined;

  readonly #own = new AbortController();

  constructor(owner: AbortSignal, task: Task<T>, onChange: (work: Work<T>) => void) {
    const { signal } = this.#own;
    const record = (changes: Partial<Work<T>>): void => {
      if (!signal.aborted) {
        onChange(Object.assign(this, changes));
      }
    };
    owner.addEventListener("abort", () => this.stop(), { signal });
    if (owner.aborted) {
      this.stop();
    }
    task(signal, (progress) => this.isRunning && record({ progress })).then(
      (result) => record({ isRunning: false, result }),
      () => record({ isRunning: false, hasFailed: true }),
    );
  }

  /** Whether it will never end. */
  get wasStopped(): boolean {
    return this.isRunning && this.#own.signal.aborted;
  }

  stop(): void {
    this.#own.abort();
  }

  /** The share that is done, while there is some to show. */
  get unfinishedShare(): number | undefined {
    return this.isRunning && this.progress !== 1 ? this.progress : undefined;
  }
}

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
