// How far the learner has come along the path, and which step is next.

import { FIRST_LEVEL, type Practice, type Terms } from "../../library/progress/practice.ts";
import { type Cost, costsOf } from "../costs/costs.ts";
import { WEAKNESSES, type Weakness } from "../costs/weaknesses.ts";
import { levelFor, suggestedTerms } from "../ladder/terms.ts";
import { isKnown } from "../practice/cards.ts";
import { problemsOf } from "../practice/listed.ts";
import type { Theme } from "../practice/themes.ts";
import { isKnownStage, isWonBy, lesson, problems, STEPS, type Step, stageOf } from "./stages.ts";

/** A problem within so many grades of the learner's level suits them. */
const NEAR = 3;
/** So many of a theme's problems finish its step, which one good round does. */
export const PROBLEMS_OF_A_STEP = 4;
const FIRST_COURSE = ["rules", "capturing", "first-game"];

/** `known` is a step that the learner is past already. */
type StepState = "done" | "skipped" | "known" | "open";

export class Standing {
  readonly costs: Cost[];

  constructor(
    readonly practice: Practice,
    private readonly isLessonDone: (name: string) => boolean,
  ) {
    this.costs = costsOf(practice);
  }

  get worst(): Cost | undefined {
    return this.costs[0];
  }

  solvedIn(theme: Theme): number {
    return problemsOf(theme).filter(({ id }) => isKnown(this.practice.cards[id])).length;
  }

  /** Problems that are missed later do not undo a step. */
  isDone(step: Step): boolean {
    const { steps, games } = this.practice;
    switch (step.kind) {
      case "lesson":
        return this.isLessonDone(step.lesson);
      case "problems":
        return steps[step.id] === "cheered" || this.solvedIn(step.theme) >= PROBLEMS_OF_A_STEP;
      default:
        return Object.values(games).some((game) => isWonBy(step, game));
    }
  }

  stateOf(step: Step): StepState {
    if (this.isDone(step)) {
      return "done";
    }
    if (this.practice.steps[step.id] === "skipped") {
      return "skipped";
    }
    const games = Object.values(this.practice.games);
    const hasWonAtGo = games.some(({ board, lead }) => board !== "capture" && lead > 0);
    const isOutgrown = step.kind === "game" && step.board === "capture" && hasWonAtGo;
    return isOutgrown || isKnownStage(this.practice, stageOf(step)) ? "known" : "open";
  }

  /** Whether a step is open before the first whole game has been won. */
  get isBeginner(): boolean {
    const first = STEPS.find((step) => this.stateOf(step) === "open");
    return first !== undefined && FIRST_COURSE.includes(stageOf(first).name);
  }

  /** Its lesson, and then that of its themes which has most problems of the learner's level. */
  remediesFor(weakness: Weakness): [lesson: Step, problems: Step] {
    const { lesson: name, themes } = WEAKNESSES[weakness];
    const suiting = (theme: Theme): number =>
      problemsOf(theme).filter(({ grade }) => Math.abs(grade - this.practice.level) <= NEAR).length;
    const best = themes.reduce((one, other) => (suiting(other) > suiting(one) ? other : one));
    return [lesson(name), problems(best)];
  }

  /**
   * The worst weakness goes first, once the rules are learnt. Someone who has just left a step goes
   * on with it, or within its stage. There is none at the path's end.
   */
  next(left?: Step): Step | undefined {
    const isOpen = (step: Step): boolean => this.stateOf(step) === "open";
    const isToDo = (step: Step): boolean => isOpen(step) || this.stateOf(step) === "known";
    const remedies = this.worst && !this.isBeginner ? this.remediesFor(this.worst.weakness) : [];
    const beside = left ? stageOf(left).steps : [];
    const following = beside.slice(beside.findIndex(({ id }) => id === left?.id));
    const unfinished = left && isToDo(left) ? left : undefined;
    return unfinished ?? remedies.find(isToDo) ?? following.find(isOpen) ?? STEPS.find(isOpen);
  }

  /** The level rises for a learner who has started higher, and a game that was lost brings its handicap. */
  termsFor({ board, level: least }: Pick<Terms, "board" | "level">): Terms {
    const level = Math.max(least, levelFor(this.practice.start?.level ?? FIRST_LEVEL));
    const suggested = suggestedTerms(this.practice);
    const isSame = suggested.board === board && suggested.level === level;
    return { board, level, handicap: isSame ? suggested.handicap : 0 };
  }
}
