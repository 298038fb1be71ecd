// Taking in saved documents from a backup or an earlier release, with no work overwritten.

import * as v from "valibot";
import { adopt, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import type { GameDocument } from "./document.ts";
import { changedDetails, Details, DocumentScreen, detailsOf, type Entry, kindOf } from "./entry.ts";
import { documentOf } from "./games.ts";
import { entryOf } from "./summary.ts";
import { listOf, type Tables } from "./tables.ts";

/** What backups and the earlier releases say of a document. They call its screen `place`. */
export const Portable = v.object({
  ...Details.entries,
  id: v.string(),
  savedAt: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  place: DocumentScreen,
  index: v.number(),
  node: v.number(),
});
export type Portable = v.InferOutput<typeof Portable>;

/** It has no text where the earlier release had lost it. */
export interface Copy {
  entry: Entry;
  text: string | undefined;
}

/** `beside` means that both devices changed the game, so both versions are kept. */
export type Merged = "added" | "updated" | "known" | "beside";

/** So many go into one transaction. Other tabs, and the open game, can save in between. */
const BATCH = 200;

export function inBatches<Item>(items: Item[]): Item[][] {
  const starts = Array.from(
    { length: Math.ceil(items.length / BATCH) },
    (_, index) => index * BATCH,
  );
  return starts.map((start) => items.slice(start, start + BATCH));
}

function includes(later: ReadonlyGame, earlier: ReadonlyGame | undefined): boolean {
  const result = earlier?.info.result;
  if (!earlier || (result && result !== later.info.result)) {
    return false;
  }
  const both = adopt(coreOf(later).withWorkOf(coreOf(earlier)));
  return useOnce(both, (game) => game.toSgf() === later.toSgf());
}

function holdsAllOf(later: Copy, earlier: Copy): boolean {
  if (later.entry.fingerprint === earlier.entry.fingerprint) {
    return true;
  }
  const opened = [];
  try {
    opened.push(documentOf(later.text ?? "", "review"));
    opened.push(documentOf(earlier.text ?? "", "review"));
    const [mine = [], theirs = []] = opened.map(({ games }) => games);
    return (
      mine.length === theirs.length && mine.every((game, index) => includes(game, theirs[index]))
    );
  } catch {
    return false;
  } finally {
    for (const document of opened) {
      document.dispose();
    }
  }
}

/** Every detail that either copy has, and the later one's where both have it. */
function joinedDetails(later: Entry, earlier: Entry): Details {
  const given = Object.entries(detailsOf(later)).filter(
    ([, value]) => value !== undefined && value !== "",
  );
  return { ...detailsOf(earlier), ...Object.fromEntries(given) };
}

/** Each id of a set may have hand-ins. Of two titles with one date, neither is known to be the later. */
function disagree(one: Entry, other: Entry): boolean {
  const differ = (name: "setId" | "name"): boolean =>
    Boolean(one[name] && other[name] && one[name] !== other[name]);
  return (
    differ("setId") || (one.id === other.id && one.savedAt === other.savedAt && differ("name"))
  );
}

/** A game by links that was opened on two devices has another id on each, and so has a file. */
async function counterpartOf(
  tables: Tables,
  arrived: Entry,
  arriving: Set<unknown>,
): Promise<Entry | undefined> {
  const isListed = (entry: Entry): boolean =>
    listOf(entry) === kindOf(arrived.screen) && !entry.isDraft;
  const own = await tables.entry(arrived.id);
  if (own || arrived.deletedAt) {
    return own;
  }
  const linked = arrived.link?.id
    ? (await tables.entries("linkId", arrived.link.id)).filter(isListed)
    : [];
  // Two games that were played may be alike, and are two. A file that was opened twice is one.
  const alike = arrived.origin
    ? (await tables.entries("fingerprint", arrived.fingerprint)).filter(isListed)
    : [];
  const same = [...linked, ...alike].filter((entry) => entry.fingerprint === arrived.fingerprint);
  return (
    same.find((entry) => !disagree(entry, arrived)) ?? linked.find(({ id }) => !arriving.has(id))
  );
}

async function mergeWith(
  tables: Tables,
  arrived: Copy,
  here: Entry | undefined,
  rank: number,
): Promise<Merged> {
  if (!here && !(await tables.has("entries", arrived.entry.id))) {
    await tables.put({ ...arrived.entry, rank }, arrived.text);
    return "added";
  }
  const mine = here && { entry: here, text: await tables.text(here.id) };
  const [later, earlier] =
    mine && arrived.entry.savedAt <= mine.entry.savedAt ? [mine, arrived] : [arrived, mine];
  if (!mine || !earlier || disagree(later.entry, earlier.entry) || !holdsAllOf(later, earlier)) {
    // The same id each time, so that restoring twice keeps it once.
    const entry = { ...arrived.entry, id: `${arrived.entry.id}-${arrived.entry.fingerprint}` };
    const again = await mergeWith(
      tables,
      { ...arrived, entry },
      await tables.entry(entry.id),
      rank,
    );
    return again === "added" ? "beside" : again;
  }
  const isNewText =
    later.entry.fingerprint !== here.fingerprint || (!mine.text && Boolean(arrived.text));
  const entry = {
    ...(isNewText ? { ...arrived.entry, id: here.id, rank: Math.max(rank, here.rank) } : here),
    ...joinedDetails(later.entry, earlier.entry),
    savedAt: later.entry.savedAt,
    isDraft: here.isDraft && arrived.entry.isDraft,
    deletedAt: arrived.entry.deletedAt && here.deletedAt,
  };
  const isBack = (here.deletedAt && !entry.deletedAt) || here.isDraft !== entry.isDraft;
  if (!isNewText && !isBack && changedDetails(here, entry).length === 0) {
    return "known";
  }
  await tables.put(entry, isNewText ? arrived.text : undefined);
  return isBack ? "added" : "updated";
}

/**
 * A copy replaces the one here only if it is the later, and lacks nothing of it. Each keeps its
 * date. One from a clock that is ahead still ranks below whatever is changed here afterwards.
 * `arriving` has the ids of all that come with these, none of which is taken for another.
 */
export async function mergeAll(
  tables: Tables,
  copies: Copy[],
  arriving: Set<unknown>,
): Promise<Merged[]> {
  const highest = await tables.nextRank();
  const merged: Merged[] = [];
  for (const copy of copies) {
    const here = await counterpartOf(tables, copy.entry, arriving);
    merged.push(await mergeWith(tables, copy, here, Math.min(copy.entry.savedAt, highest)));
  }
  return merged;
}

/** Throws if the text is no record. `prepare` may change the document first. */
export function copyFrom(
  portable: Portable,
  sgf: string,
  prepare?: (document: GameDocument) => void,
): Copy {
  const { id, place: screen, index, node, savedAt } = portable;
  const document = documentOf(sgf, screen);
  Object.assign(document, detailsOf(portable), { id, bookmark: { screen, index, node } });
  prepare?.(document);
  const text = document.toSgf();
  const entry = entryOf(document, text, savedAt);
  document.dispose();
  return { entry, text };
}
