// The engine's reviews, each kept for as long as its game. They can be made again, so no backup has them.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { Review } from "../../api/engine/index.ts";

const VERSION = 1;

const database = createStore("tengen-reviews", "reviews");

/** `subject` differs whenever the moves, the terms or the network do. */
export interface ReviewKey {
  documentId: string;
  subject: string;
}

export async function keptReview({ documentId, subject }: ReviewKey): Promise<Review | undefined> {
  const kept = await get<{ version: number; review: Review }>([documentId, subject], database);
  return kept?.version === VERSION ? kept.review : undefined;
}

export function keepReview({ documentId, subject }: ReviewKey, review: Review): Promise<void> {
  return set([documentId, subject], { version: VERSION, review }, database);
}

export async function dropReviews(isGone: (documentId: string) => boolean): Promise<void> {
  const all = await keys<[string, string]>(database);
  await delMany(
    all.filter(([documentId]) => isGone(documentId)),
    database,
  );
}
