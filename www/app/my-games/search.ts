// Finds the entries that have some words, and within a collection the games that have them.

import { adopt } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import { type Reader, readSaved } from "../../generated/board.js";
import type { Entry } from "../library/entry.ts";
import type { Players } from "../library/progress/names.ts";

/** One game of a collection. */
export interface Member {
  /** Counted from 0. */
  index: number;
  title: string;
  /** All that a search looks through. */
  text: string;
}

export interface Hit {
  entry: Entry;
  /** The games that the words single out, if it is a collection. */
  members: Member[];
}

/** Case, accents and the width of characters make no difference, and `9x9` finds `9×9`. */
function simplified(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("×", "x").toLowerCase();
}

function sizeOf(reader: Reader, index: number): string | undefined {
  const core = reader.take(index);
  return core && useOnce(adopt(core), ({ size }) => size.join("×"));
}

function membersOf(reader: Reader, { outcome }: Sources): Member[] {
  return Array.from({ length: reader.count() }, (_, index) => {
    const [black = "", white = "", name, result = "", ...rest] = (
      ["black", "white", "name", "result", "event", "date"] as const
    ).map((field) => reader.field(index, field));
    const title = [black, white].filter(Boolean).join(" – ") || name || "";
    const facts = [result, outcome(result, { black, white }), sizeOf(reader, index)];
    return { index, title, text: simplified([title, name, ...rest, ...facts].join(" ")) };
  });
}

export interface Sources {
  /** What is listed of an entry. Of a collection, that is what all its games share. */
  about(entry: Entry): string;
  /** A result in the words that the list has for a single game. */
  outcome(result: string, players: Players): string | undefined;
  sgf(entry: Entry): Promise<string | undefined>;
  /** One more collection has been read, so a search may find more. */
  onRead(): void;
}

export function isCollection({ screen, summary }: Entry): boolean {
  return summary.games > 1 && (screen === "review" || screen === "play");
}

/** An entry tells only of its first game, so collections are read once a search begins. */
export class Search {
  readonly #texts = new WeakMap<Entry, string>();
  /** By fingerprint. It has no list until the collection has been read. */
  readonly #members = new Map<string, Member[] | undefined>();
  #reading = Promise.resolve();
  #unread = 0;

  constructor(private readonly sources: Sources) {}

  get isReading(): boolean {
    return this.#unread > 0;
  }

  /** Reads those that it does not know yet, one after the other. */
  readCollections(entries: readonly Entry[]): Promise<void> {
    for (const entry of entries.filter(isCollection)) {
      if (!this.#members.has(entry.fingerprint)) {
        this.#members.set(entry.fingerprint, undefined);
        this.#unread++;
        this.#reading = this.#reading.then(() => this.#read(entry));
      }
    }
    return this.#reading;
  }

  find(entries: readonly Entry[], query: string): Hit[] {
    const words = simplified(query).split(/\s+/).filter(Boolean);
    return entries.flatMap((entry) => {
      const wanted = words.filter((word) => !this.#textOf(entry).includes(word));
      if (wanted.length === 0) {
        return { entry, members: [] };
      }
      const members = (this.#members.get(entry.fingerprint) ?? []).filter(({ text }) =>
        wanted.every((word) => text.includes(word)),
      );
      return members.length > 0 ? { entry, members } : [];
    });
  }

  #textOf(entry: Entry): string {
    const text = this.#texts.get(entry) ?? simplified(this.sources.about(entry));
    this.#texts.set(entry, text);
    return text;
  }

  async #read(entry: Entry): Promise<void> {
    try {
      const sgf = await this.sources.sgf(entry);
      const members = useOnce(readSaved(sgf ?? ""), (reader) => membersOf(reader, this.sources));
      this.#members.set(entry.fingerprint, members);
    } catch {
      // Its entry can still be found, and says that it is damaged when it is opened.
    }
    this.#unread--;
    this.sources.onRead();
  }
}
