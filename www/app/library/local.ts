// Small values in the browser's synchronous storage, which may be full, blocked or damaged.

import * as v from "valibot";

/** Why a stored value cannot be used. */
export type Unreadable = "damaged" | "newer";

/** A stored shape, with the version that is written beside its fields. */
export interface Format<Value> {
  version: number;
  /** An earlier version that the shape reads too. */
  since?: number;
  shape: v.GenericSchema<unknown, Value>;
}

export const PREFIX = "tengen.";

export function isNewer(stored: unknown, { version }: Format<unknown>): boolean {
  return Number((stored as { version?: unknown } | undefined)?.version) > version;
}

/** The value, if something is stored and it has the format. `report` hears why else it has not. */
export function checked<Value>(
  stored: unknown,
  format: Format<Value>,
  report?: (cause: Unreadable) => void,
): Value | undefined {
  const { version } = (stored ?? {}) as { version?: number };
  const isOfVersion = version === format.version || (version && version === format.since);
  const read = isOfVersion ? v.safeParse(format.shape, stored) : undefined;
  if (!read?.success && stored !== undefined) {
    report?.(isNewer(stored, format) ? "newer" : "damaged");
  }
  return read?.success ? read.output : undefined;
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class LocalStore {
  /** Even to look at `localStorage` can throw, so it is fetched anew each time. */
  constructor(
    private readonly storage: () => Storage,
    private readonly report?: (cause: Unreadable) => void,
  ) {}

  read<Value>(key: string, format: Format<Value>): Value | undefined {
    return checked(this.#parsed(key), format, this.report);
  }

  /** Returns whether it went in. A later release's value is never written over. */
  write(key: string, format: Format<unknown>, value: object): boolean {
    const put = (): boolean => {
      this.storage().setItem(PREFIX + key, JSON.stringify({ ...value, version: format.version }));
      return true;
    };
    return !isNewer(this.#parsed(key), format) && attempt(put) === true;
  }

  remove(key: string): void {
    attempt(() => this.storage().removeItem(PREFIX + key));
  }

  keysFrom(start: string): string[] {
    const all = attempt(() => Object.keys(this.storage())) ?? [];
    return all
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  /** As the browser holds it, of whatever version. */
  text(key: string): string | undefined {
    return attempt(() => this.storage().getItem(PREFIX + key)) ?? undefined;
  }

  #parsed(key: string): unknown {
    const text = this.text(key);
    return text === undefined ? undefined : (attempt(() => JSON.parse(text)) ?? text);
  }
}
