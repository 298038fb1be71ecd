// The saved games. Each has a key of its own, so that tabs never write over each other's.

import { coreOf } from "../../api/game.ts";
import { readFile } from "../../api/records.ts";
import { type DocumentPlace, GameDocument, randomId } from "../document.ts";
import { type Store, troubleOf } from "./store.ts";

const PREFIX = "game.";
const VERSION = 1;
const LONGEST_INLINE_TEXT = 100_000;

export interface Entry {
  id: string;
  /** Null when the text is in IndexedDB. */
  sgf: string | null;
  /** Changes with the text, which is how a tab sees another's work. */
  stamp: string;
  index: number;
  node: number;
  place: DocumentPlace;
  opponent?: string;
  name: string;
  isBlank: boolean;
  savedAt: number;
  summary: {
    black: string | null;
    white: string | null;
    size: string;
    move: number;
    result: string | null;
  };
}

function isSound(entry: Entry, id: string): boolean {
  const { black, white, result, size, move } = entry.summary;
  const texts = [entry.stamp, entry.name, entry.opponent, black, white, result, size];
  return (
    entry.id === id &&
    (typeof entry.sgf === "string" || entry.sgf === null) &&
    ["play", "review", "teach"].includes(entry.place) &&
    [entry.index, entry.node, entry.savedAt, move].every(Number.isSafeInteger) &&
    texts.every((text) => typeof (text ?? "") === "string")
  );
}

const largeTexts = (): Promise<typeof import("./large-texts.ts")> => import("./large-texts.ts");

/** What this tab last read or wrote of a document. */
interface Saved {
  stamp: string;
  revision: number;
  /** All that is stored beside the text. */
  state: string;
  isLarge: boolean;
}

export class Library {
  readonly #saved = new WeakMap<GameDocument, Saved>();
  readonly #inDatabase = new WeakSet<GameDocument>();

  constructor(
    private readonly store: Store,
    private readonly onFork: () => void,
  ) {}

  entry(id: string): Entry | undefined {
    return this.store.read<Entry>(PREFIX + id, VERSION, (entry) => isSound(entry, id));
  }

  /** Latest first. */
  entries(): Entry[] {
    const entries = this.store
      .keys(PREFIX)
      .flatMap((key) => this.entry(key.slice(PREFIX.length)) ?? []);
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  async open(entry: Entry): Promise<GameDocument | undefined> {
    try {
      const text = entry.sgf ?? (await (await largeTexts()).readLargeText(entry.id));
      const { id, index, name, opponent, isBlank } = entry;
      const document = new GameDocument(readFile(text).games, entry.place);
      Object.assign(document, { id, index, name, opponent, isFresh: isBlank });
      coreOf(document.game).goToPlace(entry.node);
      const state = stateOf(document);
      this.#saved.set(document, {
        stamp: entry.stamp,
        revision: 0,
        state,
        isLarge: entry.sgf === null,
      });
      return document;
    } catch {
      this.store.onTrouble("storage-damaged");
      return undefined;
    }
  }

  remove(id: string): void {
    if (this.entry(id)?.sgf === null) {
      largeTexts()
        .then((texts) => texts.removeLargeText(id))
        .catch(() => undefined);
    }
    this.store.remove(PREFIX + id);
  }

  /** If another tab has changed this game, this tab's version becomes a game of its own. */
  keepApart(document: GameDocument): void {
    const saved = this.#saved.get(document);
    const stored = saved && this.entry(document.id);
    if (stored && stored.stamp !== saved.stamp) {
      const wasBlank = document.isBlank;
      document.id = randomId();
      this.#saved.delete(document);
      this.save(document);
      if (!wasBlank) {
        this.onFork();
      }
    } else if (saved && !stored) {
      this.#saved.delete(document);
    }
  }

  /** Does nothing if nothing changed. */
  save(document: GameDocument): void {
    const { revision } = document;
    const state = stateOf(document);
    const before = this.#saved.get(document);
    if (before?.revision === revision && before.state === state) {
      return;
    }
    this.keepApart(document);
    const saved = this.#saved.get(document);
    const isSameText = saved?.revision === revision;
    const text = isSameText && saved.isLarge ? undefined : document.toSgf();
    const isLong = text === undefined || text.length > LONGEST_INLINE_TEXT;
    // A game that outgrows its key keeps its text there until the database holds a copy.
    const isLarge = isLong && (saved?.isLarge !== false || this.#inDatabase.has(document));
    const stamp = isSameText ? saved.stamp : randomId();
    const entry = entryOf(document, isLarge ? null : (text ?? null), stamp);
    if (this.store.write(PREFIX + document.id, VERSION, entry)) {
      this.#saved.set(document, { stamp, revision, state, isLarge });
      if (isLong && text) {
        this.#writeLarge(document, text);
      }
    }
  }

  #writeLarge(document: GameDocument, text: string): void {
    const { id } = document;
    largeTexts()
      .then((texts) => texts.writeLargeText(id, text))
      .then(() => this.#inDatabase.add(document))
      .catch((thrown: unknown) => this.store.onTrouble(troubleOf(thrown)));
  }
}

function stateOf({ index, game, place, opponent }: GameDocument): string {
  return [index, coreOf(game).nodeId(), place, opponent].join();
}

function entryOf(document: GameDocument, sgf: string | null, stamp: string): Entry {
  const { id, index, place, opponent, name, isBlank, game } = document;
  const { black, white, result } = game.info;
  const summary = { black, white, result, size: game.size.join("×"), move: game.moveNumber };
  const node = coreOf(game).place();
  return {
    id,
    sgf,
    stamp,
    index,
    node,
    place,
    opponent,
    name,
    isBlank,
    savedAt: Date.now(),
    summary,
  };
}
