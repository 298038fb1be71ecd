// The course: its lessons, which are sets, and how far the pupil has come in each.

import type { ReadonlyGame } from "../../../api/game.ts";
import type { LessonWords } from "../../../messages/en/course.ts";
import { addSolved, readSolved } from "../../library/progress/solved.ts";
import { changedCopyOf, isProblem, pagesIn, remarkOnLetters } from "../../sets/pages.ts";
import type { Shelf } from "../../sets/shelf.ts";
import type { App } from "../../shell/app.ts";

const FILES = import.meta.glob<string>("../../../course/*.sgf", {
  eager: true,
  query: "?raw",
  import: "default",
});

export class Lesson {
  readonly pages: ReadonlyGame[];
  /** The places of the pages that ask something. */
  readonly exercises: number[];

  constructor(
    private readonly app: App,
    readonly id: string,
    sgf: string,
  ) {
    this.pages = pagesIn(sgf);
    this.exercises = this.pages.flatMap((page, index) => (isProblem(page) ? [index] : []));
  }

  get words(): LessonWords {
    return this.app.words.course[this.id] as LessonWords;
  }

  /** The places of the pages that were solved. They are stored as exercises, counted from 1. */
  get solved(): number[] {
    const numbers = readSolved(this.app.library.progress).get(this.id) ?? [];
    return this.exercises.filter((_, rank) => numbers.includes(rank + 1));
  }

  get isDone(): boolean {
    return this.solved.length === this.exercises.length;
  }

  solve(index: number): void {
    addSolved(this.app.library.progress, { [this.id]: [this.exercises.indexOf(index) + 1] });
  }

  /** Its pages with their words in them, for a teacher's set. */
  handedOut(): ReadonlyGame[] {
    return this.pages.map((page, index) => {
      const [text = "", praise = "", misses] = this.words.steps[index] ?? [];
      return changedCopyOf(page, (copy) => {
        copy.setField("comment", text);
        copy.setField("praise", praise);
        remarkOnLetters(copy, (letter) => misses?.[letter.text]);
      });
    });
  }
}

let lessons: Lesson[] | undefined;

/** `07-ko.sgf` is the seventh lesson, and its link is `#learn/ko`. */
function lessonsOf(app: App): Lesson[] {
  lessons ??= Object.entries(FILES).map(
    ([path, sgf]) => new Lesson(app, path.replace(/^.*\/\d+-|\.sgf$/g, ""), sgf),
  );
  return lessons;
}

export function lessonNamed(app: App, name: string): Lesson | undefined {
  return lessonsOf(app).find(({ id }) => id === name);
}

export function lessonShelves(app: App): Shelf[] {
  return lessonsOf(app).map((lesson) => ({
    title: lesson.words.title,
    load: async () => lesson.handedOut(),
  }));
}
