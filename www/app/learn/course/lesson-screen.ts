// A lesson on the board, one step at a time.

import type { ReadonlyGame } from "../../../api/game.ts";
import { copyOf } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";
import type { Pip } from "../../widgets/step-bar.ts";
import { Run } from "../run.ts";
import { type Lesson, lessonsOf } from "./course.ts";
import { startFirstGame } from "./games.ts";
import { LessonStep } from "./step.ts";

export class LessonScreen extends Run {
  constructor(
    app: App,
    private readonly lesson: Lesson,
  ) {
    super(app, lesson.pages.length);
  }

  /** The first unsolved exercise, or the explanations that lead to it. */
  protected firstIndex(): number {
    const { exercises, solved } = this.lesson;
    const rank = exercises.findIndex((index) => !solved.includes(index));
    return (exercises[rank - 1] ?? -1) + 1;
  }

  protected bar(): ReturnType<Run["bar"]> {
    const { app, lesson } = this;
    const { pages, solved, exercises } = lesson;
    const say = app.words.learn;
    const pipOf = (index: number): Pip =>
      solved.includes(index) ? "solved" : exercises.includes(index) ? "open" : "told";
    return {
      title: lesson.words.title,
      pips: [...pages.keys()].map(pipOf),
      count: say.step(this.index + 1, pages.length),
      labels: { list: say.allLessons, back: say.back, forward: say.skip },
      showList: () => app.go("learn"),
    };
  }

  protected pose(): ReturnType<Run["pose"]> {
    const { app, lesson, index, onward } = this;
    const step = new LessonStep(app, {
      words() {
        const [question = "", praise] = lesson.words.steps[index] ?? [];
        return { question, praise };
      },
      remarkOn: ({ text }) => lesson.words.steps[index]?.[2]?.[text],
      record: ({ outcome }) => outcome === "right" && lesson.solve(index),
      onward,
    });
    return [copyOf(lesson.pages[index] as ReadonlyGame), step];
  }

  protected override nextLabel(): string {
    return this.app.words.learn.next;
  }

  protected ending(): ReturnType<Run["ending"]> {
    const { app } = this;
    const lessons = lessonsOf(app);
    const next = lessons[lessons.indexOf(this.lesson) + 1];
    return next
      ? [app.words.learn.nextLesson(next.words.title), () => app.go(`learn/${next.id}`)]
      : [app.words.learn.firstGame, () => startFirstGame(app)];
  }
}
