// The lessons on offer: Tengen's, and those that were opened from a file.

import type { Store } from "../storage/store.ts";
import type { Lesson } from "./lesson.ts";
import { Progress } from "./progress.ts";
import { readLesson } from "./read-lesson.ts";

const FILES = import.meta.glob<string>("../../lessons/*.json", {
  eager: true,
  query: "?raw",
  import: "default",
});

const OWN_KEY = "lesson.";
const OWN_VERSION = 1;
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
  own: Lesson[];

  constructor(private readonly store: Store) {
    this.progress = new Progress(store);
    this.own = store
      .keys(OWN_KEY)
      .sort()
      .flatMap((key) => this.#restore(key) ?? []);
  }

  find(id: string): Lesson | undefined {
    return [...this.lessons, ...this.own].find((each) =>
      [each.id, encodeURI(each.id)].includes(id),
    );
  }

  /** Takes the place of an earlier file of that name, so that a teacher can edit and try again. */
  add(fileName: string, source: string): Lesson {
    const lesson = readLesson(OWN_PREFIX + idOf(fileName), source);
    const earlier = this.find(lesson.id);
    if (earlier?.source !== source) {
      this.remove(lesson);
      this.own.push(lesson);
      this.store.write(OWN_KEY + lesson.id, OWN_VERSION, { source });
    }
    return lesson;
  }

  remove(lesson: Lesson): void {
    this.own = this.own.filter(({ id }) => id !== lesson.id);
    this.store.remove(OWN_KEY + lesson.id);
    this.progress.forget([lesson]);
  }

  #restore(key: string): Lesson | undefined {
    const saved = this.store.read<{ source: string }>(key, OWN_VERSION);
    try {
      return saved && readLesson(key.slice(OWN_KEY.length), saved.source);
    } catch {
      this.store.onTrouble("storage-damaged");
      return undefined;
    }
  }
}
