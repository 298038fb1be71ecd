// The hand-ins that a teacher has taken in. Each pupil has a key of their own in each set.

import * as v from "valibot";
import { decodeHandIn, type HandIn } from "../../sets/hand-in.ts";
import { fingerprint } from "../fingerprint.ts";
import type { ProgressKind, ProgressStore } from "./store.ts";

export type Taken = "added" | "updated" | "known";

function serialOf({ code }: { code: string }): number {
  return decodeHandIn(code)?.serial ?? Number.NaN;
}

/** A pupil's later hand-in replaces their earlier one, in whichever order they arrive. */
export const HAND_IN: ProgressKind<{ code: string }> = {
  prefix: "hand-in.",
  version: 2,
  since: 1,
  shape: v.pipe(
    v.object({ code: v.string() }),
    v.check((stored) => serialOf(stored) >= 0),
  ),
  join: (mine, theirs) => (serialOf(mine) > serialOf(theirs) ? mine : theirs),
};

function plainName({ name }: HandIn): string {
  return name.normalize("NFKC").toLowerCase();
}

/** A code of version 1 has only a name, whose case and width make no other pupil. */
function idOf(handIn: HandIn): string {
  return `${handIn.setId}.${handIn.pupil ?? `name-${fingerprint(plainName(handIn))}`}`;
}

/** Whether a code with an id goes on from one of version 1: the same name, and the same results so far. */
function continues(later: HandIn, earlier: HandIn): boolean {
  const settled = Object.entries(earlier.attempts).filter(
    ([, { outcome }]) => outcome !== "skipped",
  );
  const isSamePupil = later.pupil !== undefined && plainName(later) === plainName(earlier);
  return (
    isSamePupil && settled.every(([key, { outcome }]) => later.attempts[key]?.outcome === outcome)
  );
}

export function handInsOf(store: ProgressStore, setId: string): HandIn[] {
  const all = store.all(HAND_IN, `${setId}.`).flatMap(([, { code }]) => decodeHandIn(code) ?? []);
  return all.filter(
    (each) => each.pupil !== undefined || !all.some((later) => continues(later, each)),
  );
}

export function takeHandIn(store: ProgressStore, handIn: HandIn): Taken {
  const id = idOf(handIn);
  const before = store.read(HAND_IN, id)?.code;
  store.add(HAND_IN, id, { code: handIn.code });
  return store.read(HAND_IN, id)?.code === before ? "known" : before ? "updated" : "added";
}

export function removeHandIn(store: ProgressStore, handIn: HandIn): void {
  store.write(HAND_IN, idOf(handIn), undefined);
  for (const earlier of handInsOf(store, handIn.setId)) {
    if (earlier.pupil === undefined && continues(handIn, earlier)) {
      store.write(HAND_IN, idOf(earlier), undefined);
    }
  }
}
