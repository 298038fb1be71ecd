// Turns a request into a job of the engine's module, and keeps the networks that jobs share.

import {
  AnalysisJob,
  type BadNetwork,
  EstimateJob,
  JudgeJob,
  MoveJob,
  Network,
  ReviewJob,
  type ReviewProgress,
  WeighJob,
} from "../../generated/engine.js";
import { failure } from "../errors.ts";
import type { Answer, NetworkFile, Request } from "./messages.ts";

export interface Job {
  /** `timeSpent` is the share of the time limit that has gone. */
  step(timeSpent: number): Answer | undefined;
  progress?(): ReviewProgress;
  free?(): void;
}

/** By whether it is the built-in one. Another takes much memory, so only the latest stays. */
const networks = new Map<boolean, { id: number; network: Network }>();

export async function startJob(request: Request): Promise<Job> {
  if (request.kind === "judge" && !request.network) {
    return JudgeJob.withoutNetwork(request.transcript, request.marks);
  }
  const file = request.network as NetworkFile;
  const known = networks.get(file.isBuiltIn);
  if (known?.id === file.id) {
    return jobFor(request, known.network);
  }
  const read = readNetwork(
    file,
    await file.content.slice(0, Network.mostBytes() + 1).arrayBuffer(),
  );
  return read instanceof Network ? jobFor(request, read) : refuse(request, read);
}

function jobFor(request: Request, network: Network): Job {
  switch (request.kind) {
    case "check":
      return { step: () => ({}) };
    case "judge":
      return new JudgeJob(network, request.transcript, request.marks);
    case "estimate":
      return new EstimateJob(network, request.transcript);
    case "review":
      return new ReviewJob(network, request.line, request.notes, request.core, request.cores);
    case "analyze":
      return new AnalysisJob(network, request.transcript, request.isDeep, request.also);
    case "weigh": {
      const { transcript, played, better, visits } = request;
      return new WeighJob(network, transcript, played, better, visits);
    }
    case "move": {
      const { transcript, level, seed } = request;
      // A seed promises the same answer every time, so an earlier search may not help.
      return new MoveJob(network, transcript, level, seed ?? Math.random(), seed === undefined);
    }
  }
}

function readNetwork({ id, isBuiltIn }: NetworkFile, bytes: ArrayBuffer): Network | BadNetwork {
  try {
    const network = new Network(new Uint8Array(bytes));
    networks.get(isBuiltIn)?.network.free();
    networks.set(isBuiltIn, { id, network });
    return network;
  } catch (thrown) {
    if (thrown instanceof Error) {
      throw thrown;
    }
    return thrown as BadNetwork;
  }
}

function refuse(request: Request, fault: BadNetwork): Job {
  if (request.kind !== "check") {
    throw failure("network-failed", `Tengen's network did not load: ${fault.code}`);
  }
  return { step: () => ({ fault }) };
}
