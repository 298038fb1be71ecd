// What a lesson file holds. docs/lessons.md describes each field.

import type { Color } from "../../../api/types.ts";

export const PLAY_GOALS = [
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
export const TAP_GOALS = [
  "tap-liberties",
  "tap-group",
  "tap-forbidden",
  "tap-territory",
  "tap-dead",
] as const;
export const COUNT_GOALS = [
  "count-liberties",
  "count-groups",
  "count-territory",
  "count-score",
  "count-lead",
] as const;
export const FIGURES = ["liberties", "forbidden", "territory"] as const;

export type PlayGoal = (typeof PLAY_GOALS)[number];
export type TapGoal = (typeof TAP_GOALS)[number];
export type CountGoal = (typeof COUNT_GOALS)[number];
export type Goal = PlayGoal | TapGoal | CountGoal;

/** A lesson file has its words in these two languages. */
export type Text = Record<"en" | "zh", string>;

export function inLanguage(text: Text | undefined, language: string): string {
  return (language === "zh" ? text?.zh : text?.en) ?? "";
}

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
  ask: Goal | undefined;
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
