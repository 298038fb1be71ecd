// The engine's reviews, each kept for as long as its game. They can be made again, so no backup has them.

import * as v from "valibot";
import type { Review } from "../../api/engine/index.ts";
import { Database } from "./database.ts";
import { checked } from "./local.ts";
import { mistakeFrom, StoredMistake, storedMistake } from "./mistake.ts";

const TABLE = "reviews";
const FORMAT = {
  version: 2,
  since: 1,
  shape: v.object({
    version: v.number(),
    review: v.object({
      leads: v.array(v.number()),
      mistakes: v.array(StoredMistake),
      wellPlayed: v.optional(v.array(StoredMistake), []),
    }),
  }),
};

const database = new Database(globalThis, "tengen-reviews", (created) =>
  created.createObjectStore(TABLE),
);

/** `subject` differs whenever the moves, the terms or the network do. */
export type ReviewKey = [documentId: string, subject: string];

/** One of an earlier version is dated: it has few causes, and short lines. */
export async function keptReview(
  key: ReviewKey,
): Promise<{ review: Review; isDated: boolean } | undefined> {
  const kept = checked(await database.read((tables) => tables.objectStore(TABLE).get(key)), FORMAT);
  if (!kept) {
    return undefined;
  }
  const { leads, mistakes, wellPlayed } = kept.review;
  return {
    review: { leads, mistakes: mistakes.map(mistakeFrom), wellPlayed: wellPlayed.map(mistakeFrom) },
    isDated: kept.version < FORMAT.version,
  };
}

export async function keepReview(key: ReviewKey, review: Review): Promise<void> {
  const [mistakes, wellPlayed] = [review.mistakes, review.wellPlayed].map((list) =>
    list.map(storedMistake),
  );
  const stored = { version: FORMAT.version, review: { leads: review.leads, mistakes, wellPlayed } };
  await database.write((tables) => tables.objectStore(TABLE).put(stored, key));
}

export async function dropReviews(documentIds: string[]): Promise<void> {
  // Any list sorts after any text.
  const ranges = documentIds.map((id) => IDBKeyRange.bound([id], [id, []]));
  await database.write((tables) =>
    Promise.all(ranges.map((range) => tables.objectStore(TABLE).delete(range))),
  );
}
