// The page's one worker, and the watch that is kept on it.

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

const waiting = new Map<number, Waiting>();
let nextId = 0;
let worker: Worker | undefined;
/** A worker that never spoke is not tried again. One that died later is. */
let mayStart = true;
let silentTicks = 0;
/** It lasts until the worker speaks, since a job that was aborted may still hold the worker up. */
let patience = MOST_SILENT_TICKS;
let watch: ReturnType<typeof setInterval> | undefined;

/** Resolves with nothing if the job was aborted, or if no worker can do it. */
export function runInWorker(
  module: WebAssembly.Module,
  request: Request,
  signal: AbortSignal | undefined,
  onBeat: OnBeat | undefined,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const id = nextId++;
    const abort = (): void => {
      send({ type: "abort", id });
      settle();
    };
    const settle = (answer?: Answer): void => {
      waiting.delete(id);
      signal?.removeEventListener("abort", abort);
      watchWhileWaiting();
      resolve(answer);
    };
    const isLarge = request.network?.isBuiltIn === false;
    const mostSilentTicks = isLarge ? MOST_SILENT_TICKS_WITH_LARGE_NETWORK : MOST_SILENT_TICKS;
    patience = Math.max(patience, mostSilentTicks);
    waiting.set(id, { settle, onBeat, mostSilentTicks });
    signal?.addEventListener("abort", abort);
    watchWhileWaiting();
    send({ type: "run", id, module, request });
  });
}

function send(message: ToWorker): void {
  try {
    worker ??= start();
    worker.postMessage(message);
  } catch {
    giveUp();
  }
}

function start(): Worker {
  if (!mayStart || typeof document === "undefined") {
    throw new Error("no worker here");
  }
  mayStart = false;
  const started = new EngineWorker({ name: "tengen" });
  started.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
    mayStart = true;
    silentTicks = 0;
    if (data.type === "beat") {
      waiting.get(data.id)?.onBeat?.(data.progress);
    } else {
      waiting.get(data.id)?.settle(data.type === "answer" ? data.answer : undefined);
    }
    const wanted = [...waiting.values()].map(({ mostSilentTicks }) => mostSilentTicks);
    patience = Math.max(MOST_SILENT_TICKS, ...wanted);
  };
  started.onerror = (event: Event): void => {
    event.preventDefault();
    if (worker === started) {
      giveUp();
    }
  };
  started.onmessageerror = started.onerror as (event: Event) => void;
  return started;
}

function watchWhileWaiting(): void {
  if (waiting.size === 0) {
    clearInterval(watch);
    watch = undefined;
    silentTicks = 0;
    return;
  }
  watch ??= setInterval(() => {
    silentTicks += 1;
    if (silentTicks >= patience) {
      giveUp();
    }
  }, TICK_MS);
}

function giveUp(): void {
  worker?.terminate();
  worker = undefined;
  for (const { settle } of [...waiting.values()]) {
    settle();
  }
}
