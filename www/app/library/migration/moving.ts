// Stores an earlier release's documents, or failing that, keeps them within reach.

import { troubleOf } from "../database.ts";
import type { Library } from "../index.ts";
import { type Copy, mergeAll } from "../merging.ts";

/** It is listed, opened and backed up as unsaved work is. Its old key stays for the next visit. */
function hold({ saving }: Library, { entry, text }: Copy, thrown: unknown): void {
  if (text && saving.changesTo(entry.id).length === 0) {
    const writer = `earlier-${entry.id}`;
    const facts = { hasNewText: true, newDetails: [], isByPerson: true };
    saving.journal.hold(writer, { entry: { ...entry, writer }, text, ...facts }, troubleOf(thrown));
  }
}

/** Resolves with those that were stored. One that finds no room does not keep the others out. */
export async function moveIn(
  library: Library,
  copies: Copy[],
  arriving: Set<unknown>,
): Promise<Copy[]> {
  try {
    await library.games.write((tables) => mergeAll(tables, copies, arriving));
    return copies;
  } catch (thrown) {
    const stored: Copy[] = [];
    for (const copy of copies) {
      if (copies.length > 1 && troubleOf(thrown) === "full") {
        stored.push(...(await moveIn(library, [copy], arriving)));
      } else {
        hold(library, copy, thrown);
      }
    }
    return stored;
  }
}
