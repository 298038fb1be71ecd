// What each problem is known by in progress and hand-ins.

import { commit, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import { fingerprint } from "../library/fingerprint.ts";
import { copyOf, isProblem, MOST_PAGES } from "./pages.ts";

/** A hand-in of more problems leaves out the untouched ones, or it would be too long to scan. */
export const MOST_LISTED = 60;
/** A problem's key fits three bytes of a hand-in, with its outcome. */
export const KEY_BITS = 22;
const KEYS = 2 ** KEY_BITS;

export function hashOf(text: string): number {
  return Number.parseInt(fingerprint(text), 36);
}

/** The key that follows from the stones, and so outlasts a change of wording or answers. */
export function plainKey(page: ReadonlyGame): number {
  return useOnce(copyOf(page), (start) => {
    start.goTo(0);
    return hashOf(start.turn + start.rows().join() + (coreOf(page).field("copyId") ?? "")) % KEYS;
  });
}

/** Problems with the same stones get the keys that follow the plain one. A position has none. */
export function problemKeys(pages: readonly ReadonlyGame[]): (number | undefined)[] {
  const plainKeys = pages.map((page) => (isProblem(page) ? plainKey(page) : undefined));
  const taken = new Set<number>();
  const pinnedKeys = pages.map((page, index) => {
    const key = Number(coreOf(page).field("key"));
    // A key that was pinned to other stones no longer holds.
    const offset = (key + KEYS - (plainKeys[index] ?? Number.NaN)) % KEYS;
    const holds =
      Number.isInteger(key) && key >= 0 && key < KEYS && offset < MOST_PAGES && !taken.has(key);
    taken.add(holds ? key : -1);
    return holds ? key : undefined;
  });
  const nextKeys = new Map<number, number>();
  return plainKeys.map((plain, index) => {
    if (plain === undefined || pinnedKeys[index] !== undefined) {
      return pinnedKeys[index];
    }
    let key = nextKeys.get(plain) ?? plain;
    while (taken.has(key)) {
      key = (key + 1) % KEYS;
    }
    nextKeys.set(plain, key);
    taken.add(key);
    return key;
  });
}

/** Writes each problem's key into it, so that it keeps its results whatever the order. */
export function pinKeys(pages: readonly ReadonlyGame[]): void {
  const keys = problemKeys(pages);
  for (const [index, page] of pages.entries()) {
    const key = `${keys[index] ?? ""}`;
    if (key && key !== coreOf(page).field("key")) {
      commit(page, (core) => core.pinKey(key), "page");
    }
  }
}
