// All that the element asks of the engine. The progress of these tasks is that of its download.

import type { ReadonlyCore } from "../api/core.ts";
import type { Choice, Comparison, Estimate, Judgement, Weighed } from "../api/engine/index.ts";
import type { Level } from "../api/levels.ts";
import { loadEngine } from "../api/load-engine.ts";
import { delay, type Task } from "./work.ts";

/** With the time to start and to answer, a move stays within three seconds. */
const THINKING_MILLISECONDS = 2900;
/** An instant reply is easy to miss. */
const LEAST_MILLISECONDS = 400;

export const warmUp: Task<void> = async (signal) => {
  signal.throwIfAborted();
  await (await loadEngine()).warmUp();
};

export function judgement(
  core: ReadonlyCore,
  marks: Uint16Array | undefined,
  waitMilliseconds: number,
): Task<Judgement> {
  const transcript = core.transcript();
  return async (signal, onLoading) => {
    await delay(waitMilliseconds);
    signal.throwIfAborted();
    return (await loadEngine()).judge(transcript, { marks, signal, onLoading });
  };
}

/** What a move that has yet to be played would cost. */
export function weighing(core: ReadonlyCore, comparison: Comparison): Task<Weighed> {
  const transcript = core.transcript();
  return async (signal, onLoading) =>
    (await loadEngine()).weigh(transcript, comparison, { signal, onLoading });
}

export function estimate(core: ReadonlyCore): Task<Estimate> {
  const transcript = core.transcript();
  return async (signal, onLoading) =>
    (await loadEngine()).estimate(transcript, { signal, onLoading });
}

export function move(
  core: ReadonlyCore,
  level: Level,
  timeLimit = THINKING_MILLISECONDS,
): Task<Choice> {
  const transcript = core.transcript();
  return async (signal, onLoading) => {
    const pause = delay(LEAST_MILLISECONDS);
    const options = { level, timeLimit, signal, onLoading };
    const choice = await (await loadEngine()).chooseMove(transcript, options);
    await pause;
    return choice;
  };
}
