import type { Language } from "../../messages/language.ts";
import type { Store } from "./store.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const NUMBERINGS = ["none", "last", "all"] as const;

export interface Preferences {
  /** `auto` follows the browser. */
  language: Language | "auto";
  theme: (typeof THEMES)[number];
  /** The element's `overlays` attribute. */
  overlays: string;
  numbers: (typeof NUMBERINGS)[number];
  sound: boolean;
  level: number;
}

const KEY = "settings";
const VERSION = 1;

function oneOf<T>(value: unknown, allowed: readonly [T, ...T[]]): T {
  return allowed.find((each) => each === value) ?? allowed[0];
}

/** A value that is missing or makes no sense gives way to the default, which stands first. */
export function readPreferences(store: Store): Preferences {
  const stored = store.read<Partial<Preferences>>(KEY, VERSION) ?? {};
  return {
    language: oneOf(stored.language, ["auto", "en", "zh"] as const),
    theme: oneOf(stored.theme, THEMES),
    overlays: typeof stored.overlays === "string" ? stored.overlays : "groups territory",
    numbers: oneOf(stored.numbers, NUMBERINGS),
    sound: stored.sound !== false,
    level: oneOf(stored.level, [1, 2, 3, 4, 5]),
  };
}

export function writePreferences(store: Store, preferences: Preferences): void {
  store.write(KEY, VERSION, preferences);
}
