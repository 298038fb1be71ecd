// The lessons on offer: Tengen's, and those that were opened from a file.

import {
  freeLessonId,
  type LessonFile,
  lessonFiles,
  putLesson,
} from "../../library/progress/lessons.ts";
import type { ProgressStore } from "../../library/progress/store.ts";
import type { Lesson } from "./lesson.ts";
import { Progress } from "./progress.ts";
import { readLesson } from "./read-lesson.ts";

const FILES = import.meta.glob<string>("../../../lessons/*.json", {
  eager: true,
  query: "?raw",
  import: "default",
});

const OWN_PREFIX = "my-";

/** `07-ko.json` is the seventh lesson, and its link is `#learn/ko`. */
function idOf(path: string): string {
  const stem = path
    .replace(/^.*\//, "")
    .replace(/\.\w+$/, "")
    .replace(/^\d+-/, "");
  return stem.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
}

export class Course {
  readonly lessons = Object.entries(FILES).map(([path, text]) => readLesson(idOf(path), text));
  readonly progress: Progress;
  /** By id and source, so that a render reads no file twice. Undefined for a damaged one. */
  readonly #read = new Map<string, Lesson | undefined>();

  constructor(private readonly store: ProgressStore) {
    this.progress = new Progress(store);
  }

  get own(): Lesson[] {
    return lessonFiles(this.store).flatMap((file) => this.#lessonOf(file) ?? []);
  }

  find(id: string): Lesson | undefined {
    return [...this.lessons, ...this.own].find((each) =>
      [each.id, encodeURI(each.id)].includes(id),
    );
  }

  /** Gives the lesson's id. No file takes the place of another, whatever its name. */
  add(fileName: string, source: string): string {
    const id = freeLessonId(this.store, { id: OWN_PREFIX + idOf(fileName), source });
    putLesson(this.store, readLesson(id, source));
    return id;
  }

  #lessonOf({ id, source }: LessonFile): Lesson | undefined {
    const key = `${id} ${source}`;
    if (!this.#read.has(key)) {
      try {
        this.#read.set(key, readLesson(id, source));
      } catch {
        this.#read.set(key, undefined);
        this.store.reportDamage("damaged");
      }
    }
    return this.#read.get(key);
  }
}
