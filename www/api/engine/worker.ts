// The script that runs inside the worker.

import type { FromWorker, ToWorker } from "./messages.ts";
import { runInSlices } from "./slices.ts";

const running = new Map<number, AbortController>();

function send(message: FromWorker): void {
  self.postMessage(message);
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
    const answer = await runInSlices(data.module, data.request, controller.signal, (progress) =>
      send({ type: "beat", id, progress }),
    );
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
