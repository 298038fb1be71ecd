// The engine, loaded on demand: in a worker where one can run, and in slices where none can.

import type {
  Analysis,
  BadNetwork,
  Cause,
  Estimate,
  Judgement as FullJudgement,
  Mistake,
  OpenBorder,
  Point,
  Reason,
  Review,
  Weighed,
} from "../../generated/engine.js";
import { asFailure } from "../errors.ts";
import { compileEngine } from "../modules.ts";
import { strongerNetwork } from "../stronger-network.ts";
import { builtInNetwork, forgetBuiltIn, type OnProgress } from "./download.ts";
import { Link } from "./link.ts";
import type { Answers, NetworkFile, OnBeat, Request } from "./messages.ts";
import { type RoundOptions, reviewInRounds } from "./rounds.ts";
import { runInSlices } from "./slices.ts";

export { networkFile } from "./download.ts";
export { namedAnalysis, namedReview } from "./named.ts";
export type {
  Analysis,
  BadNetwork,
  Cause,
  Estimate,
  Mistake,
  NetworkFile,
  OpenBorder,
  Point,
  Reason,
  Review,
  Weighed,
};

/** The levels below it are tuned to the built-in network, and would be too hard with another. */
const LOWEST_LEVEL_FOR_STRONGER_NETWORK = 6;
const PASS = -1;

/** It does every job, and a review adds others for as long as it takes. */
const mainLink = new Link();

interface Options {
  signal?: AbortSignal;
  /** Hears of the engine's download, if there is one, and last of all hears 1. */
  onLoading?: OnProgress;
}

interface MoveOptions extends Options {
  level: number;
  /** With a seed and no time limit, the same game always gets the same move. */
  seed?: number;
  /** In milliseconds, from when the engine has loaded. */
  timeLimit?: number;
}

interface JudgeOptions extends Options {
  /** The stones that the players take for dead, if they have said. */
  marks?: Uint16Array;
}

type ReviewOptions = Options & RoundOptions;

interface AnalysisOptions extends Options {
  isDeep?: boolean;
  /** Points to rate however poor they are. */
  also?: Point[];
}

/** Of a move here, none is a pass. */
export interface Comparison {
  played: Point | undefined;
  /** What to hold it against. Without one, the engine looks for the best other move. */
  rival?: { point: Point | undefined };
  visits: number;
}

export interface Judgement extends FullJudgement {
  /** The network did not load, so playouts judged alone. */
  isRough: boolean;
}

export interface Choice {
  /** None for a pass. If it resigns, this is the move that it would go on with. */
  point: Point | undefined;
  resigns: boolean;
  reason: Reason | undefined;
}

/** Fetches and compiles the engine, so that a game can be counted if the connection drops. */
export async function warmUp(): Promise<void> {
  await compileEngine();
}

/** Two people can still count without the network, so this does not fail for want of it. */
export async function judge(transcript: Int32Array, options: JudgeOptions): Promise<Judgement> {
  const { marks, signal } = options;
  const request = { kind: "judge", transcript, marks } as const;
  try {
    const network = await loadNetwork(false, options);
    return { ...(await run({ ...request, network }, signal)), isRough: false };
  } catch (thrown) {
    if (!isForWantOfNetwork(thrown)) {
      throw thrown;
    }
    return { ...(await run({ ...request, network: undefined }, signal)), isRough: true };
  }
}

export async function review(line: Int32Array, options: ReviewOptions): Promise<Review> {
  const network = await loadNetwork(true, options);
  return reviewInRounds(line, network, run, options);
}

export async function analyze(transcript: Int32Array, options: AnalysisOptions): Promise<Analysis> {
  const { isDeep = false, also = [], signal } = options;
  const network = await loadNetwork(true, options);
  return run(
    { kind: "analyze", transcript, network, isDeep, also: Uint16Array.from(also) },
    signal,
  );
}

export async function weigh(
  transcript: Int32Array,
  { played = PASS, rival, visits }: Comparison,
  options: Options,
): Promise<Weighed> {
  const network = await loadNetwork(true, options);
  const better = rival && (rival.point ?? PASS);
  return run({ kind: "weigh", transcript, network, played, better, visits }, options.signal);
}

export async function estimate(transcript: Int32Array, options: Options): Promise<Estimate> {
  const network = await loadNetwork(true, options);
  return run({ kind: "estimate", transcript, network }, options.signal);
}

export async function chooseMove(transcript: Int32Array, options: MoveOptions): Promise<Choice> {
  const { level, seed, timeLimit, signal } = options;
  const network = await loadNetwork(level >= LOWEST_LEVEL_FOR_STRONGER_NETWORK, options);
  const terms = { level, seed, timeLimit, askedAt: Date.now() };
  const chosen = await run({ kind: "move", transcript, network, ...terms }, signal);
  return { point: chosen.point, resigns: chosen.resigns, reason: chosen.reason };
}

/** Why a file gives no network, if it gives none. */
export async function faultIn(network: NetworkFile): Promise<BadNetwork | undefined> {
  return (await run({ kind: "check", network }, undefined)).fault;
}

async function loadNetwork(wantsStrongest: boolean, options: Options): Promise<NetworkFile> {
  const { signal, onLoading } = options;
  const find = async (): Promise<NetworkFile> => {
    const stronger = wantsStrongest ? await strongerNetwork.find?.() : undefined;
    return stronger ?? builtInNetwork(onLoading);
  };
  signal?.throwIfAborted();
  const [network] = await unlessAborted(Promise.all([find(), compileEngine()]), signal);
  onLoading?.(1);
  return network;
}

export async function run<Asked extends Request>(
  request: Asked,
  signal: AbortSignal | undefined,
  onBeat?: OnBeat,
  link = mainLink,
): Promise<Answers[Asked["kind"]]> {
  signal?.throwIfAborted();
  const module = await unlessAborted(compileEngine(), signal);
  signal?.throwIfAborted();
  try {
    const answer = await link.run(module, request, signal, onBeat);
    signal?.throwIfAborted();
    return (answer ??
      (await runInSlices(module, request, signal, onBeat))) as Answers[Asked["kind"]];
  } catch (thrown) {
    // Some hosts answer with a page of their own where a file is missing.
    if (request.network?.isBuiltIn && isForWantOfNetwork(thrown)) {
      forgetBuiltIn();
    }
    throw thrown;
  }
}

function isForWantOfNetwork(thrown: unknown): boolean {
  return asFailure(thrown, "").code === "network-failed";
}

/** The download is shared, so it goes on. Only this caller stops waiting. */
function unlessAborted<T>(pending: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    pending.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
