// A mistake as it is stored. The engine's own type may change, and this shape may not.

import * as v from "valibot";
import type { Mistake } from "../../api/engine/index.ts";
import { Color } from "./entry.ts";

/** Row × 32 + column. With none, it is a pass. JSON turns a pass in a list into null. */
const Move = v.nullish(v.number());
const Points = v.array(v.number());
const COMMON = {
  moveNumber: v.number(),
  color: Color,
  point: Move,
  loss: v.number(),
  better: Move,
};

const PROVED_CAUSES = [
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

const CAUSES = [
  ...PROVED_CAUSES,
  "double-atari",
  "fills-eye",
  "cut-off",
  "missed-connection",
  "lost-race",
  "dies",
  "left-weak",
  "missed-cut",
  "let-live",
  "missed-attack",
  "hopeless",
  "already-safe",
  "already-dead",
  "area-given-up",
  "missed-reduction",
  "small-move",
] as const;

export const StoredCause = v.nullish(v.picklist(CAUSES));

const PARTS = [
  "upper-left",
  "top",
  "upper-right",
  "left",
  "center",
  "right",
  "lower-left",
  "bottom",
  "lower-right",
] as const;

const Version2 = v.object({
  ...COMMON,
  cause: StoredCause,
  stones: Points,
  area: Points,
  part: v.nullish(v.picklist(PARTS)),
  key: Move,
  lines: v.object({ played: v.array(Move), better: v.array(Move) }),
  oversight: v.nullish(v.object({ from: v.number(), until: v.number(), isShared: v.boolean() })),
});
export type StoredMistake = v.InferOutput<typeof Version2>;

const Version1 = v.object({
  ...COMMON,
  reply: Move,
  cause: v.nullish(v.picklist(PROVED_CAUSES)),
  marked: Points,
  proof: v.array(Move),
  area: Points,
});

/** Its one proof starts with the move that was played, or with the better one. */
function upgraded(old: v.InferOutput<typeof Version1>): StoredMistake {
  const { reply, marked, proof, ...same } = old;
  const isMissed = old.cause === "missed-capture" || old.cause === "missed-kill";
  const isAboutStones = old.cause !== "open-border" && old.cause !== "own-territory";
  return {
    ...same,
    stones: isAboutStones ? marked : [],
    area: old.cause === "own-territory" ? marked : old.area,
    key: old.cause === "open-border" ? marked[0] : undefined,
    lines: {
      played: !isMissed && proof.length > 1 ? proof : [old.point, reply],
      better: isMissed ? proof : [old.better],
    },
  };
}

export const StoredMistake = v.union([Version2, v.pipe(Version1, v.transform(upgraded))]);

/** It drops whatever the engine's type has gained since. */
export function storedMistake(mistake: Mistake): StoredMistake {
  return v.parse(Version2, mistake satisfies StoredMistake);
}

export function mistakeFrom(stored: StoredMistake): Mistake {
  const moves = (line: StoredMistake["lines"]["played"]): (number | undefined)[] =>
    line.map((move) => move ?? undefined);
  return {
    ...stored,
    point: stored.point ?? undefined,
    better: stored.better ?? undefined,
    cause: stored.cause ?? undefined,
    part: stored.part ?? undefined,
    key: stored.key ?? undefined,
    lines: { played: moves(stored.lines.played), better: moves(stored.lines.better) },
    oversight: stored.oversight ?? undefined,
  };
}
