// Versioned JSON in the browser's storage, which may be full, blocked or damaged.

/** Why something could not be stored. `newer` means that a later release's value is in the way. */
export type Trouble = "full" | "blocked" | "newer";

export interface StoreListener {
  /** A stored value cannot be used. It is left as it is. */
  onUnreadable(cause: "damaged" | "newer"): void;
  /** The user's work was written, or failed to be. */
  onWork(): void;
}

interface Unsaved {
  text: string;
  /** What was stored when the write first failed. If that changes, another tab has written. */
  replaces: string | null;
  trouble: Trouble;
  isWork: boolean;
}

export const PREFIX = "tengen.";

function parse(text: string | null): { version?: number } | undefined {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** What the browser will not take is held for as long as the page is open, and tried again. */
export class Store {
  readonly #unsaved = new Map<string, Unsaved>();

  /** Even to look at `localStorage` can throw, so it is fetched anew each time. */
  constructor(
    private readonly storage: () => Storage,
    readonly listener?: StoreListener,
  ) {}

  /** Why some of the user's work would go with the page, if any would. */
  get trouble(): Trouble | undefined {
    return [...this.#unsaved.values()].find(({ isWork }) => isWork)?.trouble;
  }

  isUnsaved(key: string): boolean {
    return this.#unsaved.has(key);
  }

  /** Whether another tab has written where this one has a value waiting, which then never goes in. */
  isOvertaken(key: string): boolean {
    const unsaved = this.#unsaved.get(key);
    return unsaved !== undefined && unsaved.replaces !== this.stored(key);
  }

  /** Gives up a value that is waiting. What the browser holds stays. */
  discard(key: string): void {
    this.#unsaved.delete(key);
  }

  read<T extends object>(
    key: string,
    version: number,
    isSound: (value: T) => boolean = () => true,
  ): T | undefined {
    const text = this.#unsaved.get(key)?.text ?? this.stored(key);
    if (text === null) {
      return undefined;
    }
    const value = parse(text);
    try {
      if (value?.version === version && isSound(value as T)) {
        return value as T;
      }
    } catch {
      // A check throws on a value of quite another shape, which is damage like any other.
    }
    this.listener?.onUnreadable(Number(value?.version) > version ? "newer" : "damaged");
    return undefined;
  }

  /** `isWork` is false for a setting or an empty board. If that cannot be saved, nobody is warned. */
  write(key: string, version: number, value: object, isWork = true): void {
    const stored = this.stored(key);
    const text = JSON.stringify({ ...value, version });
    const trouble = Number(parse(stored)?.version) > version ? "newer" : "full";
    const { replaces = stored } = this.#unsaved.get(key) ?? {};
    this.#unsaved.set(key, { text, replaces, trouble, isWork });
    if (this.#flush(key)) {
      this.retry();
    }
    if (isWork) {
      this.listener?.onWork();
    }
  }

  /** Tries again whatever is unsaved, since there may be room now. */
  retry(): void {
    for (const key of this.#unsaved.keys()) {
      this.#flush(key);
    }
  }

  remove(key: string): void {
    this.discard(key);
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /** The rest of each key that starts so. */
  idsAfter(prefix: string): string[] {
    const stored = this.#attempt((storage) => Object.keys(storage)) ?? [];
    const held = [...this.#unsaved.keys()].map((key) => PREFIX + key);
    return [...new Set([...stored, ...held])]
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length + prefix.length));
  }

  /** The text as the browser holds it, of whatever version. */
  stored(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  #flush(key: string): boolean {
    const unsaved = this.#unsaved.get(key);
    if (!unsaved || unsaved.trouble === "newer" || this.isOvertaken(key)) {
      return false;
    }
    try {
      this.storage().setItem(PREFIX + key, unsaved.text);
      return this.#unsaved.delete(key);
    } catch (thrown) {
      unsaved.trouble = (thrown as Error).name === "QuotaExceededError" ? "full" : "blocked";
      return false;
    }
  }

  #attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.storage());
    } catch {
      return undefined;
    }
  }
}
