// What a board shows only at a count or on request. Its sentence and main buttons do without.

import { onDemand } from "../api/modules.ts";
import type { Board } from "./board.ts";

const load = onDemand(() => import("./extra-parts.ts"));

type Extras = Awaited<ReturnType<typeof load>>;

/** None until they have loaded. */
export let extras: Extras | undefined;

export async function requireExtras(board: Board): Promise<Extras> {
  if (!extras) {
    extras = await load();
    board.update();
  }
  return extras;
}

/** After a failure, the next call tries again. */
export function loadExtras(board: Board): void {
  requireExtras(board).catch(() => undefined);
}
