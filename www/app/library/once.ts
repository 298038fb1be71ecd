// A file or a link that is opened twice is one entry.

import type { GameDocument } from "./document.ts";
import { detailsOf, type Entry, kindOf } from "./entry.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Library } from "./index.ts";
import { listOf } from "./tables.ts";

/** The entry with this very record, or the one that began as it. */
export async function findKept(
  { games }: Library,
  document: GameDocument,
  by: "fingerprint" | "origin",
): Promise<Entry | undefined> {
  const wanted = fingerprint(document.toSgf());
  const found = await games.find(
    (tables) => tables.entries(by, wanted),
    (entry) => entry[by] === wanted,
  );
  return found.find((entry) => !entry.isDraft && listOf(entry) === kindOf(document.screen));
}

/**
 * The document becomes the entry that has its record, or else a new entry. Either way its text is
 * stored, which mends an entry that has lost its own. Resolves with whether it is in the database.
 */
export async function keepOnce(library: Library, document: GameDocument): Promise<boolean> {
  const same = await findKept(library, document, "fingerprint");
  if (same) {
    Object.assign(document, detailsOf(same), { id: same.id, notes: document.notes ?? same.notes });
    library.saving.remember(document, document.toSgf(), same);
  } else {
    document.origin = fingerprint(document.toSgf());
  }
  return library.games.add(document);
}
