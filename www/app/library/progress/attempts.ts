// How a pupil has fared in each set.

import * as v from "valibot";
import type { ProgressKind, ProgressStore } from "./store.ts";

/** Right at once, right later, shown, or none of these yet. */
export const OUTCOMES = ["right", "later", "shown", "skipped"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Stands for a right move that version 1 did not keep. */
export const UNKNOWN_MOVE = -2;
export const PASS = -1;

/** Version 1 kept a wrong move's point, and which move of the problem it was. */
export function lineEndingIn(number: number, point: number | undefined): { moves: number[] } {
  return { moves: [...Array(number - 1).fill(UNKNOWN_MOVE), point ?? PASS] };
}

const Answer = v.union([
  v.object({ moves: v.array(v.number()) }),
  v.object({ taps: v.array(v.number()) }),
  v.object({ count: v.number() }),
  v.pipe(
    v.object({
      number: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100_000)),
      point: v.optional(v.number()),
    }),
    v.transform(({ number, point }) => lineEndingIn(number, point)),
  ),
]);

export const Attempt = v.object({
  outcome: v.picklist(OUTCOMES),
  /** The first wrong answer. */
  wrong: v.optional(Answer),
});
export type Attempt = v.InferOutput<typeof Attempt>;

export const SetProgress = v.object({
  /** The pupil's, as typed for handing in. */
  name: v.string(),
  /** A random number that the teacher knows this pupil by, and how many codes they have made. */
  pupil: v.optional(v.object({ id: v.number(), serial: v.number() })),
  /** The page to come back to. */
  page: v.number(),
  /** By problem key. A problem that is untouched has none. */
  attempts: v.record(v.string(), Attempt),
});
export type SetProgress = v.InferOutput<typeof SetProgress>;

type Attempted = Pick<SetProgress, "attempts">;

/** What was finished here stays as it is. */
export function newsIn(theirs: Attempted, { attempts }: Attempted): [string, Attempt][] {
  const isNew = ([key, { outcome }]: [string, Attempt]): boolean =>
    !attempts[key] || (attempts[key].outcome === "skipped" && outcome !== "skipped");
  return Object.entries(theirs.attempts).filter(isNew);
}

function laterPupil(
  { pupil: mine }: SetProgress,
  { pupil: theirs }: SetProgress,
): SetProgress["pupil"] {
  return !mine || (mine.id === theirs?.id && theirs.serial > mine.serial) ? theirs : mine;
}

/** For the next pupil at this device. */
export const FRESH_START: SetProgress = { name: "", pupil: undefined, page: 0, attempts: {} };

export const SET_PROGRESS: ProgressKind<SetProgress> = {
  prefix: "attempts.",
  version: 2,
  since: 1,
  shape: SetProgress,
  join: (mine, theirs) => ({
    name: mine.name || theirs.name,
    pupil: laterPupil(mine, theirs),
    page: mine.page || theirs.page,
    attempts: { ...mine.attempts, ...Object.fromEntries(newsIn(theirs, mine)) },
  }),
};

export function isSolved(attempt: Attempt | undefined): boolean {
  return attempt?.outcome === "right" || attempt?.outcome === "later";
}

export function readSetProgress(store: ProgressStore, setId: string): SetProgress {
  return store.read(SET_PROGRESS, setId) ?? FRESH_START;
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
