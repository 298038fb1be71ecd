// One file with all that the library holds, and merging such a file into it.

import * as v from "valibot";
import { asFailure, failure } from "../../api/errors.ts";
import { decodeHandIn } from "../sets/hand-in.ts";
import { type Held, withChanges } from "./change.ts";
import { type Trouble, troubleOf } from "./database.ts";
import { detailsOf, type Entry, kindOf, latestFirst } from "./entry.ts";
import type { Library } from "./index.ts";
import { LessonFile, lessonAsSet } from "./lesson-files.ts";
import { checked, type Unreadable } from "./local.ts";
import { type Copy, copyFrom, inBatches, type Merged, mergeAll, Portable } from "./merging.ts";
import { addSetProgress, SET_PROGRESS, SetProgress } from "./progress/attempts.ts";
import { TAUGHT_CLASS, TaughtClass } from "./progress/classes.ts";
import { HAND_IN, takeHandIn } from "./progress/hand-ins.ts";
import { addPractice, Practice, readPractice } from "./progress/practice.ts";
import { addSolved, readSolved, Solved } from "./progress/solved.ts";
import type { ProgressStore } from "./progress/store.ts";
import type { Tables } from "./tables.ts";

const NAME = "tengen-backup";
/** About half of the longest text that a browser can hold. */
const MOST_BYTES = 250_000_000;

const BackedUpGame = v.object({ ...Portable.entries, sgf: v.string() });
type BackedUpGame = v.InferOutput<typeof BackedUpGame>;

/** The items of its lists are checked one by one, so that a damaged one spoils no other. */
const Backup = v.object({
  games: v.array(v.unknown()),
  solved: Solved,
  /** Only version 1 has lesson files. */
  lessons: v.optional(v.array(v.unknown())),
  sets: v.record(v.string(), SetProgress),
  handIns: v.array(v.unknown()),
  practice: Practice,
  /** The keys to those that are taught from here. The classes themselves are on their server. */
  classes: v.optional(v.record(v.string(), TaughtClass)),
});
type Backup = v.InferOutput<typeof Backup>;

const FORMAT = { version: 2, since: 1, shape: Backup };

type Counts = Record<Merged | "sets" | "exercises" | "handIns" | "damaged" | "unsaved", number>;

/** How many things of each kind were stored. `trouble` is why the `unsaved` ones were not. */
export type Restored = Counts & { trouble?: Trouble };

function backedUp(entry: Entry, sgf: string): BackedUpGame {
  const { id, savedAt, screen: place, index, node } = entry;
  return { id, savedAt, place, index, node, ...detailsOf(entry), sgf };
}

async function readAll(tables: Tables): Promise<{ documents: Held[]; unreadable: number }> {
  const entries = await tables.entries("order");
  const texts = await Promise.all(entries.map(({ id }) => tables.text(id)));
  const count = await tables.transaction.objectStore("entries").count();
  return {
    documents: entries.map((entry, index) => ({ entry, text: texts[index] })),
    unreadable: count - entries.length,
  };
}

/** It includes the work that could not be saved. `missing` counts games that cannot be read. */
export async function makeBackup(
  library: Library,
): Promise<{ file: Blob; missing: number; isPartial: boolean }> {
  const { games, progress, saving } = library;
  const hasProgress = await progress.reload();
  const stored = await games.read(readAll);
  const all = new Map(stored?.documents.map((held) => [held.entry?.id, held]));
  for (const change of saving.journal.changes) {
    all.set(
      change.entry.id,
      withChanges(all.get(change.entry.id) ?? { entry: change.entry }, [change]),
    );
  }
  const listed = [...all.values()].flatMap(({ entry, text }) =>
    entry && !entry.isDraft && !entry.deletedAt ? [{ entry, text }] : [],
  );
  listed.sort((one, other) => latestFirst(one.entry, other.entry));
  const whole = listed.flatMap(({ entry, text }) => (text ? [backedUp(entry, text)] : []));
  const classes = progress.all(TAUGHT_CLASS);
  const backup: Backup = {
    games: whole,
    solved: Object.fromEntries(readSolved(progress)),
    sets: Object.fromEntries(progress.all(SET_PROGRESS)),
    handIns: progress.all(HAND_IN).map(([, { code }]) => code),
    practice: readPractice(progress),
    classes: classes.length > 0 ? Object.fromEntries(classes) : undefined,
  };
  const text = JSON.stringify({ format: NAME, version: FORMAT.version, ...backup });
  const file = new Blob([text], { type: "application/json" });
  if (file.size > MOST_BYTES) {
    throw failure("backup-too-large", "the backup would be past the limit");
  }
  return {
    file,
    missing: listed.length - whole.length + (stored?.unreadable ?? 0),
    isPartial: !stored || !hasProgress,
  };
}

/** It goes by the content, since names change on the way between devices. */
export async function isBackup(file: Blob): Promise<boolean> {
  const START_BYTES = 200;
  const isJson = /^\s*\{/.test(await file.slice(0, START_BYTES).text());
  return isJson && (await file.slice(0, MOST_BYTES).text()).includes(`"${NAME}"`);
}

async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_BYTES) {
    throw failure("backup-too-large", "the backup is past the limit");
  }
  const refuse = (cause: Unreadable): never => {
    throw failure(`backup-${cause}`, "the backup cannot be read");
  };
  const parsed = await new Response(file).json().catch(() => null);
  return checked(parsed, FORMAT, refuse) as Backup;
}

function readGame(item: unknown): Copy[] {
  try {
    const game = v.parse(BackedUpGame, item);
    return [copyFrom(game, game.sgf)];
  } catch {
    return [];
  }
}

async function takeIn(
  { games }: Library,
  copies: Copy[],
  ids: Set<unknown>,
  restored: Restored,
): Promise<void> {
  try {
    const results = await games.write((tables) => mergeAll(tables, copies, ids));
    for (const [index, merged] of results.entries()) {
      const isSet = kindOf(copies[index]?.entry.screen ?? "play") !== "game";
      restored[isSet && (merged === "added" || merged === "updated") ? "sets" : merged]++;
    }
  } catch (thrown) {
    restored.unsaved += copies.length;
    restored.trouble = troubleOf(thrown);
  }
}

async function restoreGames(library: Library, items: unknown[], restored: Restored): Promise<void> {
  const ids = new Set(items.map((item) => (item as { id?: unknown } | null)?.id));
  for (const batch of inBatches(items)) {
    const copies = batch.flatMap(readGame);
    restored.damaged += batch.length - copies.length;
    await takeIn(library, copies, ids, restored);
  }
}

async function restoreLessons(
  library: Library,
  backup: Backup,
  language: string,
  restored: Restored,
): Promise<void> {
  for (const item of backup.lessons ?? []) {
    try {
      const file = v.parse(LessonFile, item);
      const copy = await lessonAsSet(library, file, backup.solved[file.id] ?? [], language);
      await takeIn(library, [copy], new Set(), restored);
    } catch (thrown) {
      restored[asFailure(thrown, "").code === "wasm-failed" ? "unsaved" : "damaged"]++;
    }
  }
}

function restoreProgress(
  store: ProgressStore,
  backup: Backup,
): Pick<Counts, "exercises" | "handIns" | "damaged"> {
  const handIns = backup.handIns.flatMap((code) => decodeHandIn(String(code)) ?? []);
  for (const [room, taught] of Object.entries(backup.classes ?? {})) {
    store.add(TAUGHT_CLASS, room, taught);
  }
  const brought = [
    addSolved(store, backup.solved),
    addPractice(store, backup.practice),
    ...Object.entries(backup.sets).map(([setId, progress]) =>
      addSetProgress(store, setId, progress),
    ),
  ];
  return {
    exercises: brought.reduce((sum, count) => sum + count),
    handIns: handIns.filter((handIn) => takeHandIn(store, handIn) !== "known").length,
    damaged: backup.handIns.length - handIns.length,
  };
}

/** Throws `backup-too-large`, `backup-newer` or `backup-damaged`, and has then changed nothing. */
export async function restoreBackup(
  library: Library,
  file: Blob,
  language: string,
): Promise<Restored> {
  const backup = await readBackup(file);
  const { progress } = library;
  const { damaged, ...brought } = restoreProgress(progress, backup);
  await progress.journal.flush();
  const none = {
    added: 0,
    updated: 0,
    known: 0,
    beside: 0,
    sets: 0,
    exercises: 0,
    handIns: 0,
  };
  const restored: Restored =
    progress.journal.changes.length === 0
      ? { ...none, ...brought, damaged, unsaved: 0 }
      : {
          ...none,
          damaged,
          unsaved: brought.exercises + brought.handIns,
          trouble: library.trouble ?? "blocked",
        };
  await restoreGames(library, backup.games, restored);
  await restoreLessons(library, backup, language, restored);
  library.hasHistory = true;
  void library.askToKeep();
  return restored;
}
