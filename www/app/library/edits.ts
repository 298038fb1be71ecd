// The difference between two texts, by which the journal notes a change to a long record.

/** At this offset, so many characters gave way to this text. */
export type Edit = [offset: number, removed: number, inserted: string];

/** So many characters stand for a place in a text. */
const ANCHOR_LENGTH = 64;

export function applyEdits(before: string, edits: Edit[]): string {
  let text = before;
  for (const [offset, removed, inserted] of edits) {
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
export function editsBetween(before: string, after: string, offset = 0): Edit[] {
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
