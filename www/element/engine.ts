// All that the element asks of the engine. The progress of these tasks is that of its download.

import type { ReadonlyCore } from "../api/core.ts";
import type {
  Choice,
  Comparison,
  Estimate,
  Judgement,
  Mistake,
  Weighed,
} from "../api/engine/index.ts";
import { type Level, TOP_LEVEL } from "../api/levels.ts";
import { loadEngine } from "../api/load-engine.ts";
import { delay, type Task } from "./work.ts";

/** With the time to start and to answer, a move stays within three seconds. */
const THINKING_MILLISECONDS = 2900;
const HINT_MILLISECONDS = 1200;
/** Enough to see what a move is for. */
const HINT_PURPOSE_VISITS = 16;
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

export interface Hint extends Choice {
  /** What it would cost to pass instead, which tells what the move is for. */
  neglect: Mistake | undefined;
}

export function hint(core: ReadonlyCore): Task<Hint> {
  const choose = move(core, TOP_LEVEL, HINT_MILLISECONDS);
  const transcript = core.transcript();
  return async (signal, onLoading) => {
    const choice = await choose(signal, onLoading);
    if (choice.point === undefined) {
      return { ...choice, neglect: undefined };
    }
    const comparison = { played: undefined, rival: choice, visits: HINT_PURPOSE_VISITS };
    const weighed = await (await loadEngine()).weigh(transcript, comparison, { signal });
    return { ...choice, neglect: weighed.isMistake ? weighed.mistake : undefined };
  };
}
