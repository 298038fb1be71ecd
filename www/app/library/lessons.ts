// The lesson files that a teacher has opened, each kept as it was written.

import { addSolved, forgetSolved } from "./progress.ts";
import type { Store } from "./store.ts";

const PREFIX = "lesson.";
const VERSION = 1;

export interface LessonFile {
  id: string;
  source: string;
}

export function lessonFiles(store: Store): LessonFile[] {
  const ids = store.idsAfter(PREFIX).sort();
  return ids.flatMap((id) => {
    const file = store.read<LessonFile>(
      PREFIX + id,
      VERSION,
      ({ source }) => typeof source === "string",
    );
    return file ? [{ id, source: file.source }] : [];
  });
}

export function putLesson(store: Store, { id, source }: LessonFile): void {
  store.write(PREFIX + id, VERSION, { source });
}

/** Its progress goes with it. Returns the function that brings both back. */
export function removeLesson(store: Store, file: LessonFile): () => void {
  store.remove(PREFIX + file.id);
  const solved = forgetSolved(store, [file.id]);
  store.retry();
  return () => {
    putLesson(store, file);
    addSolved(store, solved);
  };
}
