// The engine, loaded on demand: in a worker where one can run, and in slices where none can.

import type { ChosenMove, Judgement, Point, Reason } from "../../generated/engine.js";
import { failure } from "../errors.ts";
import { compileEngine } from "../modules.ts";
import { runInWorker } from "./link.ts";
import type { Answer, Request } from "./messages.ts";
import { runInSlices } from "./slices.ts";

export type { Fate, JudgedGroup, Ownership } from "../../generated/engine.js";
export type { Judgement, Point, Reason };

export type Level = 1 | 2 | 3 | 4 | 5;

export interface JudgeOptions {
  signal?: AbortSignal;
}

export interface MoveOptions extends JudgeOptions {
  level: Level;
  /** With a seed and no time limit, the same game always gets the same move. */
  seed?: number;
  /** In place of the level's own number. */
  playouts?: number;
  /** In milliseconds, from the call. */
  timeLimit?: number;
}

export interface Choice {
  /** None for a pass. If it resigns, this is the move that it would go on with. */
  point: Point | undefined;
  resigns: boolean;
  reason: Reason | undefined;
}

const TOP_LEVEL = 5;
const MOST_PLAYOUTS = 2 ** 32 - 1;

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
  const { level, seed, playouts, timeLimit, signal } = options;
  demand(isCount(level, TOP_LEVEL), "level must be 1, 2, 3, 4 or 5");
  demand(seed === undefined || Number.isFinite(seed), "seed must be a number");
  demand(
    playouts === undefined || isCount(playouts, MOST_PLAYOUTS),
    `playouts must be a whole number from 1 to ${MOST_PLAYOUTS}`,
  );
  demand(
    timeLimit === undefined || (typeof timeLimit === "number" && timeLimit >= 0),
    "timeLimit must be a number of milliseconds",
  );
  const askedAt = Date.now();
  const request: Request = { kind: "move", transcript, level, seed, playouts, timeLimit, askedAt };
  const { point, resigns, reason } = (await run(request, signal)) as ChosenMove;
  return { point, resigns, reason };
}

async function run(request: Request, signal: AbortSignal | undefined): Promise<Answer> {
  demand(
    signal === undefined || typeof signal?.throwIfAborted === "function",
    "signal must be an AbortSignal",
  );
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

function isCount(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= most;
}

function demand(holds: boolean, message: string): void {
  if (!holds) {
    throw failure("bad-argument", message);
  }
}
