// What a board says about a game between two devices. It loads with such a game.

import type { LiveMessages } from "./en/live.ts";
import { LazyCatalogue, loadersOf } from "./lazy-catalogue.ts";

const files = import.meta.glob<{ live: LiveMessages }>("./*/live.ts");

const catalogue: LazyCatalogue<LiveMessages> = new LazyCatalogue(
  loadersOf(files, (file) => file.live),
);

/** A language that a site has added to the board gets the nearest of Tengen's own. */
export function loadLiveWords(language: string): Promise<void> {
  return catalogue.load(catalogue.pick([language]));
}

/** Not to be called until some have loaded. */
export function liveWords(language: string): LiveMessages {
  return catalogue.get(catalogue.pick([language]));
}
