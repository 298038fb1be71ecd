// Turns the stored lesson files into sets, with their progress and their addresses.

import * as v from "valibot";
import { asFailure } from "../../../api/errors.ts";
import type { Library } from "../index.ts";
import { lessonAsSet } from "../lesson-files.ts";
import { forgetSolved, readSolved } from "../progress/solved.ts";
import { moveIn } from "./moving.ts";

const PREFIX = "lesson.";
const STORED = { version: 1, shape: v.object({ source: v.string() }) };

async function migrateLesson(library: Library, id: string, language: string): Promise<void> {
  const { local, progress } = library;
  const stored = local.read(PREFIX + id, STORED);
  const solved = readSolved(progress).get(id) ?? [];
  const copy = stored && (await lessonAsSet(library, { id, ...stored }, solved, language));
  await progress.journal.flush();
  const isStored = copy && (await moveIn(library, [copy], new Set())).length > 0;
  if (isStored && progress.journal.changes.length === 0) {
    forgetSolved(progress, [id]);
    local.remove(PREFIX + id);
  }
}

export async function migrateLessons(library: Library, language: string): Promise<void> {
  for (const key of library.local.keysFrom(PREFIX).sort()) {
    await migrateLesson(library, key.slice(PREFIX.length), language).catch((thrown) => {
      const isOffline = asFailure(thrown, "").code === "wasm-failed";
      return isOffline ? library.listener.notify("part-failed") : library.onUnreadable("damaged");
    });
  }
}
