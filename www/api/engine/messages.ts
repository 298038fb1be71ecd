// What the engine is asked, and what passes between the page and its worker.

import type {
  Analysis,
  BadNetwork,
  ChosenMove,
  Estimate,
  Judgement,
  ReviewProgress,
  Weighed,
  Yield,
} from "../../generated/engine.js";

/** A blob reaches the worker without being copied, and is read only when its `id` is new there. */
export interface NetworkFile {
  id: number;
  content: Blob;
  isBuiltIn: boolean;
}

interface MoveRequest {
  kind: "move";
  transcript: Int32Array;
  network: NetworkFile;
  level: number;
  seed: number | undefined;
  timeLimit: number | undefined;
  /** By `Date.now()`, the one clock that a page and its worker share. */
  askedAt: number;
}

interface JudgeRequest {
  kind: "judge";
  transcript: Int32Array;
  network: NetworkFile | undefined;
  marks: Uint16Array | undefined;
}

/** A negative point is a pass. */
interface WeighRequest {
  kind: "weigh";
  transcript: Int32Array;
  network: NetworkFile;
  played: number;
  better: number | undefined;
  visits: number;
}

/** One core's share of the round that follows these notes. */
export interface ReviewRequest {
  kind: "review";
  line: Int32Array;
  network: NetworkFile;
  notes: unknown[];
  core: number;
  cores: number;
}

interface AnalysisRequest {
  kind: "analyze";
  transcript: Int32Array;
  network: NetworkFile;
  isDeep: boolean;
  also: Uint16Array;
}

export type Request =
  | MoveRequest
  | JudgeRequest
  | WeighRequest
  | { kind: "estimate"; transcript: Int32Array; network: NetworkFile }
  | ReviewRequest
  | AnalysisRequest
  | { kind: "check"; network: NetworkFile };

export interface Answers {
  move: ChosenMove;
  judge: Judgement;
  weigh: Weighed;
  estimate: Estimate;
  review: Yield;
  analyze: Analysis;
  check: { fault?: BadNetwork };
}

export type Answer = Answers[Request["kind"]];

/** Hears a few times a second that a job goes on, and of a review how far it has got. */
export type OnBeat = (progress: ReviewProgress | undefined) => void;

export type ToWorker =
  | { type: "run"; id: number; module: WebAssembly.Module; request: Request }
  | { type: "abort"; id: number };

export type FromWorker =
  | { type: "answer"; id: number; answer: Answer }
  /** The job goes on without the worker, and if it fails again the caller hears why. */
  | { type: "failed"; id: number }
  | { type: "beat"; id: number; progress: ReviewProgress | undefined };
