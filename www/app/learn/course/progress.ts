import { addSolved, readSolved } from "../../library/progress/solved.ts";
import type { ProgressStore } from "../../library/progress/store.ts";
import { exercisesOf, type Lesson, type Step } from "./lesson.ts";

function numberOf(lesson: Lesson, step: Step): number {
  return exercisesOf(lesson).indexOf(step) + 1;
}

/** How far the pupil has come in each lesson. */
export class Progress {
  constructor(private readonly store: ProgressStore) {}

  isSolved(lesson: Lesson, step: Step): boolean {
    return readSolved(this.store).get(lesson.id)?.includes(numberOf(lesson, step)) ?? false;
  }

  countSolved(lesson: Lesson): number {
    return exercisesOf(lesson).filter((step) => this.isSolved(lesson, step)).length;
  }

  isDone(lesson: Lesson): boolean {
    return this.countSolved(lesson) === exercisesOf(lesson).length;
  }

  /** The step to open on: the first unsolved exercise, or the explanations that lead to it. */
  stepToOpen(lesson: Lesson): number {
    const unsolved = lesson.steps.findIndex((step) => step.ask && !this.isSolved(lesson, step));
    return lesson.steps.findLastIndex((step, index) => step.ask && index < unsolved) + 1;
  }

  solve(lesson: Lesson, step: Step): void {
    addSolved(this.store, { [lesson.id]: [numberOf(lesson, step)] });
  }
}
