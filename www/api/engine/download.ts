// Fetches networks, and tells how far it has got.

import { failure } from "../errors.ts";
import { addressOf, fetchBytes } from "../modules.ts";
import type { NetworkFile } from "./messages.ts";

/** Takes the share that has arrived, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A length can be that of the compressed file, so only the end of the stream is the end. */
const ALMOST_DONE = 0.99;

const listeners = new Set<OnProgress>();
let lastShare = 0;
let nextId = 0;
let builtIn: Promise<NetworkFile> | undefined;
let hasArrived = false;

export function networkFile(content: Blob, isBuiltIn = false): NetworkFile {
  return { id: nextId++, content, isBuiltIn };
}

function tellAll(share: number): void {
  lastShare = share;
  for (const listener of listeners) {
    listener(share);
  }
}

async function fetchBuiltIn(): Promise<NetworkFile> {
  const usual = (): URL =>
    new URL("../../../src/engine/network/weights.bin?no-inline", import.meta.url);
  try {
    const url = addressOf("weights.bin", usual);
    const bytes = await fetchBytes(url, (_, share = 0) => tellAll(Math.min(share, ALMOST_DONE)));
    hasArrived = true;
    return networkFile(new Blob([bytes]), true);
  } catch (cause) {
    forgetBuiltIn();
    throw failure("network-failed", `Tengen's network did not load: ${cause}`, cause);
  }
}

/** All callers share one download. Only those who have to wait for it hear of progress. */
export async function builtInNetwork(onProgress: OnProgress | undefined): Promise<NetworkFile> {
  builtIn ??= fetchBuiltIn();
  if (hasArrived || !onProgress) {
    return builtIn;
  }
  listeners.add(onProgress);
  onProgress(lastShare);
  return builtIn.finally(() => listeners.delete(onProgress));
}

/** Makes the next caller fetch it again. */
export function forgetBuiltIn(): void {
  [builtIn, hasArrived, lastShare] = [undefined, false, 0];
}
