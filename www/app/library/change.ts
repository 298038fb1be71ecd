// One tab's change to a document, and what becomes of it where another tab has changed it too.

import * as v from "valibot";
import { applyEdits } from "./edits.ts";
import { DetailName, detailsOf, Entry } from "./entry.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Format } from "./local.ts";
import type { Tables } from "./tables.ts";

export const Edits = v.array(v.tuple([v.number(), v.number(), v.string()]));

/** The edits that lead on from the text with this fingerprint. */
const EditRun = v.object({ from: v.string(), edits: Edits });
export type EditRun = v.InferOutput<typeof EditRun>;

const Change = v.object({
  entry: Entry,
  /** The fingerprint that the tab last knew to be stored. */
  base: v.optional(v.string()),
  text: v.union([v.string(), v.array(EditRun)]),
  hasNewText: v.boolean(),
  newDetails: v.array(DetailName),
  isByPerson: v.boolean(),
});
export type Change = v.InferOutput<typeof Change>;

export const CHANGE: Format<Change> = { version: 1, shape: Change };

export interface Held {
  entry?: Entry;
  text?: string;
}

/** The id that it was stored under, or why it was dropped. */
export type Applied = { id: string } | { dropped: "overtaken" | "no-base" };

/** It follows from the change, so that two tabs that store one note agree. */
export function forkId(id: string, writer: string): string {
  return fingerprint(`${id} ${writer}`);
}

/** The record's text once the change is made to this one, unless its edits lead on from another. */
function textAfter({ text }: Change, before: Held): string | undefined {
  if (typeof text === "string") {
    return text;
  }
  const first = text.findLastIndex(({ from }) => from === before.entry?.fingerprint);
  const edits = text.slice(first).flatMap((run) => run.edits);
  return first >= 0 && before.text ? applyEdits(before.text, edits) : undefined;
}

/** A stored document as it will be once these changes to it have gone in. */
export function withChanges(stored: Held, changes: Change[]): Held {
  return changes.reduce((before: Held, change) => {
    const text = textAfter(change, before);
    return text === undefined ? before : { entry: change.entry, text };
  }, stored);
}

/**
 * If another tab has changed the record too, a person's change becomes a game of its own, and one
 * that the page made is dropped. Details that this tab has not changed stay as they are stored.
 */
export async function applyChange(tables: Tables, change: Change): Promise<Applied> {
  const { entry, base } = change;
  const { id } = entry;
  const stored = await tables.entry(id);
  const isOwn = stored?.writer === entry.writer;
  if (isOwn && stored.serial >= entry.serial) {
    return { id };
  }
  const own = Object.fromEntries(change.newDetails.map((name) => [name, entry[name]]));
  const details = stored && { ...detailsOf(stored), ...own };

  if (stored && !change.hasNewText && (await tables.has("texts", id))) {
    // A backup's title is told from an older one by this date.
    const { savedAt } = change.newDetails.includes("name") ? entry : stored;
    await tables.put({ ...stored, ...details, savedAt, isDraft: stored.isDraft && entry.isDraft });
    return { id };
  }

  const isOvertaken = stored
    ? !isOwn && stored.fingerprint !== base && stored.fingerprint !== entry.fingerprint
    : await tables.has("entries", id);
  if (isOvertaken) {
    const fork = { ...entry, id: forkId(id, entry.writer) };
    return change.isByPerson
      ? applyChange(tables, { ...change, entry: fork })
      : { dropped: "overtaken" };
  }

  const storedText = typeof change.text === "string" ? undefined : await tables.text(id);
  const text = textAfter(change, { entry: stored, text: storedText });
  if (text === undefined) {
    return { dropped: "no-base" };
  }
  // The computer's reply does not bring a game back from the bin.
  const { deletedAt } = change.isByPerson ? entry : (stored ?? entry);
  const screen = stored?.screen === "play" ? "play" : entry.screen;
  await tables.put(
    { ...entry, ...details, screen, deletedAt, rank: await tables.nextRank() },
    text,
  );
  return { id };
}
