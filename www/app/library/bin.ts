// Deleted games wait for a month. What nothing needs any more is cleared away.

import { delMany, keys } from "idb-keyval";
import type { Entry } from "./entry.ts";
import type { Library } from "./index.ts";
import { dropReviews } from "./reviews.ts";
import { database } from "./texts.ts";

const DAY = 24 * 60 * 60 * 1000;
export const DAYS_IN_BIN = 30;
/** A tab that could not save may still mean to name a younger text. */
const DAYS_FOR_UNNAMED_TEXT = 7;

function isOlder(time: number, days: number): boolean {
  return Date.now() - time > days * DAY;
}

/** The latest deletion first. */
export function binned({ games }: Library): Entry[] {
  const entries = games.entries().filter(({ deletedAt }) => deletedAt);
  return entries.sort((a, b) => Number(b.deletedAt) - Number(a.deletedAt));
}

export function undelete({ games }: Library, entry: Entry): void {
  games.write({ ...(games.entry(entry.id) ?? entry), deletedAt: undefined });
}

/**
 * While work waits for room, the bin gives some up, its oldest games first. Returns the function
 * that brings this game back, which works even then.
 */
export function deleteGame(library: Library, listed: Entry): () => void {
  const { games, store } = library;
  // Another tab may have played on since the list was made.
  const entry = games.entry(listed.id) ?? listed;
  const oldestFirst = [...binned(library).reverse(), entry];
  games.write({ ...entry, deletedAt: Date.now() });
  for (const { id } of oldestFirst) {
    if (store.trouble === "full") {
      games.erase(id);
    }
  }
  return () => undelete(library, entry);
}

export async function tidy({ games, store }: Library): Promise<void> {
  for (const { id, deletedAt, isDraft, savedAt } of games.entries()) {
    if ((deletedAt || isDraft) && isOlder(deletedAt ?? savedAt, DAYS_IN_BIN)) {
      games.erase(id);
    }
  }
  // A key starts with its time. The first release's keys do not, and are left to the migration.
  const old = (await keys<string>(database)).filter((key) =>
    isOlder(Number(key.split(".")[0]), DAYS_FOR_UNNAMED_TEXT),
  );
  // The raw values, so that a damaged or newer entry keeps its text too.
  const values = store.idsAfter("").flatMap((key) => store.stored(key) ?? []);
  const named = new Set(values.flatMap((value) => value.match(/\d+\.\w+/g) ?? []));
  // With no values, localStorage may only be out of reach.
  if (values.length > 0) {
    await delMany(
      old.filter((key) => !named.has(key)),
      database,
    );
    await dropReviews((id) => !games.entry(id));
  }
}
