// A file or a link that is opened twice is one entry.

import type { GameDocument } from "./document.ts";
import { detailsOf, type Entry, kindOf } from "./entry.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Library } from "./index.ts";
import { listOf } from "./tables.ts";

async function findBy(
  { games }: Library,
  document: GameDocument,
  by: "fingerprint" | "origin",
  wanted: string,
): Promise<Entry | undefined> {
  const found = await games.find(
    (tables) => tables.entries(by, wanted),
    (entry) => entry[by] === wanted,
  );
  return found.find((entry) => !entry.isDraft && listOf(entry) === kindOf(document.screen));
}

/** The entry with this very record, or else the one that began as it. */
export async function findKept(
  library: Library,
  document: GameDocument,
): Promise<{ same?: Entry; edited?: Entry }> {
  const wanted = fingerprint(document.toSgf());
  const same = await findBy(library, document, "fingerprint", wanted);
  return same ? { same } : { edited: await findBy(library, document, "origin", wanted) };
}

/**
 * The document becomes the entry that has its record, or else a new entry. Either way its text is
 * stored, which mends an entry that has lost its own. Resolves with whether it is in the database.
 */
export async function keepOnce(library: Library, document: GameDocument): Promise<boolean> {
  const text = document.toSgf();
  const wanted = fingerprint(text);
  const same = await findBy(library, document, "fingerprint", wanted);
  if (same) {
    Object.assign(document, detailsOf(same), { id: same.id, notes: document.notes ?? same.notes });
    library.saving.remember(document, text, same);
  } else {
    document.origin = wanted;
  }
  return library.games.add(document);
}
