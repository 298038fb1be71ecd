// Progress and results: small values that are all held in the page, so that reading never waits.

import * as v from "valibot";
import type { Database, Transaction, Trouble } from "../database.ts";
import { randomId } from "../document.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Games } from "../games.ts";
import { Journal } from "../journal.ts";
import { checked, type Format, isNewer, type LocalStore, type Unreadable } from "../local.ts";

/** Firefox asks the user before it keeps anything for good, which a first exercise is not worth. */
const WRITES_WORTH_KEEPING = 10;

/** One kind of value. Each of its keys is `prefix`, followed by an id where there are many. */
export interface Kind<Value> extends Format<Value> {
  prefix: string;
  /** Two copies as one, with no work lost: from a backup, or from a tab that had not heard of this one. */
  join(mine: Value, theirs: Value): Value;
}

/** With no value, it removes one. `base` is the fingerprint of the value that it was made from. */
const Change = v.object({
  key: v.string(),
  value: v.optional(v.looseObject({})),
  base: v.string(),
});
type Change = v.InferOutput<typeof Change>;

/** What the store needs of the library round it. */
export interface Home {
  database: Database;
  local: LocalStore;
  games: Games;
  hasHistory: boolean;
  listener: { onChange(): void; onStored(): void };
  askToKeep(): unknown;
  onAttempt(trouble?: Trouble): void;
  onUnreadable(cause: Unreadable): void;
}

function fingerprintOf(value: unknown): string {
  return fingerprint(JSON.stringify(value ?? null));
}

export class ProgressStore {
  readonly journal: Journal<Change>;
  readonly #writer = randomId();
  /** As this tab last saw them stored. */
  #stored = new Map<string, unknown>();
  readonly #checked = new WeakMap<object, unknown>();
  #writes = 0;

  constructor(
    private readonly library: Home,
    private readonly kinds: Kind<object>[],
  ) {
    const store = (change: Change): Promise<void> => this.#store(change);
    const format = { version: 1, shape: Change };
    this.journal = new Journal(
      library.local,
      "journal.progress.",
      format,
      store,
      library.onAttempt,
    );
  }

  async reload(): Promise<void> {
    const pairs = await this.library.games.read(async ({ transaction }) => {
      const table = transaction.objectStore("progress");
      const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
      return keys.map((key, index): [string, unknown] => [`${key}`, values[index]]);
    });
    this.#stored = pairs ? new Map(pairs) : this.#stored;
  }

  /** It is shared, and not to be changed. */
  read<Value>(kind: Kind<Value>, id = ""): Value | undefined {
    const key = kind.prefix + id;
    const waiting = this.journal.changes.findLast((change) => change.key === key);
    const stored = waiting ? waiting.value : this.#stored.get(key);
    if (!(stored instanceof Object)) {
      return checked(stored, kind, this.reportDamage);
    }
    if (!this.#checked.has(stored)) {
      this.#checked.set(stored, checked(stored, kind, this.reportDamage));
    }
    return this.#checked.get(stored) as Value | undefined;
  }

  /** Each id that starts so, with its value. */
  all<Value>(kind: Kind<Value>, start = ""): [id: string, value: Value][] {
    const keys = new Set([...this.#stored.keys(), ...this.journal.changes.map(({ key }) => key)]);
    const own = [...keys].filter((key) => key.startsWith(kind.prefix + start)).sort();
    return own.flatMap((key): [string, Value][] => {
      const id = key.slice(kind.prefix.length);
      const value = this.read(kind, id);
      return value ? [[id, value]] : [];
    });
  }

  /** With no value, it removes what is there. */
  write<Value extends object>(kind: Kind<Value>, id: string, value: Value | undefined): void {
    if (JSON.stringify(value) === JSON.stringify(this.read(kind, id))) {
      return;
    }
    const key = kind.prefix + id;
    const base = fingerprintOf(this.#stored.get(key));
    this.journal.add(`${this.#writer}.${key}`, {
      key,
      base,
      value: value && { ...value, version: kind.version },
    });
    this.library.hasHistory ||= key === "practice";
    if (++this.#writes === WRITES_WORTH_KEEPING) {
      void this.library.askToKeep();
    }
    this.library.listener.onChange();
  }

  /** Joins a copy from elsewhere with what is here. */
  add<Value extends object>(kind: Kind<Value>, id: string, theirs: Value): void {
    const mine = this.read(kind, id);
    this.write(kind, id, mine ? kind.join(mine, theirs) : theirs);
  }

  get reportDamage(): Home["onUnreadable"] {
    return this.library.onUnreadable;
  }

  async #store(change: Change): Promise<void> {
    const value = await this.library.database.write((tables) => this.#apply(tables, change));
    this.#stored.set(change.key, value);
    const later = this.journal.waiting(`${this.#writer}.${change.key}`);
    if (later && value === change.value) {
      later.base = fingerprintOf(value);
    }
    this.library.listener.onStored();
  }

  async #apply(tables: Transaction, { key, value, base }: Change): Promise<unknown> {
    const table = tables.objectStore("progress");
    const kind = this.kinds.find(({ prefix }) => key.startsWith(prefix));
    const stored = await table.get(key);
    if (!kind || isNewer(stored, kind) || isNewer(value, kind)) {
      throw new DOMException("a later release has written it", "VersionError");
    }
    const [mine, theirs] = [checked(value, kind), checked(stored, kind)];
    const isOvertaken = mine && theirs && fingerprintOf(stored) !== base;
    const joined = isOvertaken ? { ...kind.join(mine, theirs), version: kind.version } : value;
    await (joined ? table.put(joined, key) : table.delete(key));
    return joined;
  }
}
