// What the engine is asked, and what passes between the page and its worker.

import type { ChosenMove, Judgement } from "../../generated/engine.js";

export interface JudgeRequest {
  kind: "judge";
  transcript: Int32Array;
}

export interface MoveRequest {
  kind: "move";
  transcript: Int32Array;
  level: number;
  seed: number | undefined;
  timeLimit: number | undefined;
  /** By `Date.now()`, the one clock that a page and its worker share. */
  askedAt: number;
}

export type Request = JudgeRequest | MoveRequest;
export type Answer = Judgement | ChosenMove;

export type ToWorker =
  | { type: "run"; id: number; module: WebAssembly.Module; request: Request }
  | { type: "abort"; id: number };

export type FromWorker =
  | { type: "answer"; id: number; answer: Answer }
  /** The job goes on without the worker, and if it fails again the caller hears why. */
  | { type: "failed"; id: number }
  | { type: "alive" };
