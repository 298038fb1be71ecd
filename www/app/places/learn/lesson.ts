// What a lesson file holds. docs/lessons.md describes each field.

import type { Color } from "../../../api/types.ts";
import type { Catalogue } from "../../../messages/language.ts";

export const PLAY_TASKS = [
  "play-point",
  "play-liberties",
  "play-atari",
  "play-take",
  "play-connect",
  "play-capture",
  "play-save",
  "play-kill",
  "play-live",
  "play-wait",
  "play-enclose",
  "play-finish",
] as const;
export const TAP_TASKS = [
  "tap-liberties",
  "tap-group",
  "tap-forbidden",
  "tap-territory",
  "tap-dead",
] as const;
export const COUNT_TASKS = [
  "count-liberties",
  "count-groups",
  "count-territory",
  "count-score",
  "count-lead",
] as const;
export const FIGURES = ["liberties", "forbidden", "territory"] as const;

export type PlayTask = (typeof PLAY_TASKS)[number];
export type TapTask = (typeof TAP_TASKS)[number];
export type CountTask = (typeof COUNT_TASKS)[number];
export type Task = PlayTask | TapTask | CountTask;

export type Text = Catalogue<string>;

/** An explanation, or with `ask`, an exercise. The pupil plays Black. */
export interface Step {
  text: Text;
  /** Said after a right answer. */
  praise: Text | undefined;
  size: [number, number];
  stones: Record<Color, string[]>;
  marked: string[];
  /** White's move just before the step begins, which is how a ko comes about. */
  lastMove: string | undefined;
  /** The moves that an explanation plays, and what it then points out. */
  play: string[];
  show: (typeof FIGURES)[number] | undefined;
  ask: Task | undefined;
  points: string[];
  /** Where a fight for life is read out. */
  area: string[];
  dead: string[];
  number: number;
  color: Color;
  komi: number;
}

export interface Lesson {
  /** The last part of its link. */
  id: string;
  title: Text;
  summary: Text | undefined;
  steps: Step[];
  /** The file as it was written. */
  source: string;
}

export function isOneOf<Name extends string>(names: readonly Name[], name: unknown): name is Name {
  return names.includes(name as Name);
}

export function exercisesOf(lesson: Lesson): Step[] {
  return lesson.steps.filter((step) => step.ask);
}
