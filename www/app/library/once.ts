// A file or a link that is opened twice is one entry.

import type { GameDocument } from "./document.ts";
import type { Entry } from "./entry.ts";
import type { Games } from "./games.ts";
import { slotOf } from "./index.ts";
import { fingerprint } from "./texts.ts";

/** The entry with this very record, else the one that began as it and was edited since. */
export function findKept(
  entries: Entry[],
  document: GameDocument,
): { entry?: Entry; isEdited: boolean } {
  const stamp = fingerprint(document.toSgf());
  const near = entries.filter(({ screen }) => slotOf(screen) === slotOf(document.screen));
  const same = near.find((entry) => entry.stamp === stamp);
  const entry = same ?? near.find(({ origin }) => origin === stamp);
  return { entry, isEdited: entry !== same };
}

/** The document becomes the entry that has its record, or else a new entry. */
export async function keepOnce(games: Games, document: GameDocument, same?: Entry): Promise<void> {
  if (same) {
    Object.assign(document, {
      id: same.id,
      particulars: { ...same, notes: document.notes ?? same.notes },
    });
    games.remember(document, document.toSgf(), same);
  } else {
    document.origin = fingerprint(document.toSgf());
    await games.add(document);
  }
}
