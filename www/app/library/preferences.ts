import { LEVELS } from "../../api/levels.ts";
import { PREFIX, type Store } from "./store.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const NUMBERINGS = ["none", "last", "all"] as const;

export interface Preferences {
  /** `auto` follows the browser. */
  language: string;
  theme: (typeof THEMES)[number];
  /** The element's `overlays` attribute. */
  overlays: string;
  numbers: (typeof NUMBERINGS)[number];
  sound: boolean;
  level: number;
  coach: boolean;
  /** The file name of the stronger network that is kept, or empty for the built-in one. */
  network: string;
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
    language: typeof stored.language === "string" ? stored.language : "auto",
    theme: oneOf(stored.theme, THEMES),
    overlays: typeof stored.overlays === "string" ? stored.overlays : "groups territory",
    numbers: oneOf(stored.numbers, NUMBERINGS),
    sound: stored.sound !== false,
    level: oneOf(stored.level, LEVELS),
    coach: stored.coach === true,
    network: typeof stored.network === "string" ? stored.network : "",
  };
}

export function isAboutPreferences(storageKey: string | null): boolean {
  return storageKey === PREFIX + KEY;
}

/** Writes the changes alone, so that what another tab has set stays. */
export function writePreferences(store: Store, changes: Partial<Preferences>): void {
  store.write(KEY, VERSION, { ...store.read(KEY, VERSION), ...changes }, false);
}
