// A step of the path in the app: its words, and taking, leaving or skipping it.

import { changePractice, readPractice } from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import { lessonNamed } from "../course/course.ts";
import { startOnTerms } from "../ladder/opponents.ts";
import { problemsOf } from "../practice/listed.ts";
import { noteBegun } from "./begun.ts";
import { isWonBy, type Step } from "./stages.ts";
import { PROBLEMS_OF_A_STEP, Standing } from "./standing.ts";

/** What the path has to say to someone who comes from a step, or from being placed. */
export interface Arrival {
  left?: Step;
  /** Of a round of problems. */
  score?: { right: number; total: number };
  isPlaced?: boolean;
}

let arrival: Arrival = {};

export function arrive(app: App, news: Arrival): void {
  arrival = news;
  app.go("learn");
}

/** It is given once. */
export function takeArrival(): Arrival {
  const taken = arrival;
  arrival = {};
  return taken;
}

export function standingOf(app: App): Standing {
  const isLessonDone = (name: string): boolean => lessonNamed(app, name)?.isDone === true;
  return new Standing(readPractice(app.library.progress), isLessonDone);
}

export function skip(app: App, steps: Step[]): void {
  const standing = standingOf(app);
  changePractice(app.library.progress, (practice) => {
    for (const step of steps.filter((each) => !standing.isDone(each))) {
      practice.steps[step.id] = "skipped";
    }
  });
}

/** A game has none. */
export function addressOf(step: Step): string | undefined {
  if (step.kind === "game") {
    return undefined;
  }
  return step.kind === "lesson" ? `learn/${step.lesson}` : `learn/practice/${step.theme}`;
}

export function take(app: App, step: Step): void {
  if (step.kind === "game") {
    noteBegun(app.library.tab, step);
    startOnTerms(app, standingOf(app).termsFor(step));
  } else {
    app.go(addressOf(step) ?? "learn");
  }
}

export function titleOf(app: App, standing: Standing, step: Step): string {
  const { path: say, practice, course, themes } = app.words;
  if (step.kind !== "game") {
    const words = step.kind === "lesson" ? course[step.lesson] : themes.sets[step.theme];
    return words?.title ?? "";
  }
  const wins = Object.values(standing.practice.games).filter((game) => isWonBy(step, game));
  const beaten = Math.max(0, ...wins.map(({ level }) => level));
  return say.beat(
    beaten || standing.termsFor(step).level,
    step.board,
    practice.ladder.board(step.board),
  );
}

/** What kind of step it is, and how it has gone so far. */
export function factsOf(app: App, standing: Standing, step: Step): string {
  const say = app.words.path;
  if (step.kind === "lesson") {
    return `${say.kinds.lesson} · ${app.words.course[step.lesson]?.summary}`;
  }
  if (step.kind === "problems") {
    const total = standing.isDone(step) ? problemsOf(step.theme).length : PROBLEMS_OF_A_STEP;
    const known = say.known(standing.solvedIn(step.theme), total);
    return `${say.kinds.problems} · ${known}`;
  }
  const { handicap } = standing.termsFor(step);
  const stones =
    handicap > 0 && !standing.isDone(step) && app.words.practice.ladder.stones(handicap);
  return [say.kinds.game, stones].filter(Boolean).join(" · ");
}
