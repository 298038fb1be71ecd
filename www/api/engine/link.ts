// A worker of the page, and the watch that is kept on it.

import type { Answer, FromWorker, OnBeat, Request, ToWorker } from "./messages.ts";
import EngineWorker from "./worker.ts?worker&inline";

// Silence is counted in ticks, so that a page that was frozen or asleep does not blame the worker.
const TICK_MS = 250;
const MOST_SILENT_TICKS = 8;
/** A large network is read in one step, which takes a slow phone many seconds. */
const MOST_SILENT_TICKS_WITH_LARGE_NETWORK = 240;

interface Waiting {
  /** Called with the answer, or with nothing if the worker will give none. */
  settle(answer?: Answer): void;
  onBeat: OnBeat | undefined;
  mostSilentTicks: number;
}

/** The worker starts with the first job. */
export class Link {
  readonly #waiting = new Map<number, Waiting>();
  #nextId = 0;
  #worker: Worker | undefined;
  /** A worker that never spoke is not tried again. One that died later is. */
  #mayStart = true;
  #silentTicks = 0;
  /** It lasts until the worker speaks, since a job that was aborted may still hold the worker up. */
  #patience = MOST_SILENT_TICKS;
  #watch: ReturnType<typeof setInterval> | undefined;

  /** Resolves with nothing if the job was aborted, or if no worker can do it. */
  run(
    module: WebAssembly.Module,
    request: Request,
    signal: AbortSignal | undefined,
    onBeat: OnBeat | undefined,
  ): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      const id = this.#nextId++;
      const abort = (): void => {
        this.#send({ type: "abort", id });
        settle();
      };
      const settle = (answer?: Answer): void => {
        this.#waiting.delete(id);
        signal?.removeEventListener("abort", abort);
        this.#watchWhileWaiting();
        resolve(answer);
      };
      const isLarge = request.network?.isBuiltIn === false;
      const mostSilentTicks = isLarge ? MOST_SILENT_TICKS_WITH_LARGE_NETWORK : MOST_SILENT_TICKS;
      this.#patience = Math.max(this.#patience, mostSilentTicks);
      this.#waiting.set(id, { settle, onBeat, mostSilentTicks });
      signal?.addEventListener("abort", abort);
      this.#watchWhileWaiting();
      this.#send({ type: "run", id, module, request });
    });
  }

  /** Ends the worker. Its jobs go on without it. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { settle } of [...this.#waiting.values()]) {
      settle();
    }
  }

  #send(message: ToWorker): void {
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage(message);
    } catch {
      this.close();
    }
  }

  #start(): Worker {
    if (!this.#mayStart || typeof document === "undefined") {
      throw new Error("no worker here");
    }
    this.#mayStart = false;
    const started = new EngineWorker({ name: "tengen" });
    started.onmessage = ({ data }: MessageEvent<FromWorker>): void => this.#hear(data);
    started.onerror = (event: Event): void => {
      event.preventDefault();
      if (this.#worker === started) {
        this.close();
      }
    };
    started.onmessageerror = started.onerror as (event: Event) => void;
    return started;
  }

  #hear(message: FromWorker): void {
    this.#mayStart = true;
    this.#silentTicks = 0;
    const job = this.#waiting.get(message.id);
    if (message.type === "beat") {
      job?.onBeat?.(message.progress);
    } else {
      job?.settle(message.type === "answer" ? message.answer : undefined);
    }
    const wanted = [...this.#waiting.values()].map(({ mostSilentTicks }) => mostSilentTicks);
    this.#patience = Math.max(MOST_SILENT_TICKS, ...wanted);
  }

  #watchWhileWaiting(): void {
    if (this.#waiting.size === 0) {
      clearInterval(this.#watch);
      this.#watch = undefined;
      this.#silentTicks = 0;
      return;
    }
    this.#watch ??= setInterval(() => {
      this.#silentTicks += 1;
      if (this.#silentTicks >= this.#patience) {
        this.close();
      }
    }, TICK_MS);
  }
}
