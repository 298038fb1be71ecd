// The app's library with no browser: devices whose storage can fill up or fail, and their tabs.

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { commit } from "../../www/api/game.ts";
import { Database } from "../../www/app/library/database.ts";
import { documentOf } from "../../www/app/library/games.ts";
import { Library } from "../../www/app/library/index.ts";
import { migrate } from "../../www/app/library/migration/index.ts";
import { fixture } from "./support.js";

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
    getItem: { value: (key) => storage[key] ?? null },
    setItem: { value: setItem },
    removeItem: { value: (key) => Reflect.deleteProperty(storage, key) },
  });
}

const deviceOf = new WeakMap();
const { put, delete: remove } = IDBObjectStore.prototype;

IDBObjectStore.prototype.put = function (value, key) {
  const device = deviceOf.get(this.transaction.db);
  if (device && (this.name === "texts" || this.name === "progress")) {
    const size = value.length ?? 1;
    if (device.room < Infinity && device.used - (device.sizes.get(key) ?? 0) + size > device.room) {
      throw new DOMException("full", "QuotaExceededError");
    }
    device.sizes.set(key, size);
  }
  return put.call(this, value, key);
};

IDBObjectStore.prototype.delete = function (key) {
  deviceOf.get(this.transaction.db)?.sizes.delete(key);
  return remove.call(this, key);
};

/** One browser's storage. `room` is how many characters of records its database takes. */
export class Device {
  room = Infinity;
  /** `refusing` throws, and `silent` holds its answers until `wake`. */
  state = "sound";
  sizes = new Map();
  #factory = new IDBFactory();
  #held = [];

  constructor(items = {}) {
    this.localStorage = storageOf(items);
  }

  /** A fixture's `database` has the texts that an earlier release kept in IndexedDB. */
  static async from(name) {
    const { database = {}, session, ...items } = JSON.parse(fixture(name));
    const device = new Device(items);
    const earlier = new Database(device, "tengen", (made) => made.createObjectStore("records"));
    for (const [key, text] of Object.entries(database)) {
      await earlier.write((tables) => tables.objectStore("records").put(text, key));
    }
    return { device, session: storageOf(session) };
  }

  get used() {
    return [...this.sizes.values()].reduce((sum, size) => sum + size, 0);
  }

  get indexedDB() {
    return { open: (...terms) => this.#open(terms) };
  }

  #open(terms) {
    if (this.state === "refusing") {
      throw new DOMException("no", "SecurityError");
    }
    const request = this.#factory.open(...terms);
    request.addEventListener("success", () => deviceOf.set(request.result, this));
    if (this.state === "silent") {
      const dispatch = request.dispatchEvent.bind(request);
      request.dispatchEvent = (event) =>
        event.type === "success" ? this.#held.push(() => dispatch(event)) : dispatch(event);
    }
    return request;
  }

  wake() {
    this.state = "sound";
    for (const answer of this.#held.splice(0)) {
      answer();
    }
  }

  clearDatabase() {
    return new Promise((resolve) => {
      this.#factory.deleteDatabase("tengen-library").onsuccess = resolve;
    });
  }

  /** Opens a tab as the page does. The same `sessionStorage` makes it a reload. */
  async tab(sessionStorage = storageOf(), localStorage = this.localStorage) {
    const heard = { notices: [], requestsToKeep: 0, sessionStorage };
    const navigator = { storage: { persist: async () => heard.requestsToKeep++ } };
    const listener = {
      notify: (code) => heard.notices.push(code),
      onChange() {},
      onStale() {},
      onBack() {},
      onStored() {},
    };
    const browser = { indexedDB: this.indexedDB, localStorage, sessionStorage, navigator };
    const library = Object.assign(new Library(browser, listener), { heard });
    await library.start();
    await library.loadProgress();
    if (library.hasEarlierData) {
      await migrate(library, "Worksheet", "en");
    }
    return library;
  }
}

export function newLibrary() {
  return new Device().tab();
}

/** The tab stops as if it were closed this instant: nothing more reaches the database. */
export function close(library) {
  library.database.write = () => new Promise(() => undefined);
}

/** Saves a record, and opens it in the tab. */
export async function keep(library, sgf, fields = {}) {
  const document = Object.assign(documentOf(sgf, "play"), fields);
  library.put(document);
  await library.flush();
  return document;
}

export function play(library, document, points, author = "person") {
  for (const point of points.split(" ")) {
    document.game.play(point);
    library.save(document, author);
  }
  return library.flush();
}

export function edit(library, document, action) {
  commit(document.game, action);
  library.save(document);
  return library.flush();
}

export function listed({ games }) {
  return games.list("game", "teach", "learn");
}

/** The text of each listed game, without what every record starts with, in sorted order. */
export async function records(library) {
  const entries = await listed(library);
  const documents = await Promise.all(entries.map((entry) => library.games.open(entry)));
  const texts = documents.map((document) => document.toSgf());
  return texts.map((text) => text.replace(/FF\[4\].*?SZ\[\d+\]|\n/g, "")).sort();
}
