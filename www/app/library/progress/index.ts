import { SET_PROGRESS } from "./attempts.ts";
import { CLASS_SET, CLASS_WORK, PUPILS_PLACE, TAUGHT_CLASS } from "./classes.ts";
import { HAND_IN } from "./hand-ins.ts";
import { PRACTICE } from "./practice.ts";
import { SHARED_BOARD } from "./shared-boards.ts";
import { SOLVED } from "./solved.ts";
import { type Home, type ProgressKind, ProgressStore } from "./store.ts";

export const KINDS: ProgressKind<object>[] = [
  SOLVED,
  SET_PROGRESS,
  HAND_IN,
  PRACTICE,
  TAUGHT_CLASS,
  PUPILS_PLACE,
  CLASS_SET,
  CLASS_WORK,
  SHARED_BOARD,
];

export async function openProgress(library: Home): Promise<ProgressStore> {
  const store = new ProgressStore(library, KINDS);
  await store.journal.recover();
  await store.reload();
  return store;
}
