// The library's tables, and what is asked of them within one transaction.

import type { Transaction } from "./database.ts";
import { type DocumentKind, ENTRY, type Entry, kindOf } from "./entry.ts";
import { checked, type Unreadable } from "./local.ts";

/** The search for a latest entry goes back no further, so that it takes no longer in a large library. */
const MOST_RECENT = 50;

export const LIBRARY = "tengen-library";

/** The entries of one kind, or the deleted ones of all kinds. */
export type List = DocumentKind | "bin";

/** `linkId` is empty in a game by link that has none. `expiry` counts for drafts and the bin. */
export type Index = "fingerprint" | "origin" | "linkId" | "expiry" | "order";

export function createTables(database: IDBDatabase): void {
  const entries = database.createObjectStore("entries", { keyPath: "id" });
  for (const index of ["fingerprint", "origin", "linkId", "expiry", "order"] satisfies Index[]) {
    entries.createIndex(index, index);
  }
  for (const name of ["texts", "progress", "counters"]) {
    database.createObjectStore(name);
  }
}

export function listOf({ deletedAt, screen }: Entry): List {
  return deletedAt ? "bin" : kindOf(screen);
}

/** For the index `order`. */
export function wholeList(list: List): IDBKeyRange {
  return IDBKeyRange.bound([list], [list, Number.POSITIVE_INFINITY]);
}

export class Tables {
  constructor(
    readonly transaction: Transaction,
    private readonly report: (cause: Unreadable) => void,
  ) {}

  /** Also where it cannot be read. */
  async has(table: "entries" | "texts" | "progress", key: string): Promise<boolean> {
    return (await this.transaction.objectStore(table).getKey(key)) !== undefined;
  }

  async entry(id: string): Promise<Entry | undefined> {
    return checked(await this.transaction.objectStore("entries").get(id), ENTRY, this.report);
  }

  async entries(index: Index, keys?: IDBKeyRange | string, most?: number): Promise<Entry[]> {
    const found = await this.transaction.objectStore("entries").index(index).getAll(keys, most);
    return found.flatMap((stored) => checked(stored, ENTRY, this.report) ?? []);
  }

  async latest(
    kind: DocumentKind,
    isWanted = (_: Entry): boolean => true,
  ): Promise<Entry | undefined> {
    return (await this.recent(kind, isWanted, 1))[0];
  }

  /** The latest first. It looks at only a few, however many there are. */
  async recent(
    kind: DocumentKind,
    isWanted: (entry: Entry) => boolean,
    most = MOST_RECENT,
  ): Promise<Entry[]> {
    const order = this.transaction.objectStore("entries").index("order");
    const found: Entry[] = [];
    let cursor = await order.openCursor(wholeList(kind), "prev");
    for (let seen = 0; cursor && seen < MOST_RECENT; seen++, cursor = await cursor.continue()) {
      const entry = checked(cursor.value, ENTRY, this.report);
      if (entry && isWanted(entry)) {
        found.push(entry);
      }
      if (found.length === most) {
        break;
      }
    }
    return found;
  }

  text(id: string): Promise<string | undefined> {
    return this.transaction.objectStore("texts").get(id);
  }

  /** Later than every rank so far. It follows the clock, so that a backup's games fit in by date. */
  async nextRank(): Promise<number> {
    const counters = this.transaction.objectStore("counters");
    const rank = Math.max(Date.now(), (Number(await counters.get("rank")) || 0) + 1);
    await counters.put(rank, "rank");
    return rank;
  }

  /** With no text, the one that is there stays. */
  async put(entry: Entry, text?: string): Promise<void> {
    const { link, deletedAt, isDraft, savedAt, rank } = entry;
    const indexed = {
      order: [listOf(entry), rank, savedAt],
      linkId: link && (link.id ?? ""),
      expiry: deletedAt ?? (isDraft ? savedAt : undefined),
    };
    await Promise.all([
      text !== undefined && this.transaction.objectStore("texts").put(text, entry.id),
      this.transaction.objectStore("entries").put({ ...entry, ...indexed, version: ENTRY.version }),
    ]);
  }

  async erase(id: string): Promise<void> {
    await Promise.all(
      ["entries", "texts"].map((name) => this.transaction.objectStore(name).delete(id)),
    );
  }
}
