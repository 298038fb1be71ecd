// The saved games. Each has a key of its own, so that tabs never write over each other's.

import { del, set } from "idb-keyval";
import { takeGames } from "../../api/records.ts";
import { maxSavedBytes, readSaved } from "../../generated/board.js";
import { computerOf, GameDocument, particularsOf, randomId } from "./document.ts";
import { type Entry, isSound, summarize } from "./entry.ts";
import type { Store } from "./store.ts";
import { database, fingerprint, readText, withEdits } from "./texts.ts";

export const GAME_PREFIX = "record.";
const VERSION = 2;
/** A text, or a list of edits, moves to the database once it has more characters than this. */
const LONGEST_INLINE = 2000;

/** What this tab last read or wrote of a document. */
interface Known {
  text: string;
  revision: number;
  particulars: string;
  entry?: Entry;
}

/** Throws if it is no record. */
export function documentOf(text: string, screen: GameDocument["screen"]): GameDocument {
  return new GameDocument(takeGames(readSaved(text)).games, screen);
}

/** Whether the page takes the next step by itself: the computer's move, or marking dead stones. */
function goesOnAlone({ summary: { turn, result } }: Entry, document: GameDocument): boolean {
  const isWaiting = turn === null || turn === computerOf(document.opponent);
  return document.screen === "play" && !result && isWaiting;
}

function isTooLong(text: string): boolean {
  const MOST_BYTES_EACH = 3;
  return text.length * MOST_BYTES_EACH > maxSavedBytes() && new Blob([text]).size > maxSavedBytes();
}

export class Games {
  readonly #known = new WeakMap<GameDocument, Known>();
  /** The documents whose text is on its way to the database. */
  readonly filing = new Map<GameDocument, Promise<void>>();
  /** The text before the latest is kept, since a crash can undo the last writes to localStorage. */
  readonly #formerKeys = new Map<string, string>();

  constructor(private readonly store: Store) {}

  entry(id: string): Entry | undefined {
    const isOwn = (entry: Entry): boolean => entry.id === id && isSound(entry);
    return this.store.read(GAME_PREFIX + id, VERSION, isOwn);
  }

  /** Latest first, drafts and deleted games included. */
  entries(): Entry[] {
    const entries = this.store.idsAfter(GAME_PREFIX).flatMap((id) => this.entry(id) ?? []);
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The games that the user would call theirs. */
  listed(): Entry[] {
    return this.entries().filter((entry) => !entry.isDraft && !entry.deletedAt);
  }

  async open(entry: Entry): Promise<GameDocument | undefined> {
    try {
      const text = await readText(entry.text);
      const document = documentOf(text, entry.screen);
      Object.assign(document, { id: entry.id, particulars: entry, isFresh: entry.isDraft });
      document.view = entry;
      this.remember(document, text, entry);
      return document;
    } catch {
      this.store.listener?.onUnreadable("damaged");
      return undefined;
    }
  }

  /** Notes that the document is saved as it stands, so that it is written again only after a change. */
  remember(document: GameDocument, text: string, entry?: Entry): void {
    const particulars = JSON.stringify(document.particulars);
    this.#known.set(document, { text, revision: document.revision, particulars, entry });
  }

  /** What another tab has made of this document, if it has changed its record. */
  newerEntry(document: GameDocument): Entry | undefined {
    const [known, stored] = [this.#known.get(document)?.entry, this.entry(document.id)];
    return known && stored?.stamp !== known.stamp ? stored : undefined;
  }

  /**
   * Writes what has changed, before it returns. If another tab has changed the game too, a person's
   * change becomes a game of its own (`forked`), and one that the page made is dropped (`stale`).
   */
  save(document: GameDocument, savedAt = Date.now()): "forked" | "stale" | undefined {
    const known = this.#known.get(document);
    const text = known?.revision === document.revision ? known.text : document.toSgf();
    const isSameText = text === known?.text;
    if (isSameText && known.particulars === JSON.stringify(document.particulars)) {
      return undefined;
    }
    const stored = known && this.entry(document.id);
    if (stored && isSameText) {
      const isDraft = stored.isDraft && document.isFresh;
      this.write({ ...stored, ...document.particulars, isDraft });
      this.remember(document, text, known.entry);
      return undefined;
    }
    const isPagesChange = known?.entry !== undefined && goesOnAlone(known.entry, document);
    const isBehind = this.newerEntry(document) !== undefined;
    if (isBehind && isPagesChange) {
      return "stale";
    }
    const wasFresh = document.isFresh;
    document.isFresh &&= !known || isPagesChange;
    if (!isBehind && !this.store.isOvertaken(GAME_PREFIX + document.id)) {
      this.#writeText(document, text, savedAt, stored);
      return undefined;
    }
    this.store.discard(GAME_PREFIX + document.id);
    document.id = randomId();
    this.#writeText(document, text, savedAt);
    return wasFresh ? undefined : "forked";
  }

  /** Saves a document that comes from outside, and waits until a long one is in the database. */
  async add(document: GameDocument, savedAt?: number): Promise<void> {
    this.save(document, savedAt);
    await this.filing.get(document);
  }

  write(entry: Entry): void {
    this.store.write(GAME_PREFIX + entry.id, VERSION, entry, !entry.isDraft);
  }

  isUnsaved({ id }: { id: string }): boolean {
    return this.store.isUnsaved(GAME_PREFIX + id);
  }

  /** For good. Its text in the database is left for the next tidying. */
  erase(id: string): void {
    this.store.remove(GAME_PREFIX + id);
    this.store.retry();
  }

  /** `stored` is the entry of the text as this tab last knew it. */
  #writeText(document: GameDocument, text: string, savedAt: number, stored?: Entry): void {
    const known = this.#known.get(document);
    // Another tab may have changed the level, or sent the game by link.
    const takesStored = stored && known?.particulars === JSON.stringify(document.particulars);
    // What could not be read again goes to localStorage whole, which has no room and says so.
    const canBeFiled = !isTooLong(text);
    const entry: Entry = {
      ...(takesStored ? particularsOf(stored) : document.particulars),
      ...document.view,
      screen: stored?.screen === "play" ? "play" : document.screen,
      id: document.id,
      text: stored && canBeFiled ? withEdits(stored.text, known?.text ?? "", text) : text,
      stamp: fingerprint(text),
      savedAt,
      isDraft: document.isFresh,
      summary: summarize(document),
    };
    this.remember(document, text, entry);
    if (canBeFiled && JSON.stringify(entry.text).length > LONGEST_INLINE) {
      this.#startFiling(document);
    }
    this.write(entry);
  }

  #startFiling(document: GameDocument): void {
    if (!this.filing.has(document)) {
      // If the database fails, the text stays in localStorage, or counts as unsaved.
      const filed = this.#file(document).catch(() => undefined);
      const finish = (): void => {
        this.filing.delete(document);
        this.store.listener?.onWork();
      };
      this.filing.set(document, filed.then(finish));
    }
  }

  /** The entry names the new key only once the text is safely under it. */
  async #file(document: GameDocument): Promise<void> {
    const filed = { key: `${Date.now()}.${randomId()}`, edits: [] };
    const text = this.#known.get(document)?.text ?? "";
    await set(filed.key, text, database);
    const [latest, stored] = [this.#known.get(document), this.entry(document.id)];
    if (!stored || stored.stamp !== latest?.entry?.stamp) {
      return del(filed.key, database);
    }
    this.write({ ...stored, text: withEdits(filed, text, latest.text) });
    if (typeof stored.text !== "string" && !this.isUnsaved(stored)) {
      const expired = this.#formerKeys.get(stored.id);
      this.#formerKeys.set(stored.id, stored.text.key);
      await (expired && del(expired, database));
    }
  }
}
