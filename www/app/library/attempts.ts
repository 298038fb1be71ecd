// How a pupil has fared in each set. Each use reads the store, to which another tab may have written.

import type { Point } from "../../generated/board.js";
import type { Store } from "./store.ts";

const PREFIX = "attempts.";
const VERSION = 1;

/** Right at once, right later, shown, or none of these yet. */
export const OUTCOMES = ["right", "later", "shown", "skipped"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Attempt {
  outcome: Outcome;
  /** The first wrong move, and which move of the problem it was. No point is a pass. */
  wrong?: { number: number; point?: Point };
}

export interface SetProgress {
  /** The pupil's, as typed for handing in. */
  name: string;
  /** The page to come back to. */
  page: number;
  /** By problem key. A problem that is untouched has none. */
  attempts: Record<string, Attempt>;
}

export function isSoundSetProgress({ name, page, attempts }: SetProgress): boolean {
  const isSound = ({ outcome, wrong }: Attempt): boolean =>
    OUTCOMES.includes(outcome) && [wrong?.number ?? 0, wrong?.point ?? 0].every(Number.isInteger);
  return (
    typeof name === "string" && Number.isInteger(page) && Object.values(attempts).every(isSound)
  );
}

export function isSolved(attempt: Attempt | undefined): boolean {
  return attempt?.outcome === "right" || attempt?.outcome === "later";
}

export function readSetProgress(store: Store, setId: string): SetProgress {
  const {
    name = "",
    page = 0,
    attempts = {},
  } = store.read(PREFIX + setId, VERSION, isSoundSetProgress) ?? {};
  return { name, page, attempts };
}

export function writeSetProgress(store: Store, setId: string, changes: Partial<SetProgress>): void {
  store.write(PREFIX + setId, VERSION, { ...readSetProgress(store, setId), ...changes });
}

export function allSetProgress(store: Store): Record<string, SetProgress> {
  return Object.fromEntries(store.idsAfter(PREFIX).map((id) => [id, readSetProgress(store, id)]));
}

/** What was finished here stays as it is. Returns how many problems it brought. */
export function addSetProgress(store: Store, setId: string, more: SetProgress): number {
  const { name, attempts } = readSetProgress(store, setId);
  const isNew = ([key, { outcome }]: [string, Attempt]): boolean =>
    !attempts[key] || (attempts[key].outcome === "skipped" && outcome !== "skipped");
  const brought = Object.entries(more.attempts).filter(isNew);
  if (brought.length > 0) {
    const all = { ...attempts, ...Object.fromEntries(brought) };
    writeSetProgress(store, setId, { name: name || more.name, attempts: all });
  }
  return brought.length;
}
