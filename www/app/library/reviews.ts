// The engine's reviews, each kept for as long as its game. They can be made again, so no backup has them.

import * as v from "valibot";
import type { Review } from "../../api/engine/index.ts";
import { Database } from "./database.ts";
import { checked } from "./local.ts";
import { mistakeFrom, StoredMistake, storedMistake } from "./mistake.ts";

const TABLE = "reviews";
const FORMAT = {
  version: 1,
  shape: v.object({
    review: v.object({ leads: v.array(v.number()), mistakes: v.array(StoredMistake) }),
  }),
};

const database = new Database(globalThis, "tengen-reviews", (created) =>
  created.createObjectStore(TABLE),
);

/** `subject` differs whenever the moves, the terms or the network do. */
export type ReviewKey = [documentId: string, subject: string];

export async function keptReview(key: ReviewKey): Promise<Review | undefined> {
  const kept = checked(await database.read((tables) => tables.objectStore(TABLE).get(key)), FORMAT);
  return kept && { leads: kept.review.leads, mistakes: kept.review.mistakes.map(mistakeFrom) };
}

export async function keepReview(key: ReviewKey, { leads, mistakes }: Review): Promise<void> {
  const stored = {
    version: FORMAT.version,
    review: { leads, mistakes: mistakes.map(storedMistake) },
  };
  await database.write((tables) => tables.objectStore(TABLE).put(stored, key));
}

export async function dropReviews(documentIds: string[]): Promise<void> {
  // Any list sorts after any text.
  const ranges = documentIds.map((id) => IDBKeyRange.bound([id], [id, []]));
  await database.write((tables) =>
    Promise.all(ranges.map((range) => tables.objectStore(TABLE).delete(range))),
  );
}
