// The engine, loaded on demand: in a worker where one can run, and in slices where none can.

import type { ChosenMove, Judgement, Point, Reason } from "../../generated/engine.js";
import { compileEngine } from "../modules.ts";
import { runInWorker } from "./link.ts";
import type { Answer, Request } from "./messages.ts";
import { runInSlices } from "./slices.ts";

export type { Fate, JudgedGroup, Ownership } from "../../generated/engine.js";
export type { Judgement, Point, Reason };

export interface JudgeOptions {
  signal?: AbortSignal;
}

export interface MoveOptions extends JudgeOptions {
  level: number;
  /** With a seed and no time limit, the same game always gets the same move. */
  seed?: number;
  /** In milliseconds, from the call. */
  timeLimit?: number;
}

export interface Choice {
  /** None for a pass. If it resigns, this is the move that it would go on with. */
  point: Point | undefined;
  resigns: boolean;
  reason: Reason | undefined;
}

/** Fetches and compiles the engine, so that its first answer comes sooner. */
export async function warmUp(): Promise<void> {
  await compileEngine();
}

export async function judge(
  transcript: Int32Array,
  options: JudgeOptions = {},
): Promise<Judgement> {
  return (await run({ kind: "judge", transcript }, options.signal)) as Judgement;
}

export async function chooseMove(transcript: Int32Array, options: MoveOptions): Promise<Choice> {
  const { level, seed, timeLimit, signal } = options;
  const askedAt = Date.now();
  const request: Request = { kind: "move", transcript, level, seed, timeLimit, askedAt };
  const { point, resigns, reason } = (await run(request, signal)) as ChosenMove;
  return { point, resigns, reason };
}

async function run(request: Request, signal: AbortSignal | undefined): Promise<Answer> {
  signal?.throwIfAborted();
  const module = await unlessAborted(compileEngine(), signal);
  signal?.throwIfAborted();
  const answer = await runInWorker(module, request, signal);
  signal?.throwIfAborted();
  return answer ?? runInSlices(module, request, signal);
}

/** The download is shared, so it goes on. Only this caller stops waiting. */
function unlessAborted<T>(pending: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    pending.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
