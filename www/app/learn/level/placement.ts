// Finds a learner's level from a few problems, each chosen by the answers so far.

import { FIRST_LEVEL, type Placement, type Practice } from "../../library/progress/practice.ts";
import { chanceOf, LAST_LEVEL, withinLevels } from "../practice/cards.ts";
import { BY_ID, type Listed, PROBLEMS } from "../practice/listed.ts";
import type { Theme } from "../practice/themes.ts";

export const QUESTIONS = 8;
/** These need no lesson and no example to be understood, and a guess seldom solves them. */
export const PLAIN_THEMES: Theme[] = [
  "capture",
  "escape",
  "double-atari",
  "ladder",
  "net",
  "snapback",
  "race",
  "make-eyes",
  "kill-eyes",
  "dead-shapes",
  "corners",
  "tesuji",
];
/** A problem tells most when it is about as often missed as solved. */
const GRADES_HARDER = 3;
/** The first problem is this much easier, so that nobody starts with a hopeless one. */
const WARM_UP = 6;
/** Anyone can slip, or hit on an answer, so no single result rules a level out. */
const FLUKES = 0.03;
/** People lie beyond the range of the problems too. */
const MARGIN = 4;
/** A theme that has been asked weighs on a problem like so many grades. */
const REPETITION = 1;

export type Answered = Placement["answers"][number];

/** The mean of all levels, each weighted by how likely it makes these answers. */
export function levelFrom(answers: Answered[]): number {
  const graded = answers.flatMap(({ id, isRight }) => {
    const problem = BY_ID.get(id);
    return problem ? [{ grade: problem.grade, isRight }] : [];
  });
  let [weighted, total] = [0, 0];
  for (let level = LAST_LEVEL - MARGIN; level <= FIRST_LEVEL + MARGIN; level++) {
    let likelihood = 1;
    for (const { grade, isRight } of graded) {
      const chance = FLUKES + (1 - 2 * FLUKES) * chanceOf(level, grade);
      likelihood *= isRight ? chance : 1 - chance;
    }
    weighted += level * likelihood;
    total += likelihood;
  }
  return withinLevels(Math.round(weighted / total));
}

/** `seed` varies the choice among problems that suit equally. Those that practice has shown come last. */
export function nextQuestion({ cards }: Practice, answers: Answered[], seed: number): Listed {
  const wanted = levelFrom(answers) - GRADES_HARDER + (answers.length === 0 ? WARM_UP : 0);
  const asked = answers.flatMap(({ id }) => BY_ID.get(id) ?? []);
  const pool = PROBLEMS.filter(
    (each) => PLAIN_THEMES.includes(each.theme) && !asked.includes(each),
  );
  const misfit = ({ id, grade, theme }: Listed): number =>
    Math.abs(grade - wanted) +
    REPETITION * asked.filter((each) => each.theme === theme).length +
    (cards[id] ? FIRST_LEVEL : 0);
  const least = Math.min(...pool.map(misfit));
  const best = pool.filter((problem) => misfit(problem) === least);
  return best[seed % best.length] as Listed;
}

/** A day that is not finished is planned anew. */
export function startAt(practice: Practice, level: number, time: number): void {
  const { ids, done } = practice.today;
  practice.level = level;
  practice.start = { level, time };
  delete practice.placement;
  if (ids.some((id) => !(id in done))) {
    practice.today = { day: 0, ids: [], done: {} };
  }
}
