// The script that runs inside the worker.

import type { FromWorker, ToWorker } from "./messages.ts";
import { runInSlices } from "./slices.ts";

const HEARTBEAT_MS = 200;

const running = new Map<number, AbortController>();
let lastHeartbeat = Number.NEGATIVE_INFINITY;

function send(message: FromWorker): void {
  self.postMessage(message);
}

function heartbeat(): void {
  if (performance.now() - lastHeartbeat > HEARTBEAT_MS) {
    lastHeartbeat = performance.now();
    send({ type: "alive" });
  }
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  const { id } = data;
  if (data.type === "abort") {
    running.get(id)?.abort();
    return;
  }
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const answer = await runInSlices(data.module, data.request, controller.signal, heartbeat);
    send({ type: "answer", id, answer });
  } catch {
    send({ type: "failed", id });
  } finally {
    running.delete(id);
  }
};

// Some browsers will not hand a compiled module to a worker of another origin.
self.onmessageerror = (): never => {
  throw new Error("the engine's module did not reach its worker");
};
