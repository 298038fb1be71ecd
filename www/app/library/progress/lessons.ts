// The lesson files that a teacher has opened, each kept as it was written.

import * as v from "valibot";
import { fingerprint } from "../fingerprint.ts";
import { addSolved, forgetSolved } from "./solved.ts";
import type { ProgressKind, ProgressStore } from "./store.ts";

export const LessonFile = v.object({ id: v.string(), source: v.string() });
export type LessonFile = v.InferOutput<typeof LessonFile>;

export const LESSON: ProgressKind<{ source: string }> = {
  prefix: "lesson.",
  version: 1,
  shape: v.object({ source: v.string() }),
  join: (mine) => mine,
};

export function lessonFiles(store: ProgressStore): LessonFile[] {
  return store.all(LESSON).map(([id, { source }]) => ({ id, source }));
}

/** The id to keep it under. No file takes the place of another, whatever its name. */
export function freeLessonId(store: ProgressStore, { id, source }: LessonFile): string {
  const same = lessonFiles(store).find((file) => file.source === source);
  return same?.id ?? (store.read(LESSON, id) ? `${id}-${fingerprint(source)}` : id);
}

export function putLesson(store: ProgressStore, { id, source }: LessonFile): void {
  store.write(LESSON, id, { source });
}

/** Its progress goes with it. Returns the function that brings both back. */
export function removeLesson(store: ProgressStore, file: LessonFile): () => void {
  store.write(LESSON, file.id, undefined);
  const solved = forgetSolved(store, [file.id]);
  return () => {
    putLesson(store, file);
    addSolved(store, solved);
  };
}
