// A lesson on the board, one step at a time.

import * as v from "valibot";
import type { ReadonlyGame } from "../../../api/game.ts";
import { copyOf } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";
import type { Pip } from "../../widgets/step-bar.ts";
import { lesson as lessonStep } from "../path/stages.ts";
import { arrive, skip } from "../path/steps.ts";
import { Run } from "../run.ts";
import { readVisit, writeVisit } from "../visit.ts";
import type { Lesson } from "./course.ts";
import { LessonStep } from "./step.ts";

const Visit = v.object({ page: v.number() });

export class LessonScreen extends Run {
  constructor(
    app: App,
    private readonly lesson: Lesson,
  ) {
    super(app, lesson.pages.length);
  }

  /** Where a reload left it. Or else the first unsolved exercise, or the explanations that lead to it. */
  protected firstIndex(): number {
    const { exercises, solved, pages } = this.lesson;
    const page = readVisit(Visit)?.page;
    if (page !== undefined && page < pages.length) {
      return page;
    }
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
      labels: { list: app.messages.yourPath, back: say.back, forward: say.skip },
      showList: () => app.go("learn"),
    };
  }

  protected pose(): ReturnType<Run["pose"]> {
    const { app, lesson, index, onward } = this;
    writeVisit({ page: index });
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
    const left = lessonStep(this.lesson.id);
    const finish = (): void => {
      // The path goes on, even if some exercises were passed over.
      skip(app, [left]);
      arrive(app, { left });
    };
    return [app.words.sets.finish, finish];
  }
}
