// Deleted games wait for a month, and are then cleared away with the drafts that were left.

import { troubleOf } from "./database.ts";
import { type GameDocument, randomId } from "./document.ts";
import type { Entry } from "./entry.ts";
import type { Library } from "./index.ts";
import { dropReviews } from "./reviews.ts";
import { entryOf } from "./summary.ts";
import type { Tables } from "./tables.ts";

const DAY = 24 * 60 * 60 * 1000;
export const DAYS_IN_BIN = 30;

/** The latest deletion first. */
export async function binned({ games }: Library): Promise<Entry[]> {
  return (await games.list("bin")).sort((a, b) => Number(b.deletedAt) - Number(a.deletedAt));
}

/** `text` brings back a game that has left the bin. */
export function undelete({ games }: Library, entry: Entry, text?: string): Promise<void> {
  return games.write(async (tables) => {
    const stored = await tables.entry(entry.id);
    if (stored || text) {
      await tables.put({ ...(stored ?? entry), deletedAt: undefined }, stored ? undefined : text);
    }
  });
}

/** While work waits for room, the bin gives some up, its oldest games first. */
async function makeRoom(library: Library): Promise<void> {
  await library.flush();
  const oldestFirst = library.trouble === "full" ? (await binned(library)).reverse() : [];
  for (const { id } of oldestFirst) {
    if (library.trouble === "full") {
      await library.games.write((tables) => tables.erase(id));
      await library.flush();
    }
  }
}

/** Resolves with the function that brings it back, which works even if it has had to make room. */
export async function deleteGame(library: Library, listed: Entry): Promise<() => Promise<void>> {
  const { games, saving } = library;
  const { id } = listed;
  // Another tab may have played on since the list was made.
  const { entry = listed, text } = await games.current(id);
  const moveToBin = async (tables: Tables): Promise<void> => {
    const isUnsaved = saving.changesTo(id).length > 0;
    const latest = isUnsaved ? entry : ((await tables.entry(id)) ?? entry);
    await tables.put({ ...latest, deletedAt: Date.now() }, isUnsaved ? text : undefined);
  };
  await games.write(moveToBin).catch((thrown: unknown) => {
    if (troubleOf(thrown) !== "full") {
      throw thrown;
    }
    return games.write((tables) => tables.erase(id));
  });
  for (const change of saving.changesTo(id)) {
    saving.journal.drop(change.entry.writer);
  }
  await makeRoom(library);
  return () => undelete(library, entry, text);
}

/** A copy of the document as it is now. */
export function putCopyInBin({ games }: Library, document: GameDocument): Promise<void> {
  const text = document.toSgf();
  const entry = { ...entryOf(document, text, Date.now()), id: randomId(), deletedAt: Date.now() };
  const apart = { link: undefined, match: undefined, origin: undefined, isDraft: false };
  return games.write((tables) => tables.put({ ...entry, ...apart }, text));
}

export async function tidy({ games }: Library): Promise<void> {
  const expired = IDBKeyRange.upperBound(Date.now() - DAYS_IN_BIN * DAY);
  if ((await games.read((tables) => tables.entries("expiry", expired, 1)))?.length) {
    const ids = await games.write(async (tables) => {
      const found = (await tables.entries("expiry", expired)).map(({ id }) => id);
      await Promise.all(found.map((id) => tables.erase(id)));
      return found;
    });
    await dropReviews(ids);
  }
}
