import type { Store } from "../storage/store.ts";
import { exercisesOf, type Lesson, type Step } from "./lesson.ts";

const KEY = "learn";
const VERSION = 1;

/** For each lesson that was begun, the exercises solved, counted from 1. */
interface Saved {
  solved: Record<string, number[]>;
}

function isSound({ solved }: Saved): boolean {
  const isList = (list: unknown): boolean => Array.isArray(list) && list.every(Number.isInteger);
  return Object.values(solved).every(isList);
}

/** What the pupil has solved. It lasts for the visit even where nothing can be stored. */
export class Progress {
  readonly #solved = new Map<string, Set<number>>();

  constructor(private readonly store: Store) {}

  /** Takes in what is stored, to which another tab may have added. */
  load(): void {
    const saved = this.store.read<Saved>(KEY, VERSION, isSound)?.solved ?? {};
    for (const [id, numbers] of Object.entries(saved)) {
      this.#solved.set(id, new Set([...(this.#solved.get(id) ?? []), ...numbers]));
    }
  }

  isSolved(lesson: Lesson, step: Step): boolean {
    return this.#solved.get(lesson.id)?.has(exercisesOf(lesson).indexOf(step) + 1) ?? false;
  }

  countSolved(lesson: Lesson): number {
    return exercisesOf(lesson).filter((step) => this.isSolved(lesson, step)).length;
  }

  isDone(lesson: Lesson): boolean {
    return this.countSolved(lesson) === exercisesOf(lesson).length;
  }

  /** The step to open on: the first unsolved exercise, or the explanations that lead to it. */
  placeIn(lesson: Lesson): number {
    const unsolved = lesson.steps.findIndex((step) => step.ask && !this.isSolved(lesson, step));
    return lesson.steps.findLastIndex((step, index) => step.ask && index < unsolved) + 1;
  }

  solve(lesson: Lesson, step: Step): void {
    this.load();
    const solved = this.#solved.get(lesson.id) ?? new Set();
    this.#solved.set(lesson.id, solved.add(exercisesOf(lesson).indexOf(step) + 1));
    this.#save();
  }

  forget(lessons: readonly Lesson[]): void {
    this.load();
    for (const { id } of lessons) {
      this.#solved.delete(id);
    }
    this.#save();
  }

  #save(): void {
    const lists = [...this.#solved].map(([id, numbers]) => [id, [...numbers]]);
    this.store.write(KEY, VERSION, { solved: Object.fromEntries(lists) });
  }
}
