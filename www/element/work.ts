/** `report` takes the share that is done, from 0 to 1. */
export type Task<T> = (signal: AbortSignal, report: (progress: number) => void) => Promise<T>;

/** A task in the background, and how it stands. Once its signal aborts, nothing more is heard of it. */
export class Work<T> {
  isRunning = true;
  hasFailed = false;
  progress: number | undefined;
  result: T | undefined;

  constructor(signal: AbortSignal, task: Task<T>, onChange: (work: Work<T>) => void) {
    const record = (changes: Partial<Work<T>>): void => {
      if (!signal.aborted) {
        onChange(Object.assign(this, changes));
      }
    };
    task(signal, (progress) => this.isRunning && record({ progress })).then(
      (result) => record({ isRunning: false, result }),
      () => record({ isRunning: false, hasFailed: true }),
    );
  }

  /** The share that is done, while there is some to show. */
  get unfinishedShare(): number | undefined {
    return this.isRunning && this.progress !== 1 ? this.progress : undefined;
  }
}

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
