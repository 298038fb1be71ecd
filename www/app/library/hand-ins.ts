// The hand-ins that a teacher has taken in. Each pupil has a key of their own in each set, so the
// tabs that scanned links open never write over each other.

import { decodeHandIn, encodeHandIn, type HandIn } from "../sets/hand-in.ts";
import type { Store } from "./store.ts";
import { fingerprint } from "./texts.ts";

const PREFIX = "hand-in.";
const VERSION = 1;

export type Taken = "added" | "updated" | "known";

/** Case, spaces and the width of letters make no other pupil. */
function keyOf({ setId, name }: HandIn): string {
  const plain = name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  return `${PREFIX}${setId}.${fingerprint(plain)}`;
}

function read(store: Store, key: string): HandIn | undefined {
  const isSound = ({ code }: { code: string }): boolean => decodeHandIn(code) !== undefined;
  const stored = store.read(key, VERSION, isSound);
  return stored && decodeHandIn(stored.code);
}

/** With no id, those of every set. */
export function handInsOf(store: Store, setId?: string): HandIn[] {
  const prefix = setId === undefined ? PREFIX : `${PREFIX}${setId}.`;
  return store.idsAfter(prefix).flatMap((id) => read(store, prefix + id) ?? []);
}

/** A pupil's later hand-in replaces their earlier one, in whichever order they arrive. */
export function takeHandIn(store: Store, handIn: HandIn): Taken {
  const [before, code] = [read(store, keyOf(handIn)), encodeHandIn(handIn)];
  if (before && (before.time > handIn.time || encodeHandIn(before) === code)) {
    return "known";
  }
  store.write(keyOf(handIn), VERSION, { code });
  return before ? "updated" : "added";
}

export function removeHandIn(store: Store, handIn: HandIn): void {
  store.remove(keyOf(handIn));
}
