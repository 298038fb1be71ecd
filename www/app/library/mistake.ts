// A mistake as it is stored. The engine's own type may change, and this shape may not.

import * as v from "valibot";
import type { Mistake } from "../../api/engine/index.ts";
import { Color } from "./entry.ts";

const CAUSES = [
  "atari",
  "captured",
  "self-atari",
  "caught-in-ladder",
  "broken-ladder",
  "trapped",
  "one-eye",
  "missed-capture",
  "missed-kill",
  "open-border",
  "own-territory",
] as const;

/** Row × 32 + column. With none, it is a pass. */
const Move = v.nullish(v.number());

export const StoredMistake = v.object({
  moveNumber: v.number(),
  color: Color,
  point: Move,
  loss: v.number(),
  better: Move,
  reply: Move,
  cause: v.nullish(v.picklist(CAUSES)),
  marked: v.array(v.number()),
  proof: v.array(Move),
  area: v.array(v.number()),
});
export type StoredMistake = v.InferOutput<typeof StoredMistake>;

export function storedMistake(mistake: Mistake): StoredMistake {
  const { moveNumber, color, point, loss, better, reply, cause, marked, proof, area } = mistake;
  return { moveNumber, color, point, loss, better, reply, cause, marked, proof, area };
}

/** JSON has turned each pass in a list into null. */
export function mistakeFrom(stored: StoredMistake): Mistake {
  return {
    ...stored,
    point: stored.point ?? undefined,
    better: stored.better ?? undefined,
    reply: stored.reply ?? undefined,
    cause: stored.cause ?? undefined,
    proof: stored.proof.map((move) => move ?? undefined),
  };
}
