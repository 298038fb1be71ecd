// One file with all that the library holds, and merging such a file into it.

import { failure } from "../../api/errors.ts";
import { decodeHandIn, encodeHandIn } from "../sets/hand-in.ts";
import {
  addSetProgress,
  allSetProgress,
  isSoundSetProgress,
  type SetProgress,
} from "./attempts.ts";
import { type Particulars, particularsOf, type View } from "./document.ts";
import { areSound, areTexts, type Entry, isSoundView } from "./entry.ts";
import { documentOf, GAME_PREFIX } from "./games.ts";
import { handInsOf, takeHandIn } from "./hand-ins.ts";
import { type Library, slotOf } from "./index.ts";
import { type LessonFile, lessonFiles, putLesson } from "./lessons.ts";
import { listedStamps, type Merged, mergeGame } from "./merging.ts";
import { addPractice, isSoundPractice, type Practice, readPractice } from "./practice.ts";
import { addSolved, isSoundProgress, readSolved, type Solved } from "./progress.ts";
import type { Store } from "./store.ts";
import { fingerprint, readText } from "./texts.ts";

const FORMAT = "tengen-backup";
const VERSION = 1;
/** About half of the longest text that a browser can hold. */
const MOST_BYTES = 250_000_000;

interface BackedUpGame extends Particulars, View {
  id: string;
  savedAt: number;
  sgf: string;
}

interface Backup {
  format: typeof FORMAT;
  version: number;
  games: BackedUpGame[];
  solved: Solved;
  lessons: LessonFile[];
  sets: Record<string, SetProgress>;
  handIns: string[];
  practice: Practice;
}

/** How many things of each kind a backup brought. */
export type Restored = Record<
  Merged | "sets" | "exercises" | "lessons" | "handIns" | "damaged",
  number
>;

/** It includes the work that could not be saved. `missing` counts games that cannot be read. */
export async function makeBackup({
  games,
  store,
}: Library): Promise<{ file: Blob; missing: number }> {
  const backedUp: BackedUpGame[] = [];
  let missing = store.idsAfter(GAME_PREFIX).length - games.entries().length;
  for (const entry of games.listed()) {
    const { id, savedAt, screen, index, node } = entry;
    try {
      const sgf = await readText(entry.text);
      backedUp.push({ id, savedAt, screen, index, node, ...particularsOf(entry), sgf });
    } catch {
      missing++;
    }
  }
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    games: backedUp,
    solved: Object.fromEntries(readSolved(store)),
    lessons: lessonFiles(store),
    sets: allSetProgress(store),
    handIns: handInsOf(store).map(encodeHandIn),
    practice: readPractice(store),
  };
  const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
  if (file.size > MOST_BYTES) {
    throw failure("backup-too-large", "the backup would be past the limit");
  }
  return { file, missing };
}

/** It goes by the content, since names change on the way between devices. */
export async function isBackup(file: Blob): Promise<boolean> {
  const START_BYTES = 200;
  const isJson = /^\s*\{/.test(await file.slice(0, START_BYTES).text());
  return isJson && (await file.slice(0, MOST_BYTES).text()).includes(`"${FORMAT}"`);
}

function isSound({ version, games, solved, lessons, sets, handIns, practice }: Backup): boolean {
  const hasLists = [games, lessons, handIns].every(Array.isArray);
  const hasProgress = isSoundProgress(solved) && Object.values(sets).every(isSoundSetProgress);
  return version === VERSION && hasLists && hasProgress && isSoundPractice(practice);
}

function parse(text: string): Backup {
  let backup: Backup | undefined;
  try {
    backup = JSON.parse(text) as Backup;
    if (isSound(backup)) {
      return backup;
    }
  } catch {
    // It is no JSON, or of quite another shape.
  }
  throw Number(backup?.version) > VERSION
    ? failure("backup-newer", `the backup is of version ${backup?.version}`)
    : failure("backup-damaged", "the backup cannot be read");
}

/** A game by links that was opened on two devices has another entry's id on each. */
function idHere({ id, link, sgf }: BackedUpGame, entries: Entry[]): string {
  const copies = entries.filter((entry) => link?.id && entry.link?.id === link.id);
  const copy =
    copies.find((entry) => entry.id === id || entry.stamp === fingerprint(sgf)) ?? copies[0];
  return copy?.id ?? id;
}

async function restoreGames(
  { games }: Library,
  list: BackedUpGame[],
  restored: Restored,
): Promise<void> {
  const [stamps, entries] = [listedStamps(games), games.listed()];
  for (const game of list) {
    try {
      const { id, sgf, savedAt, screen } = game;
      const hasDate = Number.isSafeInteger(savedAt) && savedAt > 0;
      if (!(areTexts(id, sgf) && areSound(game) && isSoundView(game) && hasDate)) {
        throw new Error("the game lacks a field");
      }
      const document = Object.assign(documentOf(sgf, screen), {
        id: idHere(game, entries),
        particulars: game,
        view: game,
      });
      // A device whose clock is ahead must not keep its games on top of all later ones.
      const merged = await mergeGame(games, document, Math.min(savedAt, Date.now()), stamps);
      const isNewSet = slotOf(screen) !== "game" && (merged === "added" || merged === "updated");
      restored[isNewSet ? "sets" : merged]++;
      document.dispose();
    } catch {
      restored.damaged++;
    }
  }
}

/** A lesson of the same name with other contents is kept beside the one that is here. */
function restoreLessons(store: Store, { lessons, solved }: Backup, restored: Restored): void {
  const ids = new Map(lessonFiles(store).map(({ id, source }) => [source, id]));
  const taken = new Set(ids.values());
  const renamed = new Map<string, string>();
  for (const lesson of lessons) {
    if (!areTexts(lesson?.id, lesson?.source)) {
      restored.damaged++;
      continue;
    }
    const { source } = lesson;
    const freeId = taken.has(lesson.id) ? `${lesson.id}-${fingerprint(source)}` : lesson.id;
    const id = ids.get(source) ?? freeId;
    renamed.set(lesson.id, id);
    if (!ids.has(source)) {
      putLesson(store, { id, source });
      restored.lessons++;
    }
  }
  const progress = Object.entries(solved).map(([id, numbers]) => [renamed.get(id) ?? id, numbers]);
  restored.exercises = addSolved(store, Object.fromEntries(progress));
}

function restoreSets(store: Store, { sets, handIns }: Backup, restored: Restored): void {
  for (const [setId, progress] of Object.entries(sets)) {
    restored.exercises += addSetProgress(store, setId, progress);
  }
  for (const code of handIns) {
    const handIn = decodeHandIn(String(code));
    if (!handIn) {
      restored.damaged++;
    } else if (takeHandIn(store, handIn) !== "known") {
      restored.handIns++;
    }
  }
}

/** Throws `backup-too-large`, `backup-newer` or `backup-damaged`, and has then changed nothing. */
export async function restoreBackup(library: Library, file: Blob): Promise<Restored> {
  if (file.size > MOST_BYTES) {
    throw failure("backup-too-large", "the backup is past the limit");
  }
  const backup = parse(await file.text());
  const restored = {
    added: 0,
    updated: 0,
    known: 0,
    beside: 0,
    sets: 0,
    exercises: 0,
    lessons: 0,
    handIns: 0,
    damaged: 0,
  };
  restoreLessons(library.store, backup, restored);
  restoreSets(library.store, backup, restored);
  restored.exercises += addPractice(library.store, backup.practice);
  await restoreGames(library, backup.games, restored);
  return restored;
}
