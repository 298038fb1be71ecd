// The exercises that were solved. Each use reads the store, to which another tab may have written.

import type { Store } from "./store.ts";

const KEY = "learn";
const VERSION = 1;

/** For each lesson that was begun, the exercises solved, counted from 1. */
export type Solved = Record<string, number[]>;

export function isSoundProgress(solved: Solved): boolean {
  return Object.values(solved).every((list) => Array.isArray(list) && list.every(Number.isInteger));
}

export function readSolved(store: Store): Map<string, number[]> {
  const saved = store.read<{ solved: Solved }>(KEY, VERSION, ({ solved }) =>
    isSoundProgress(solved),
  );
  return new Map(Object.entries(saved?.solved ?? {}));
}

/** Returns how many exercises were new. */
export function addSolved(store: Store, more: Solved): number {
  const solved = readSolved(store);
  let added = 0;
  for (const [id, numbers] of Object.entries(more)) {
    const before = new Set(solved.get(id));
    const after = new Set([...before, ...numbers]);
    added += after.size - before.size;
    solved.set(id, [...after]);
  }
  if (added > 0) {
    store.write(KEY, VERSION, { solved: Object.fromEntries(solved) });
  }
  return added;
}

/** Returns what was forgotten, which `addSolved` brings back. */
export function forgetSolved(store: Store, lessonIds: string[]): Solved {
  const solved = [...readSolved(store)];
  const kept = solved.filter(([id]) => !lessonIds.includes(id));
  if (kept.length < solved.length) {
    store.write(KEY, VERSION, { solved: Object.fromEntries(kept) });
  }
  return Object.fromEntries(solved.filter(([id]) => lessonIds.includes(id)));
}
