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
export interface ProgressKind<Value> extends Format<Value> {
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
    private readonly kinds: ProgressKind<object>[],
  ) {
    const store = (change: Change): Promise<void> => this.#store(change);
    const format = { version: 1, shape: Change };
    this.journal = new Journal(
      library.local,
      "journal.progress.",
      format,
      ({ key }) => key,
      store,
      library.onAttempt,
    );
  }

  /** Resolves with whether the database has answered. */
  async reload(): Promise<boolean> {
    const pairs = await this.library.games.read(async ({ transaction }) => {
      const table = transaction.objectStore("progress");
      const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
      return keys.map((key, index): [string, unknown] => [`${key}`, values[index]]);
    });
    if (pairs) {
      this.#stored = new Map(pairs);
      for (const change of this.journal.changes) {
        const stored = this.#stored.get(change.key);
        Object.assign(change, { value: this.#joined(change, stored), base: fingerprintOf(stored) });
      }
    }
    return pairs !== undefined;
  }

  /** It is shared, and not to be changed. */
  read<Value>(kind: ProgressKind<Value>, id = ""): Value | undefined {
    const key = kind.prefix + id;
    const waiting = this.#latestChange(key);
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
  all<Value>(kind: ProgressKind<Value>, start = ""): [id: string, value: Value][] {
    const keys = new Set([...this.#stored.keys(), ...this.journal.changes.map(({ key }) => key)]);
    const own = [...keys].filter((key) => key.startsWith(kind.prefix + start)).sort();
    return own.flatMap((key): [string, Value][] => {
      const id = key.slice(kind.prefix.length);
      const value = this.read(kind, id);
      return value ? [[id, value]] : [];
    });
  }

  /** With no value, it removes what is there. */
  write<Value extends object>(
    kind: ProgressKind<Value>,
    id: string,
    value: Value | undefined,
  ): void {
    if (JSON.stringify(value) === JSON.stringify(this.read(kind, id))) {
      return;
    }
    const key = kind.prefix + id;
    const base = this.#latestChange(key)?.base ?? fingerprintOf(this.#stored.get(key));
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
  add<Value extends object>(kind: ProgressKind<Value>, id: string, theirs: Value): void {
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

  async #apply(tables: Transaction, change: Change): Promise<unknown> {
    const { key } = change;
    const table = tables.objectStore("progress");
    const [kind, stored] = [this.#kindOf(key), await table.get(key)];
    if (!kind || isNewer(stored, kind) || isNewer(change.value, kind)) {
      throw new DOMException("a later release has written it", "VersionError");
    }
    const joined = this.#joined(change, stored);
    await (joined ? table.put(joined, key) : table.delete(key));
    return joined;
  }

  /** The change's value, with whatever was stored since the one that it was made from. */
  #joined({ key, value, base }: Change, stored: unknown): Change["value"] {
    const kind = this.#kindOf(key);
    const [mine, theirs] = [value, stored].map((each) => kind && checked(each, kind));
    const isOvertaken = kind && mine && theirs && fingerprintOf(stored) !== base;
    return isOvertaken ? { ...kind.join(mine, theirs), version: kind.version } : value;
  }

  #kindOf(key: string): ProgressKind<object> | undefined {
    return this.kinds.find(({ prefix }) => key.startsWith(prefix));
  }

  #latestChange(key: string): Change | undefined {
    return this.journal.changes.findLast((change) => change.key === key);
  }
}
