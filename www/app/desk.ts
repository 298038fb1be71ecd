import { Game } from "../api/game.ts";
import { GameDocument } from "./document.ts";
import type { Library } from "./storage/library.ts";
import type { Store } from "./storage/store.ts";

/** Play and Review share a game. A teacher's position is another, so that neither spoils the other. */
export type Slot = "game" | "teach";

const KEY = "tab";
const VERSION = 1;
const FIRST_BOARD_SIZE = 9;

export function slotOf(place: GameDocument["place"]): Slot {
  return place === "teach" ? "teach" : "game";
}

export function freshDocument(game: Game, place: GameDocument["place"]): GameDocument {
  return Object.assign(new GameDocument([game], place), { isFresh: true });
}

/** The documents that this tab has open. A reload finds them again. */
export class Desk {
  readonly #open: Partial<Record<Slot, GameDocument>> = {};
  readonly #ids: Partial<Record<Slot, string>>;

  constructor(
    readonly library: Library,
    private readonly tabStore: Store,
  ) {
    this.#ids = tabStore.read(KEY, VERSION) ?? {};
  }

  /** What this tab had in the slot, else the latest of any tab, else an empty board. */
  async get(slot: Slot): Promise<GameDocument> {
    if (!this.#open[slot]) {
      const own = this.library.entry(String(this.#ids[slot]));
      const entry = own ?? this.library.entries().find(({ place }) => slotOf(place) === slot);
      const restored = entry && (await this.library.open(entry));
      const place = slot === "game" ? "play" : slot;
      const rules = slot === "teach" ? "surround" : undefined;
      this.#open[slot] ??=
        restored ?? freshDocument(new Game({ size: FIRST_BOARD_SIZE, rules }), place);
    }
    return this.#open[slot];
  }

  /** The document that was there stays in the library, unless it was blank. */
  put(document: GameDocument): void {
    const slot = slotOf(document.place);
    const before = this.#open[slot];
    if (before && before.id !== document.id) {
      this.library.keepApart(before);
      if (before.isBlank) {
        this.library.remove(before.id);
      } else {
        this.library.save(before);
      }
    }
    this.#open[slot] = document;
  }

  save(document: GameDocument): void {
    this.library.save(document);
    const slot = slotOf(document.place);
    if (this.#ids[slot] !== document.id) {
      this.#ids[slot] = document.id;
      this.tabStore.write(KEY, VERSION, this.#ids);
    }
  }

  /** To be called when another tab has written. */
  keepApart(): void {
    for (const document of Object.values(this.#open)) {
      const { id } = document;
      this.library.keepApart(document);
      if (document.id !== id) {
        this.save(document);
      }
    }
  }
}
