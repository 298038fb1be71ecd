// The exercises that were solved.

import * as v from "valibot";
import type { ProgressKind, ProgressStore } from "./store.ts";

/** For each lesson that was begun, the exercises solved, counted from 1. */
export const Solved = v.record(v.string(), v.array(v.number()));
export type Solved = v.InferOutput<typeof Solved>;

export const SOLVED: ProgressKind<{ solved: Solved }> = {
  prefix: "learn",
  version: 1,
  shape: v.object({ solved: Solved }),
  join(mine, theirs) {
    const solved = new Map(Object.entries(mine.solved));
    for (const [id, numbers] of Object.entries(theirs.solved)) {
      solved.set(id, [...new Set([...(solved.get(id) ?? []), ...numbers])]);
    }
    return { solved: Object.fromEntries(solved) };
  },
};

export function readSolved(store: ProgressStore): Map<string, number[]> {
  return new Map(Object.entries(store.read(SOLVED)?.solved ?? {}));
}

/** Returns how many exercises were new. */
export function addSolved(store: ProgressStore, solved: Solved): number {
  const count = (): number => [...readSolved(store).values()].flat().length;
  const before = count();
  store.add(SOLVED, "", { solved });
  return count() - before;
}

/** Returns what was forgotten, which `addSolved` brings back. */
export function forgetSolved(store: ProgressStore, lessonIds: string[]): Solved {
  const solved = [...readSolved(store)];
  const kept = solved.filter(([id]) => !lessonIds.includes(id));
  store.write(SOLVED, "", { solved: Object.fromEntries(kept) });
  return Object.fromEntries(solved.filter(([id]) => lessonIds.includes(id)));
}
