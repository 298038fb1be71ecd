// Shares a review out among the device's cores, a round at a time.

import type { Review, ReviewProgress, Yield } from "../../generated/engine.js";
import { Link } from "./link.ts";
import type { NetworkFile, OnBeat, ReviewRequest } from "./messages.ts";

/** The last round has no work for more. */
const MOST_CORES = 8;
/** Each worker holds its own copy of the network. */
const MOST_CORES_WITH_LARGE_NETWORK = 2;

/** With no link, it runs in the page's own worker. */
type Run = (
  request: ReviewRequest,
  signal: AbortSignal,
  onBeat: OnBeat,
  link?: Link,
) => Promise<Yield>;

export interface RoundOptions {
  signal?: AbortSignal;
  onProgress?(progress: ReviewProgress): void;
  /** It then takes one worker of its own, and leaves the other cores to the page. */
  isInBackground?: boolean;
}

export async function reviewInRounds(
  line: Int32Array,
  network: NetworkFile,
  run: Run,
  { signal, onProgress, isInBackground }: RoundOptions,
): Promise<Review> {
  // When one core fails, the others must not go on.
  const all = new AbortController();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => all.abort(signal.reason), { signal: all.signal });
  const most = network.isBuiltIn ? MOST_CORES : MOST_CORES_WITH_LARGE_NETWORK;
  const isShared = "document" in globalThis && !isInBackground;
  const cores = isShared ? Math.min(navigator.hardwareConcurrency || 1, most) : 1;
  const first = isInBackground ? new Link() : undefined;
  const links = [first, ...Array.from({ length: cores - 1 }, () => new Link())];
  const shares = links.map(() => 0);
  const notes: unknown[] = [];
  const runShare = (link: Link | undefined, core: number): Promise<Yield> => {
    const onBeat: OnBeat = (progress) => {
      if (progress) {
        shares[core] = progress.share;
        onProgress?.({ ...progress, share: shares.reduce((sum, each) => sum + each) / cores });
      }
    };
    return run(
      { kind: "review", line, network, notes: [...notes], core, cores },
      all.signal,
      onBeat,
      link,
    );
  };
  try {
    for (;;) {
      for (const found of await Promise.all(links.map(runShare))) {
        if ("review" in found) {
          return found.review;
        }
        notes.push(...found.notes);
      }
    }
  } finally {
    all.abort();
    for (const link of links) {
      link?.close();
    }
  }
}
