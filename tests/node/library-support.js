// The app's library with no browser: storage that can be full, and tabs that share it.

import "fake-indexeddb/auto";
import { load } from "./source.js";

const { Library } = await load("app/library/index");
const { documentOf } = await load("app/library/games");

globalThis.document = { querySelector: () => null };
globalThis.location = { href: "https://example.org/" };

/** As `localStorage`, whose keys are its only visible properties. `room` counts characters. */
export function storageOf(items = {}) {
  const storage = {};
  for (const [key, value] of Object.entries(items)) {
    storage[key] = typeof value === "string" ? value : JSON.stringify(value);
  }
  const used = () => Object.values(storage).reduce((sum, text) => sum + text.length, 0);
  const setItem = (key, text) => {
    if (used() - (storage[key]?.length ?? 0) + text.length > storage.room) {
      throw new DOMException("full", "QuotaExceededError");
    }
    storage[key] = text;
  };
  return Object.defineProperties(storage, {
    room: { value: 5_000_000, writable: true },
    used: { get: used },
    getItem: { value: (key) => storage[key] ?? null },
    setItem: { value: setItem },
    removeItem: { value: (key) => Reflect.deleteProperty(storage, key) },
  });
}

/** A tab, with the notices that it has given. The same `sessionStorage` makes it a reload. */
export function tabOver(localStorage = storageOf(), sessionStorage = storageOf()) {
  const notices = [];
  const listener = { notify: (code) => notices.push(code), onWork() {}, onStale() {} };
  const library = new Library({ localStorage, sessionStorage, navigator: {} }, listener);
  return { library, notices };
}

/** Saves a record, and opens it in the tab. */
export async function keep(library, sgf, fields = {}) {
  const document = Object.assign(documentOf(sgf, "play"), fields);
  await library.games.add(document, fields.savedAt);
  library.put(document);
  return document;
}

export function play(library, document, points) {
  for (const point of points.split(" ")) {
    document.game.play(point);
    library.save(document);
  }
}

/** The text of each listed game, without what every record starts with, in sorted order. */
export async function records({ games }) {
  const documents = await Promise.all(games.listed().map((entry) => games.open(entry)));
  const texts = documents.map((document) => document.toSgf());
  return texts.map((text) => text.replace(/FF\[4\].*?SZ\[\d+\]|\n/g, "")).sort();
}
