// The settings. They lie in localStorage, because the first paint needs them.

import * as v from "valibot";
import { LEVELS } from "../../api/levels.ts";
import { type LocalStore, PREFIX } from "./local.ts";

export const THEMES = ["system", "light", "dark"] as const;
export const NUMBERINGS = ["none", "last", "all"] as const;

const KEY = "settings";

/** A value that is missing or makes no sense gives way to its default. */
const Preferences = v.object({
  /** `auto` follows the browser. */
  language: v.fallback(v.string(), "auto"),
  theme: v.fallback(v.picklist(THEMES), "system"),
  /** The element's `overlays` attribute. */
  overlays: v.fallback(v.string(), "groups territory"),
  numbers: v.fallback(v.picklist(NUMBERINGS), "none"),
  sound: v.fallback(v.boolean(), true),
  level: v.fallback(v.picklist<readonly number[]>(LEVELS), 1),
  coach: v.fallback(v.boolean(), false),
  /** As it was last given in a game with a friend. */
  name: v.fallback(v.string(), ""),
  /** Whether the site opens on the class that this device is in. */
  isPupil: v.fallback(v.boolean(), false),
  /** Whether it has been said that Safari deletes games, and that an app on the Home Screen does not. */
  knowsOfHomeScreen: v.fallback(v.boolean(), false),
  /** The file name of the stronger network that is kept, or empty for the built-in one. */
  network: v.fallback(v.string(), ""),
});
export type Preferences = v.InferOutput<typeof Preferences>;

const FORMAT = { version: 1, shape: Preferences };

export function readPreferences(local: LocalStore): Preferences {
  return local.read(KEY, FORMAT) ?? v.parse(Preferences, {});
}

export function isAboutPreferences(storageKey: string | null): boolean {
  return storageKey === PREFIX + KEY;
}

/** Writes the changes alone, so that what another tab has set stays. */
export function writePreferences(local: LocalStore, changes: Partial<Preferences>): void {
  local.write(KEY, FORMAT, { ...readPreferences(local), ...changes });
}
