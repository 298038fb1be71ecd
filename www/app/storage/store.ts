// Versioned JSON in the browser's storage, which may be full, blocked or damaged.

export type StorageTrouble = "storage-full" | "storage-blocked" | "storage-damaged";

const PREFIX = "tengen.";

export function troubleOf(thrown: unknown): StorageTrouble {
  return (thrown as Error | null)?.name === "QuotaExceededError"
    ? "storage-full"
    : "storage-blocked";
}

export class Store {
  /** Even to look at `localStorage` can throw, so it is fetched anew each time. */
  constructor(
    private readonly storage: () => Storage,
    readonly onTrouble: (trouble: StorageTrouble) => void,
  ) {}

  /** What is not of this version, or fails the check, is reported and left as it is. */
  read<T extends object>(
    key: string,
    version: number,
    isSound?: (value: T) => boolean,
  ): T | undefined {
    const text = this.#attempt((storage) => storage.getItem(PREFIX + key));
    if (typeof text !== "string") {
      return undefined;
    }
    try {
      const value = JSON.parse(text);
      if (value.version === version && (isSound?.(value) ?? true)) {
        return value;
      }
    } catch {
      // It is reported below.
    }
    this.onTrouble("storage-damaged");
    return undefined;
  }

  /** Returns whether it was written. */
  write(key: string, version: number, value: object): boolean {
    const written = this.#attempt((storage) => {
      storage.setItem(PREFIX + key, JSON.stringify({ ...value, version }));
      return true;
    });
    return written === true;
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  keys(prefix: string): string[] {
    const all = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return all
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
  }

  /** Calls the listener when another tab writes. */
  watch(listener: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key?.startsWith(PREFIX)) {
        listener();
      }
    });
  }

  #attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.storage());
    } catch (thrown) {
      this.onTrouble(troubleOf(thrown));
      return undefined;
    }
  }
}
