// Finds and opens saved documents. Those that still wait in the journal count as saved.

import { RecordFile } from "../../api/record-file.ts";
import { readSaved } from "../../generated/board.js";
import { type Held, withChanges } from "./change.ts";
import { type Database, type Trouble, troubleOf } from "./database.ts";
import { GameDocument } from "./document.ts";
import {
  type DocumentKind,
  type DocumentScreen,
  detailsOf,
  type Entry,
  latestFirst,
} from "./entry.ts";
import type { Unreadable } from "./local.ts";
import type { Saving } from "./saving.ts";
import { type List, listOf, Tables, wholeList } from "./tables.ts";

export interface GamesListener {
  onUnreadable(cause: Unreadable): void;
  onOutOfReach(trouble: Trouble): void;
  /** Entries were changed, other than by saving an open document. */
  onWritten(): void;
}

/** Throws if it is no record. */
export function documentOf(text: string, screen: DocumentScreen): GameDocument {
  return new GameDocument(new RecordFile(readSaved(text)).allGames(), screen);
}

export class Games {
  constructor(
    private readonly database: Database,
    private readonly saving: Saving,
    private readonly listener: GamesListener,
  ) {}

  /** Gives nothing, and a notice, where the database is out of reach. */
  async read<T>(work: (tables: Tables) => Promise<T>): Promise<T | undefined> {
    await this.saving.journal.flush();
    try {
      return await this.database.read((each) => work(new Tables(each, this.listener.onUnreadable)));
    } catch (thrown) {
      this.listener.onOutOfReach(troubleOf(thrown));
      return undefined;
    }
  }

  /** Rejects if it is not stored. */
  async write<T>(work: (tables: Tables) => Promise<T>): Promise<T> {
    await this.saving.journal.flush();
    const answer = await this.database.write((each) =>
      work(new Tables(each, this.listener.onUnreadable)),
    );
    this.listener.onWritten();
    return answer;
  }

  /** The latest first. `isWanted` chooses among those that wait, as `ask` does among the stored. */
  async find(
    ask: (tables: Tables) => Promise<Entry[]>,
    isWanted: (entry: Entry) => boolean,
  ): Promise<Entry[]> {
    const stored = (await this.read(ask)) ?? [];
    const waiting = new Map(this.saving.journal.changes.map(({ entry }) => [entry.id, entry]));
    const others = stored.filter(({ id }) => !waiting.has(id)).sort(latestFirst);
    return [...[...waiting.values()].reverse().filter(isWanted), ...others];
  }

  async entry(id: string): Promise<Entry | undefined> {
    const ask = async (tables: Tables): Promise<Entry[]> => [(await tables.entry(id)) ?? []].flat();
    return (await this.find(ask, (entry) => entry.id === id))[0];
  }

  /** It may be a draft. */
  async latest(kind: DocumentKind): Promise<Entry | undefined> {
    const ask = async (tables: Tables): Promise<Entry[]> =>
      [(await tables.latest(kind)) ?? []].flat();
    return (await this.find(ask, (entry) => listOf(entry) === kind))[0];
  }

  /** Without drafts. */
  async list(...lists: List[]): Promise<Entry[]> {
    const ask = async (tables: Tables): Promise<Entry[]> =>
      (await Promise.all(lists.map((list) => tables.entries("order", wholeList(list))))).flat();
    const found = await this.find(ask, (entry) => lists.includes(listOf(entry)));
    return found.filter(({ isDraft }) => !isDraft);
  }

  async current(id: string): Promise<Held> {
    const [entry, text] =
      (await this.read((tables) => Promise.all([tables.entry(id), tables.text(id)]))) ?? [];
    return withChanges({ entry, text }, this.saving.changesTo(id));
  }

  /** As it is now, which may be later than the entry. */
  async open({ id }: Entry): Promise<GameDocument | undefined> {
    const { entry, text } = await this.current(id);
    try {
      return entry && this.#documentOf(entry, text ?? "");
    } catch {
      this.listener.onUnreadable("damaged");
      return undefined;
    }
  }

  /** Saves a document that comes from outside. Resolves with whether it is in the database. */
  async add(document: GameDocument): Promise<boolean> {
    this.saving.save(document, "page", true);
    await this.saving.journal.flush();
    return !this.saving.isWaiting(document);
  }

  /** The entry with another tab's change, if the document lacks one. */
  async newerEntry(document: GameDocument): Promise<Entry | undefined> {
    const entry = await this.read((tables) => tables.entry(document.id));
    return entry && this.saving.isBehind(document, entry) ? entry : undefined;
  }

  #documentOf(entry: Entry, text: string): GameDocument {
    const document = documentOf(text, entry.screen);
    Object.assign(document, detailsOf(entry), {
      id: entry.id,
      isDraft: entry.isDraft,
      bookmark: entry,
    });
    this.saving.remember(document, text, entry);
    return document;
  }
}
