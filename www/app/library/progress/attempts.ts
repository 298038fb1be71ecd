// How a pupil has fared in each set.

import * as v from "valibot";
import type { ProgressKind, ProgressStore } from "./store.ts";

/** Right at once, right later, shown, or none of these yet. */
export const OUTCOMES = ["right", "later", "shown", "skipped"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const Attempt = v.object({
  outcome: v.picklist(OUTCOMES),
  /** The first wrong move, and which move of the problem it was. No point is a pass. */
  wrong: v.optional(v.object({ number: v.number(), point: v.optional(v.number()) })),
});
export type Attempt = v.InferOutput<typeof Attempt>;

export const SetProgress = v.object({
  /** The pupil's, as typed for handing in. */
  name: v.string(),
  /** The page to come back to. */
  page: v.number(),
  /** By problem key. A problem that is untouched has none. */
  attempts: v.record(v.string(), Attempt),
});
export type SetProgress = v.InferOutput<typeof SetProgress>;

/** What was finished here stays as it is. */
function newsIn(theirs: SetProgress, { attempts }: SetProgress): [string, Attempt][] {
  const isNew = ([key, { outcome }]: [string, Attempt]): boolean =>
    !attempts[key] || (attempts[key].outcome === "skipped" && outcome !== "skipped");
  return Object.entries(theirs.attempts).filter(isNew);
}

export const SET_PROGRESS: ProgressKind<SetProgress> = {
  prefix: "attempts.",
  version: 1,
  shape: SetProgress,
  join: (mine, theirs) => ({
    name: mine.name || theirs.name,
    page: mine.page || theirs.page,
    attempts: { ...mine.attempts, ...Object.fromEntries(newsIn(theirs, mine)) },
  }),
};

export function isSolved(attempt: Attempt | undefined): boolean {
  return attempt?.outcome === "right" || attempt?.outcome === "later";
}

export function readSetProgress(store: ProgressStore, setId: string): SetProgress {
  return store.read(SET_PROGRESS, setId) ?? { name: "", page: 0, attempts: {} };
}

export function writeSetProgress(
  store: ProgressStore,
  setId: string,
  changes: Partial<SetProgress>,
): void {
  store.write(SET_PROGRESS, setId, { ...readSetProgress(store, setId), ...changes });
}

/** Returns how many problems it brought. */
export function addSetProgress(store: ProgressStore, setId: string, more: SetProgress): number {
  const brought = newsIn(more, readSetProgress(store, setId)).length;
  store.add(SET_PROGRESS, setId, more);
  return brought;
}
