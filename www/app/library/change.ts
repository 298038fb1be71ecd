// One tab's change to a document, and what becomes of it where another tab has changed it too.

import * as v from "valibot";
import { applyEdits } from "./edits.ts";
import { DetailName, detailsOf, Entry } from "./entry.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Format } from "./local.ts";
import type { Tables } from "./tables.ts";

export const Edits = v.array(v.tuple([v.number(), v.number(), v.string()]));

/** The edits that lead on from the text with this fingerprint. */
const Step = v.object({ from: v.string(), edits: Edits });
export type Step = v.InferOutput<typeof Step>;

const Change = v.object({
  entry: Entry,
  /** The fingerprint that the tab last knew to be stored. */
  base: v.optional(v.string()),
  text: v.union([v.string(), v.array(Step)]),
  hasNewText: v.boolean(),
  newDetails: v.array(DetailName),
  isByPerson: v.boolean(),
});
export type Change = v.InferOutput<typeof Change>;

export const CHANGE: Format<Change> = { version: 1, shape: Change };

/** The id that it was stored under, or why it was dropped. */
export type Applied = { id: string } | { dropped: "overtaken" | "no-base" };

/** It follows from the change, so that two tabs that store one note agree. */
export function forkId(id: string, writer: string): string {
  return fingerprint(`${id} ${writer}`);
}

async function textAfter(
  tables: Tables,
  steps: Step[],
  stored?: Entry,
): Promise<string | undefined> {
  const first = steps.findLastIndex(({ from }) => from === stored?.fingerprint);
  const before = stored && first >= 0 ? await tables.text(stored.id) : undefined;
  return (
    before &&
    applyEdits(
      before,
      steps.slice(first).flatMap(({ edits }) => edits),
    )
  );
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
    const { savedAt } = change.newDetails.length > 0 ? entry : stored;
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

  const text =
    typeof change.text === "string" ? change.text : await textAfter(tables, change.text, stored);
  if (text === undefined) {
    return { dropped: "no-base" };
  }
  const screen = stored?.screen === "play" ? "play" : entry.screen;
  await tables.put({ ...entry, ...details, screen, rank: await tables.nextRank() }, text);
  return { id };
}
