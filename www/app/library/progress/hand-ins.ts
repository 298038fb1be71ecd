// The hand-ins that a teacher has taken in. Each pupil has a key of their own in each set.

import * as v from "valibot";
import { decodeHandIn, encodeHandIn, type HandIn } from "../../sets/hand-in.ts";
import { fingerprint } from "../fingerprint.ts";
import type { ProgressKind, ProgressStore } from "./store.ts";

export type Taken = "added" | "updated" | "known";

function timeOf({ code }: { code: string }): number {
  return decodeHandIn(code)?.time ?? Number.NaN;
}

/** A pupil's later hand-in replaces their earlier one, in whichever order they arrive. */
export const HAND_IN: ProgressKind<{ code: string }> = {
  prefix: "hand-in.",
  version: 1,
  shape: v.pipe(
    v.object({ code: v.string() }),
    v.check((stored) => timeOf(stored) >= 0),
  ),
  join: (mine, theirs) => (timeOf(mine) > timeOf(theirs) ? mine : theirs),
};

/** Case, spaces and the width of letters make no other pupil. */
function idOf({ setId, name }: HandIn): string {
  const plain = name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  return `${setId}.${fingerprint(plain)}`;
}

export function handInsOf(store: ProgressStore, setId: string): HandIn[] {
  return store.all(HAND_IN, `${setId}.`).flatMap(([, { code }]) => decodeHandIn(code) ?? []);
}

export function takeHandIn(store: ProgressStore, handIn: HandIn): Taken {
  const id = idOf(handIn);
  const before = store.read(HAND_IN, id)?.code;
  store.add(HAND_IN, id, { code: encodeHandIn(handIn) });
  return store.read(HAND_IN, id)?.code === before ? "known" : before ? "updated" : "added";
}

export function removeHandIn(store: ProgressStore, handIn: HandIn): void {
  store.write(HAND_IN, idOf(handIn), undefined);
}
