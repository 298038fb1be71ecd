// The library: all that is stored, and the documents that this tab has open.

import * as v from "valibot";
import type { Author } from "../../api/core.ts";
import { commit, coreOf, Game } from "../../api/game.ts";
import { once } from "../../api/modules.ts";
import { type Change, forkId } from "./change.ts";
import { Database, type Transaction, type Trouble } from "./database.ts";
import { draftOf, type GameDocument } from "./document.ts";
import { Bookmark, type DocumentKind, type Entry, kindOf } from "./entry.ts";
import { Games } from "./games.ts";
import { LocalStore, type Unreadable } from "./local.ts";
import type { ProgressStore } from "./progress/store.ts";
import { Saving } from "./saving.ts";
import { createTables, LIBRARY, listOf, Tables } from "./tables.ts";

type LibraryNotice = `storage-${Unreadable | "silent"}` | "other-tab" | "caught-up" | "part-failed";

interface LibraryListener {
  notify(code: LibraryNotice): void;
  /** Something was stored, here or in another tab, or failed to be. */
  onChange(): void;
  /** An open document may have fallen behind what is stored: `catchUp`, and show it again. */
  onStale(): void;
  /** The database has answered after all, and what stood in for its documents is gone. */
  onBack(): void;
  /** Other tabs are to hear of it. */
  onStored(): void;
}

type Browser = Pick<Window, "indexedDB" | "localStorage" | "sessionStorage" | "navigator">;

/** What a tab has open of one kind. `writer` finds it again if it was forked as the tab closed. */
export const TAB = {
  version: 3,
  shape: v.object({ ...Bookmark.entries, id: v.string(), writer: v.string() }),
};

const FIRST_BOARD_SIZE = 9;
/** Firefox asks the user before it keeps anything for good, which a few stones are not worth. */
const MOVES_WORTH_KEEPING = 20;

export function emptyBoard(kind: DocumentKind): GameDocument {
  const rules = kind === "teach" ? "surround" : undefined;
  return draftOf(new Game({ size: FIRST_BOARD_SIZE, rules }), kind === "game" ? "play" : kind);
}

function isWork({ entry }: Change): boolean {
  return !entry.isDraft;
}

export function isSubstantial({ summary }: Entry): boolean {
  return summary.moves >= MOVES_WORTH_KEEPING || Boolean(summary.result) || summary.games > 1;
}

function isWorthKeeping({ entry, isByPerson }: Change): boolean {
  return Boolean((isByPerson && isSubstantial(entry)) || (entry.setId && entry.screen === "teach"));
}

export class Library {
  readonly database: Database;
  readonly local: LocalStore;
  /** Where this tab is looking, which no other tab hears of. */
  readonly tab: LocalStore;
  readonly saving: Saving;
  readonly games: Games;
  /** Whether there is a saved game, or any practice. */
  hasHistory = false;
  /** Whether this visit has stored something that it would hurt to lose. */
  hasWorkToKeep = false;
  /** Whether the database has failed to answer, and has not answered since. */
  isOutOfReach = false;
  #progress: ProgressStore | undefined;
  readonly #open = new Map<DocumentKind, GameDocument>();
  /** These stand in for what the database did not give in time. */
  readonly #standIns = new Set<DocumentKind>();
  #mayBeBehind = false;
  #catchingUp = Promise.resolve();

  /** Pages on plain HTTP cannot ask. My games tells what the browser has answered. */
  readonly askToKeep = once(async () => {
    this.hasWorkToKeep = true;
    this.listener.onChange();
    await this.browser.navigator.storage?.persist?.().catch(() => undefined);
  });

  /** Progress is read whole, and so only once a part of the app needs it. */
  readonly loadProgress = once(async () => {
    this.#progress = await (await import("./progress/index.ts")).openProgress(this);
  });

  constructor(
    readonly browser: Browser,
    readonly listener: LibraryListener,
  ) {
    this.tab = new LocalStore(() => browser.sessionStorage);
    this.local = new LocalStore(() => browser.localStorage, this.onUnreadable);
    this.database = new Database(browser, LIBRARY, createTables, {
      onLost: () => {
        for (const document of this.#open.values()) {
          this.saving.forgetStoredText(document);
        }
      },
      onBack: () => this.#onBack(),
    });
    this.saving = new Saving(this.local, this.database, {
      onUnreadable: this.onUnreadable,
      onAttempt: this.onAttempt,
      onStored: (change) => this.#onStored(change),
      onOvertaken: (...facts) => this.#onOvertaken(...facts),
    });
    this.games = new Games(this.database, this.saving, {
      onUnreadable: this.onUnreadable,
      onOutOfReach: (trouble) => this.onOutOfReach(trouble),
      onWritten: () => {
        this.#mayBeBehind = true;
        listener.onStored();
      },
    });
  }

  /** Not to be read until `loadProgress` has resolved. */
  get progress(): ProgressStore {
    return this.#progress as ProgressStore;
  }

  /** Why some work is not saved. */
  get trouble(): Trouble | undefined {
    return (
      this.saving.journal.troubleWith(isWork) ?? this.#progress?.journal.troubleWith(() => true)
    );
  }

  /** Whether closing the page now could lose work. */
  get isAtRisk(): boolean {
    const isUnnoted =
      this.saving.journal.hasUnnoted(isWork) || this.#progress?.journal.hasUnnoted(() => true);
    return Boolean(this.trouble ?? isUnnoted);
  }

  /** Whether an earlier release has left something. This one keeps only these keys outside the database. */
  get hasEarlierData(): boolean {
    const keys = [...this.local.keysFrom(""), ...this.tab.keysFrom("tab")];
    return keys.some((key) => key !== "settings" && !key.startsWith("journal."));
  }

  isUnsaved({ id }: Entry): boolean {
    return this.saving.journal.troubleWith(({ entry }) => entry.id === id) !== undefined;
  }

  onUnreadable = (cause: Unreadable): void => this.listener.notify(`storage-${cause}`);

  onOutOfReach(trouble: Trouble): void {
    this.isOutOfReach = true;
    this.listener.notify(trouble === "newer" ? "storage-newer" : "storage-silent");
  }

  onAttempt = (trouble?: Trouble): void => {
    if (trouble === "blocked") {
      this.onOutOfReach(trouble);
    } else if (!trouble && this.isOutOfReach) {
      this.#onBack();
    }
    this.listener.onChange();
  };

  /** Stores what closed tabs have left in the journal. */
  recover(): Promise<void> {
    return this.saving.journal.recover((one, other) => one.entry.serial - other.entry.serial);
  }

  /** It reads a few entries, however many there are. */
  async start(): Promise<void> {
    await this.recover();
    await this.games.read(async (tables) => {
      const some = await tables.entries("fingerprint", undefined, 2);
      this.hasHistory ||= some.length > 1 || (await tables.has("progress", "practice"));
    });
  }

  /** Tries again whatever waits, and resolves once all of it has been tried. */
  async flush(): Promise<void> {
    await Promise.all([this.saving.journal.flush(), this.#progress?.journal.flush()]);
  }

  /** What this tab had open, else the latest of any tab, else an empty board. */
  async get(kind: DocumentKind): Promise<GameDocument> {
    const restored = this.#open.get(kind) ?? (await this.#restore(kind));
    // Another may have been put there meanwhile.
    const document = this.#open.get(kind) ?? restored;
    this.#open.set(kind, document);
    return document;
  }

  /** The document that was there stays in the library, unless it was a draft. */
  put(document: GameDocument): void {
    const kind = kindOf(document.screen);
    const before = this.#open.get(kind);
    this.#open.set(kind, document);
    this.#standIns.delete(kind);
    this.save(document, "page");
    if (before?.isDraft && before.id !== document.id) {
      this.#eraseDraft(before);
    }
  }

  /** For after every change. A step through the record writes nothing that another tab reads. */
  save(document: GameDocument, author: Author = "person"): void {
    this.saving.save(document, author);
    const kind = kindOf(document.screen);
    if (!document.isDraft) {
      this.#standIns.delete(kind);
    }
    if (this.#open.get(kind) === document && !this.#standIns.has(kind)) {
      const writer = this.saving.writerOf(document);
      this.tab.write(`open.${kind}`, TAB, { ...document.bookmark, id: document.id, writer });
    }
  }

  /** The entry's document, if this tab has it open. */
  held({ id, screen }: Entry): GameDocument | undefined {
    const open = this.#open.get(kindOf(screen));
    return open?.id === id ? open : undefined;
  }

  /** What this tab has open comes first, since it may not be saved yet. */
  async heldOrStored(entry: Entry): Promise<GameDocument | undefined> {
    return this.held(entry) ?? this.games.open(entry);
  }

  /** For when another tab has stored something, or may have while this one slept. */
  async hearOfOtherTab(): Promise<void> {
    this.#mayBeBehind = true;
    await Promise.all([this.flush(), this.#progress?.reload()]);
    this.listener.onChange();
  }

  /** Reads again whatever another tab has changed. The reader keeps their place. */
  async catchUp(): Promise<void> {
    const suspects = this.#mayBeBehind ? [...this.#open] : [];
    this.#mayBeBehind = false;
    this.#catchingUp = this.#catchingUp.then(() => this.#readAgain(suspects));
    await this.#catchingUp;
  }

  async #readAgain(documents: [DocumentKind, GameDocument][]): Promise<void> {
    for (const [kind, before] of documents) {
      const entry = await this.games.newerEntry(before);
      const after = entry && (await this.games.open(entry));
      if (after && this.#open.get(kind) === before && this.saving.isBehind(before, entry)) {
        Object.assign(after, { screen: before.screen, index: before.index });
        commit(after.game, (core) => core.lookWhere(coreOf(before.game)));
        this.#open.set(kind, after);
      }
    }
  }

  /**
   * Whether a tab that is in sight should take another's change at once. A board in Play takes no
   * moves, or two tabs would both answer for the computer. A game by link does, since each link
   * tends to open a tab of its own. A live game hears from its server.
   */
  async shouldFollow(document: GameDocument): Promise<boolean> {
    if (document.screen === "play" && document.match?.address) {
      return false;
    }
    const summary = (await this.games.newerEntry(document))?.summary;
    const isSameGame = summary?.rows === document.game.rows().join(" ");
    const isSameTurn = summary?.moves === document.game.moveNumber;
    const takesMoves = document.screen !== "play" || document.link !== undefined;
    return summary !== undefined && (takesMoves || (isSameGame && isSameTurn));
  }

  async #restore(kind: DocumentKind): Promise<GameDocument> {
    const own = this.tab.read(`open.${kind}`, TAB);
    const kept =
      own &&
      ((await this.games.entry(forkId(own.id, own.writer))) ?? (await this.games.entry(own.id)));
    const entry = kept && listOf(kept) === kind ? kept : await this.games.latest(kind);
    const document = entry && (await this.games.open(entry));
    if (document) {
      return own && entry === kept ? Object.assign(document, { bookmark: own }) : document;
    }
    if (this.isOutOfReach) {
      this.#standIns.add(kind);
    }
    const empty = emptyBoard(kind);
    this.saving.remember(empty, empty.toSgf());
    return empty;
  }

  /** Another tab may have played on in it, and then it stays. One that is missed expires. */
  #eraseDraft(draft: GameDocument): void {
    this.saving.abandon(draft);
    const erase = async (transaction: Transaction): Promise<unknown> => {
      const tables = new Tables(transaction, this.onUnreadable);
      return (await tables.entry(draft.id))?.isDraft && tables.erase(draft.id);
    };
    this.database.write(erase).catch(() => undefined);
  }

  #onStored(change: Change): void {
    this.hasHistory ||= isWork(change);
    if (isWorthKeeping(change)) {
      void this.askToKeep();
    }
    this.listener.onStored();
  }

  #onOvertaken(document: GameDocument, isForked: boolean, wasDraft: boolean): void {
    if (isForked) {
      this.save(document, "page");
    } else {
      this.#mayBeBehind = true;
      this.listener.onStale();
    }
    if (isForked ? !wasDraft : !document.match) {
      this.listener.notify(isForked ? "other-tab" : "caught-up");
    }
  }

  #onBack(): void {
    this.isOutOfReach = false;
    for (const kind of this.#standIns) {
      this.#open.delete(kind);
    }
    this.#standIns.clear();
    void this.hearOfOtherTab();
    this.listener.onBack();
  }
}
