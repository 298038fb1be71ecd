/** One piece of background work at a time. What a cancelled one brings back is dropped. */
export class Job {
  #controller: AbortController | undefined;
  /** Whether the latest work threw. It stays so until the job is cancelled or started again. */
  hasFailed = false;

  /** `beforeLanding` may still cancel the job; `afterLanding` follows success and failure. */
  constructor(
    private readonly beforeLanding: () => void,
    private readonly afterLanding: () => void,
  ) {}

  get isRunning(): boolean {
    return this.#controller !== undefined;
  }

  async start<T>(
    work: (signal: AbortSignal) => Promise<T>,
    land: (answer: T) => void,
  ): Promise<void> {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    const [outcome] = await Promise.allSettled([work(controller.signal)]);
    if (!controller.signal.aborted) {
      this.beforeLanding();
    }
    if (controller.signal.aborted) {
      return;
    }
    this.#controller = undefined;
    if (outcome.status === "fulfilled") {
      land(outcome.value);
    } else {
      this.hasFailed = true;
    }
    this.afterLanding();
  }

  cancel(): void {
    this.#controller?.abort();
    this.#controller = undefined;
    this.hasFailed = false;
  }
}

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
