// Brings the first release's saved games into today's format. It loads only where there are some.

import { del, get } from "idb-keyval";
import { commit } from "../../api/game.ts";
import type { View } from "./document.ts";
import { areSound, areTexts, isSoundView } from "./entry.ts";
import { documentOf } from "./games.ts";
import { FIRST_RELEASE_PREFIX, type Library, slotOf, TAB_PREFIX, TAB_VERSION } from "./index.ts";
import { listedStamps, mergeGame } from "./merging.ts";
import { database } from "./texts.ts";

const VERSION = 1;

interface FirstEntry extends View {
  id: string;
  /** Null when the text is in the database, under the id. */
  sgf: string | null;
  name: string;
  opponent?: string;
  isBlank: boolean;
  savedAt: number;
}

function isSound(old: FirstEntry): boolean {
  const hasText = old.sgf === null || areTexts(old.sgf);
  return hasText && areSound(old) && isSoundView(old) && Number.isSafeInteger(old.savedAt);
}

async function migrateGame(library: Library, old: FirstEntry, stamps: Set<string>): Promise<void> {
  const { store, games, tabStore } = library;
  const document = documentOf(old.sgf ?? (await get(old.id, database)) ?? "", old.screen);
  Object.assign(document, {
    id: old.id,
    particulars: old,
    isFresh: old.isBlank === true,
    view: old,
  });
  // Undo only stepped back then, so a game stood where its reader did.
  if (old.screen === "play" && !document.game.info.result) {
    commit(document.game, (core) => core.standHere());
  }
  await mergeGame(games, document, old.savedAt, stamps);
  const slot = slotOf(old.screen);
  if (tabStore.read<Record<string, string>>("tab", VERSION)?.[slot] === old.id) {
    tabStore.write(TAB_PREFIX + slot, TAB_VERSION, { id: document.id, ...document.view });
  }
  document.dispose();

  // In a full store the new entry needs the old one's room. If that is too little, the old returns.
  const oldKey = FIRST_RELEASE_PREFIX + old.id;
  store.remove(oldKey);
  const entry = games.entry(document.id);
  if (entry && games.isUnsaved(entry)) {
    games.write(entry);
  }
  if (games.isUnsaved(document)) {
    store.write(oldKey, VERSION, old);
  } else if (old.sgf === null) {
    await del(old.id, database);
  }
}

/** An entry that cannot be read is reported, and left as it is. */
export async function migrate(library: Library): Promise<void> {
  const { store, games, tabStore } = library;
  const entries = store.idsAfter(FIRST_RELEASE_PREFIX).flatMap((id) => {
    const isOwn = (old: FirstEntry): boolean => old.id === id && isSound(old);
    return store.read(FIRST_RELEASE_PREFIX + id, VERSION, isOwn) ?? [];
  });
  // Long texts move to the database, so the longest make room for the rest.
  entries.sort((a, b) => (b.sgf?.length ?? 0) - (a.sgf?.length ?? 0));
  const stamps = listedStamps(games);
  for (const old of entries) {
    await migrateGame(library, old, stamps).catch(() => store.listener?.onUnreadable("damaged"));
  }
  tabStore.remove("tab");
}
