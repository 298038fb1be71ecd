// Runs a job on this thread, a short slice at a time. The worker and its stand-in both do.

import instantiate from "../../generated/engine.js";
import { asFailure } from "../errors.ts";
import { nextTask } from "../next-task.ts";
import { type Job, startJob } from "./jobs.ts";
import type { Answer, OnBeat, Request } from "./messages.ts";

const SLICE_MS = 8;
const BEAT_MS = 200;

let instance: Promise<unknown> | undefined;

export async function runInSlices(
  module: WebAssembly.Module,
  request: Request,
  signal: AbortSignal | undefined,
  onBeat: OnBeat | undefined,
): Promise<Answer> {
  instance ??= instantiate({ module_or_path: module }).catch((error: unknown) => {
    instance = undefined;
    throw asFailure(error, "wasm-failed");
  });
  await instance;
  signal?.throwIfAborted();
  const job = await start(request);
  let lastBeat = Number.NEGATIVE_INFINITY;
  try {
    for (;;) {
      const answer = runSlice(job, request);
      if (answer) {
        return answer;
      }
      if (performance.now() - lastBeat > BEAT_MS) {
        lastBeat = performance.now();
        onBeat?.(job.progress?.());
      }
      await nextTask();
      signal?.throwIfAborted();
    }
  } finally {
    release(job);
  }
}

async function start(request: Request): Promise<Job> {
  try {
    return await startJob(request);
  } catch (error) {
    throw asFailure(
      error,
      error instanceof WebAssembly.RuntimeError ? "engine-failed" : "bad-argument",
    );
  }
}

function runSlice(job: Job, request: Request): Answer | undefined {
  const end = performance.now() + SLICE_MS;
  try {
    let answer: Answer | undefined;
    do {
      answer = job.step(timeSpent(request));
    } while (!answer && performance.now() < end);
    return answer;
  } catch (error) {
    throw asFailure(error, "engine-failed");
  }
}

function release(job: Job): void {
  try {
    job.free?.();
  } catch {
    // A job that trapped is still borrowed. The trap is the error to report.
  }
}

function timeSpent(request: Request): number {
  if (request.kind !== "move" || request.timeLimit === undefined) {
    return 0;
  }
  return (Date.now() - request.askedAt) / Math.max(request.timeLimit, 1);
}
