// A database in IndexedDB, which may be full, blocked, cleared under the page, or silent.

import { type IDBPDatabase, type IDBPTransaction, wrap } from "idb";
import { within } from "../../api/patience.ts";

/** Why something could not be stored. `newer` means that a later release's data is in the way. */
export type Trouble = "full" | "blocked" | "newer";

export type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

interface DatabaseListener {
  /** It was closed from outside, as when it is cleared. */
  onLost?(): void;
  /** It has answered after all. */
  onBack?(): void;
}

const FIRST_ANSWER_MILLISECONDS = 4000;
const SLOW_ANSWER_MILLISECONDS = 15_000;
/** Once it has begun, reading a lifetime's games may take a slow phone this long. */
const WHOLE_ANSWER_MILLISECONDS = 120_000;

export function troubleOf(thrown: unknown): Trouble {
  const { name } = thrown as Error;
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked";
}

export class Database {
  #connection: Promise<IDBPDatabase> | undefined;
  /** While an answer is overdue, nobody else is made to wait. */
  #isSilent = false;
  #patience = FIRST_ANSWER_MILLISECONDS;

  constructor(
    private readonly browser: Pick<Window, "indexedDB">,
    private readonly name: string,
    private readonly createTables: (database: IDBDatabase) => void,
    private readonly listener: DatabaseListener = {},
  ) {}

  read<T>(work: (tables: Transaction) => Promise<T>): Promise<T> {
    return this.#transact("readonly", work);
  }

  /** All of the work is stored by the time that it resolves, and none of it if it rejects. */
  write<T>(work: (tables: Transaction) => Promise<T>): Promise<T> {
    return this.#transact("readwrite", work);
  }

  async #transact<T>(
    mode: IDBTransactionMode,
    work: (tables: Transaction) => Promise<T>,
  ): Promise<T> {
    const tables = await this.#beginInTime(mode);
    try {
      const [answer] = await within(
        WHOLE_ANSWER_MILLISECONDS,
        Promise.all([work(tables), tables.done]),
      );
      return answer;
    } catch (thrown) {
      // It throws if the transaction has ended already.
      await Promise.resolve()
        .then(() => tables.abort())
        .catch(() => undefined);
      throw tables.error?.name === "QuotaExceededError" ? tables.error : thrown;
    }
  }

  async #beginInTime(mode: IDBTransactionMode): Promise<Transaction> {
    if (this.#isSilent) {
      throw new Error("the database is silent");
    }
    let hasAnswered = false;
    const settle = (isBack: boolean): void => {
      const wasSilent = this.#isSilent;
      [hasAnswered, this.#isSilent] = [true, false];
      if (wasSilent && isBack) {
        // It is slow rather than silent, and would miss the same limit again.
        this.#patience = SLOW_ANSWER_MILLISECONDS;
        this.listener.onBack?.();
      }
    };
    const beginning = this.#begin(mode);
    beginning.then(
      () => settle(true),
      () => settle(false),
    );
    try {
      return await within(this.#patience, beginning);
    } catch (thrown) {
      this.#isSilent = !hasAnswered;
      throw thrown;
    }
  }

  async #begin(mode: IDBTransactionMode): Promise<Transaction> {
    try {
      this.#connection ??= this.#connect();
      const database = await this.#connection;
      const names = [...database.objectStoreNames];
      const tables = database.transaction(names, mode as "readwrite");
      tables.done.catch(() => undefined);
      // Its answer shows that no other tab holds the tables.
      await tables.objectStore(names[0] ?? "").getKey("");
      return tables;
    } catch (thrown) {
      this.#connection = undefined;
      throw thrown;
    }
  }

  async #connect(): Promise<IDBPDatabase> {
    const request = this.browser.indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => this.createTables(request.result);
    const database = (await wrap(request)) as IDBPDatabase;
    database.onclose = database.onversionchange = (): void => {
      database.close();
      this.#connection = undefined;
      this.listener.onLost?.();
    };
    return database;
  }
}
