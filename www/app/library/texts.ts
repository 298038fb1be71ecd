// How a record's text is stored. Only localStorage is written before a closing tab is gone, and
// only IndexedDB has room. So a long text lies in IndexedDB, and its latest edits in localStorage.

import { createStore, get } from "idb-keyval";

/** At this offset, so many characters gave way to this text. */
type Edit = [offset: number, removed: number, inserted: string];

/** The text itself, or its key in the database and the edits since. */
export type StoredText = string | { key: string; edits: Edit[] };

/** So many characters stand for a place in a text. */
const ANCHOR_LENGTH = 64;

export const database = createStore("tengen", "records");

export async function readText(stored: StoredText): Promise<string> {
  if (typeof stored === "string") {
    return stored;
  }
  let text = await get<string>(stored.key, database);
  if (text === undefined) {
    throw new Error(`the database has no text ${stored.key}`);
  }
  for (const [offset, removed, inserted] of stored.edits) {
    text = text.slice(0, offset) + inserted + text.slice(offset + removed);
  }
  return text;
}

/** How many characters two texts share at their start, and how many of the rest at their end. */
function sharedEnds(before: string, after: string): [start: number, end: number] {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) {
    start++;
  }
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) {
    end++;
  }
  return [start, end];
}

/**
 * One action can change a record in places far apart, as with a variation's brackets, or a result
 * and its territory. So what differs is split where its middle is found again.
 */
function editsBetween(before: string, after: string, offset: number): Edit[] {
  const [start, end] = sharedEnds(before, after);
  const removed = before.slice(start, before.length - end);
  const inserted = after.slice(start, after.length - end);
  const middle = Math.floor(removed.length / 2);
  const anchor = removed.slice(middle, middle + ANCHOR_LENGTH);
  const earliest = middle - Math.max(removed.length - inserted.length, 0) - ANCHOR_LENGTH;
  const found = anchor.length === ANCHOR_LENGTH ? inserted.indexOf(anchor, earliest) : -1;
  if (found < 0) {
    return removed || inserted ? [[offset + start, removed.length, inserted]] : [];
  }
  return [
    ...editsBetween(removed.slice(0, middle), inserted.slice(0, found), offset + start),
    ...editsBetween(removed.slice(middle), inserted.slice(found), offset + start + found),
  ];
}

/** What to store for `after`, where `stored` holds `before`. */
export function withEdits(stored: StoredText, before: string, after: string): StoredText {
  if (typeof stored === "string") {
    return after;
  }
  return { key: stored.key, edits: [...stored.edits, ...editsBetween(before, after, 0)] };
}

/** Equal for equal texts, whichever release wrote them, and in practice for no others. */
export function fingerprint(written: string): string {
  const text = written.replace(/AP\[Tengen:[\w.+-]*\]/g, "");
  // Two multiplicative hashes. Pages on plain HTTP have no `crypto.subtle`, and it would be too late.
  let [first, second] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ code, 0x5bd1e995) ^ (second >>> 15);
  }
  return [first, second].map((hash) => (hash >>> 0).toString(36)).join("-");
}
