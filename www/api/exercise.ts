// The module that judges answers and makes pages. A page goes to it as SGF.

import instantiate, { type Check, Job, type Point, type Verdict } from "../generated/exercise.js";
import { compile, once } from "./modules.ts";
import { nextTask } from "./next-task.ts";
import { useOnce } from "./use-once.ts";

const SLICE_MILLISECONDS = 8;

/** `moves` are both sides', from the page's start. A negative one is a pass. */
export type Answer = { moves: number[] } | { taps: Point[] } | { count: number };

/** Nothing else of the module can be used until this has resolved. */
export const loadExercises: () => Promise<void> = once(async () => {
  const address = (): URL => new URL("../generated/exercise.wasm?no-inline", import.meta.url);
  await instantiate({ module_or_path: await compile("exercise", address) });
});

/** A fight is read a short slice at a time, so that the page stays alive. */
async function run<T>(job: Job, signal: AbortSignal): Promise<T> {
  try {
    for (let end = performance.now() + SLICE_MILLISECONDS; ; ) {
      const done = job.step();
      if (done) {
        return done.answer as T;
      }
      if (performance.now() > end) {
        await nextTask();
        signal.throwIfAborted();
        end = performance.now() + SLICE_MILLISECONDS;
      }
    }
  } finally {
    job.free();
  }
}

export function judge(sgf: string, answer: Answer, signal: AbortSignal): Promise<Verdict> {
  if ("moves" in answer) {
    return run(Job.judgeMoves(sgf, Int32Array.from(answer.moves)), signal);
  }
  const job =
    "taps" in answer
      ? Job.judgeTaps(sgf, Uint16Array.from(answer.taps))
      : Job.judgeNumber(sgf, answer.count);
  return run(job, signal);
}

/** A list of one move, or of none. */
export function hint(
  sgf: string,
  moves: Int32Array,
  signal: AbortSignal,
): Promise<(Point | undefined)[]> {
  return run(Job.hint(sgf, moves), signal);
}

/** The verdict on a right answer, with the answer's moves as its line. */
export function solution(sgf: string, signal: AbortSignal): Promise<Verdict | undefined> {
  return run(Job.solution(sgf), signal);
}

/** The same with no pause, for paper and the projector. */
export function solutionNow(sgf: string): Verdict | undefined {
  return useOnce(Job.solution(sgf), (job) => {
    for (;;) {
      const done = job.step();
      if (done) {
        return done.answer as Verdict | undefined;
      }
    }
  });
}

export function check(sgf: string, signal: AbortSignal): Promise<Check> {
  return run(Job.check(sgf), signal);
}
