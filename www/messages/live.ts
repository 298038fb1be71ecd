// What a board says about a game between two devices. It loads with such a game.

import type { LiveMessages } from "./en/live.ts";
import { LazyCatalogue, loadersOf } from "./lazy-catalogue.ts";

const files = import.meta.glob<{ live: LiveMessages }>("./*/live.ts");

export const liveCatalogue: LazyCatalogue<LiveMessages> = new LazyCatalogue(
  loadersOf(files, (file) => file.live),
);
