// The library: all that is stored, and the documents that this tab has open.

import { commit, coreOf, Game } from "../../api/game.ts";
import { type DocumentScreen, freshDocument, type GameDocument, type View } from "./document.ts";
import { type Entry, isSoundView } from "./entry.ts";
import { Games } from "./games.ts";
import { Store, type Trouble } from "./store.ts";

/** Play and Review share a game. A teacher's set and a pupil's have a slot each, so that none spoils another. */
export type Slot = "game" | "teach" | "learn";

export type LibraryNotice = "storage-damaged" | "storage-newer" | "other-tab" | "caught-up";

export interface LibraryListener {
  notify(code: LibraryNotice): void;
  /** Something was written, or failed to be. */
  onWork(): void;
  /** The open document has fallen behind what is stored: `catchUp`, and show it again. */
  onStale(): void;
}

export const FIRST_RELEASE_PREFIX = "game.";
/** The first release's worksheet, and the set that it becomes. */
export const WORKSHEET_KEY = "worksheet";
export const WORKSHEET_ID_PREFIX = "worksheet-";
export const TAB_PREFIX = "tab.";
export const TAB_VERSION = 2;
const FIRST_BOARD_SIZE = 9;

export function slotOf(screen: DocumentScreen): Slot {
  return screen === "play" || screen === "review" ? "game" : screen;
}

export function emptyBoard(slot: Slot): GameDocument {
  const rules = slot === "teach" ? "surround" : undefined;
  return freshDocument(
    new Game({ size: FIRST_BOARD_SIZE, rules }),
    slot === "game" ? "play" : slot,
  );
}

export class Library {
  readonly store: Store;
  readonly games: Games;
  /** Where this tab is looking, which no other tab hears of. */
  readonly tabStore: Store;
  readonly #open = new Map<Slot, GameDocument>();
  #hasAskedToKeep = false;
  #wasInTrouble = false;

  constructor(
    private readonly browser: Pick<Window, "localStorage" | "sessionStorage" | "navigator">,
    private readonly listener: LibraryListener,
  ) {
    this.tabStore = new Store(() => browser.sessionStorage);
    this.store = new Store(() => browser.localStorage, {
      onUnreadable: (cause) => listener.notify(`storage-${cause}`),
      onWork: () => this.#onWork(),
    });
    this.games = new Games(this.store);
  }

  /** Why some work is not saved. A text that is on its way to the database is no trouble yet. */
  get trouble(): Trouble | undefined {
    return this.games.filing.size > 0 && !this.#wasInTrouble ? undefined : this.store.trouble;
  }

  /** What this tab had in the slot, else the latest of any tab, else an empty board. */
  async get(slot: Slot): Promise<GameDocument> {
    const restored = this.#open.get(slot) ?? (await this.#restore(slot));
    // Another may have been put there meanwhile.
    const document = this.#open.get(slot) ?? restored;
    this.#open.set(slot, document);
    return document;
  }

  /** The document that was there stays in the library, unless it was a draft. */
  put(document: GameDocument): void {
    const slot = slotOf(document.screen);
    const before = this.#open.get(slot);
    if (before && before.id !== document.id && this.games.entry(before.id)?.isDraft) {
      this.games.erase(before.id);
    }
    this.#open.set(slot, document);
    this.save(document);
  }

  /** For after every change. A step through the record writes nothing that another tab reads. */
  save(document: GameDocument): void {
    const outcome = this.games.save(document);
    const slot = slotOf(document.screen);
    if (this.#open.get(slot) === document) {
      this.tabStore.write(TAB_PREFIX + slot, TAB_VERSION, { id: document.id, ...document.view });
    }
    if (outcome === "forked") {
      this.listener.notify("other-tab");
    } else if (outcome === "stale") {
      this.listener.notify("caught-up");
      this.listener.onStale();
    }
  }

  /** The entry's document, if this tab has it open. */
  held({ id, screen }: Entry): GameDocument | undefined {
    const open = this.#open.get(slotOf(screen));
    return open?.id === id ? open : undefined;
  }

  /** Reads again whatever another tab has changed. The reader keeps their place. */
  async catchUp(): Promise<void> {
    for (const [slot, before] of this.#open) {
      const entry = this.games.newerEntry(before);
      const after = entry && (await this.games.open(entry));
      if (after?.id === before.id && this.#open.get(slot) === before) {
        Object.assign(after, { screen: before.screen, index: before.index });
        commit(after.game, (core) => core.lookWhere(coreOf(before.game)));
        this.#open.set(slot, after);
      }
    }
  }

  /**
   * Whether a tab that is in sight should take another's change at once. A board in Play takes no
   * moves, or two tabs would both answer for the computer. A game by link does, since each link
   * tends to open a tab of its own.
   */
  shouldFollow(document: GameDocument): boolean {
    const summary = this.games.newerEntry(document)?.summary;
    const isSameGame = summary?.rows === document.game.rows().join(" ");
    const isSameTurn = summary?.moves === document.game.moveNumber;
    const takesMoves = document.screen !== "play" || document.link?.color !== undefined;
    return summary !== undefined && (takesMoves || (isSameGame && isSameTurn));
  }

  async #restore(slot: Slot): Promise<GameDocument> {
    const view = this.tabStore.read<View & { id: string }>(
      TAB_PREFIX + slot,
      TAB_VERSION,
      isSoundView,
    );
    const isHere = (entry: Entry): boolean => !entry.deletedAt && slotOf(entry.screen) === slot;
    const own = view && this.games.entry(view.id);
    const entry = own && isHere(own) ? own : this.games.entries().find(isHere);
    const document = entry && (await this.games.open(entry));
    if (!document) {
      const empty = emptyBoard(slot);
      this.games.remember(empty, empty.toSgf());
      return empty;
    }
    if (view?.id === document.id) {
      document.view = view;
    }
    return document;
  }

  #onWork(): void {
    if (!this.#hasAskedToKeep) {
      this.#hasAskedToKeep = true;
      // Pages on plain HTTP cannot ask. My games tells what the browser has answered.
      this.browser.navigator.storage?.persist?.().catch(() => undefined);
    }
    this.#wasInTrouble = this.trouble !== undefined;
    this.listener.onWork();
  }
}
