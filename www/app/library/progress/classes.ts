// What a device keeps of a class: its key, and for a pupil enough to do homework with no connection.

import * as v from "valibot";
import { Attempt, newsIn } from "./attempts.ts";
import type { ProgressKind } from "./store.ts";

export const TaughtClass = v.object({
  name: v.string(),
  secret: v.string(),
  isHelper: v.boolean(),
  /** That of the helper's link, if it was made here. */
  helpersSecret: v.optional(v.string()),
});
export type TaughtClass = v.InferOutput<typeof TaughtClass>;

/** By the class's room. */
export const TAUGHT_CLASS: ProgressKind<TaughtClass> = {
  prefix: "class.",
  version: 1,
  shape: TaughtClass,
  join: (mine, theirs) => (mine.isHelper && !theirs.isHelper ? theirs : mine),
};

const PupilsPlace = v.object({
  secret: v.string(),
  /** As the server last gave them. A pupil who has yet to be let in has no number. */
  className: v.string(),
  name: v.string(),
  pupil: v.optional(v.number()),
  /** Whether another pupil has used this device, so that it must ask who is at it. */
  isShared: v.boolean(),
  usedAt: v.number(),
  /** The ids of their class games in the library. */
  games: v.optional(v.array(v.string())),
});
export type PupilsPlace = v.InferOutput<typeof PupilsPlace>;

/** By the class's room. */
export const PUPILS_PLACE: ProgressKind<PupilsPlace> = {
  prefix: "pupil.",
  version: 1,
  shape: PupilsPlace,
  join: (mine, theirs) => (mine.usedAt >= theirs.usedAt ? mine : theirs),
};

const ClassSet = v.object({ title: v.string(), edition: v.number(), sgf: v.string() });
export type ClassSet = v.InferOutput<typeof ClassSet>;

/** This and the work on it are by `room.pupil.set`. */
export const CLASS_SET: ProgressKind<ClassSet> = {
  prefix: "class-set.",
  version: 1,
  shape: ClassSet,
  join: (mine, theirs) => (mine.edition >= theirs.edition ? mine : theirs),
};

const ClassWork = v.object({
  attempts: v.record(v.string(), Attempt),
  page: v.number(),
  /** Wrong answers on that page. */
  misses: v.number(),
  /** The edition of the set that the pupil has finished. */
  finished: v.optional(v.number()),
});
export type ClassWork = v.InferOutput<typeof ClassWork>;

export const CLASS_WORK: ProgressKind<ClassWork> = {
  prefix: "class-work.",
  version: 1,
  shape: ClassWork,
  join: (mine, theirs) => ({
    ...mine,
    attempts: { ...mine.attempts, ...Object.fromEntries(newsIn(theirs, mine)) },
  }),
};
