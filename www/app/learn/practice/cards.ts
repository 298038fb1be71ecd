// What a try at a problem changes: when it comes back, and the learner's level.

import { type Card, FIRST_LEVEL, type Practice } from "../../library/progress/practice.ts";

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;
/** So many days after a miss a problem comes back, and then after each success. */
const INTERVALS = [1, 3, 7, 21];
/** A problem of the learner's own grade is expected to be right at once this often. */
const EXPECTED_SUCCESS = 0.75;
/** The odds of success fall by a factor of e with so many grades. */
const GRADES_PER_FOLD = 4;
/** How many grades one wholly unexpected result moves the level. */
const LEVEL_STEP = 1;
/** No problems are graded much harder. */
export const LAST_LEVEL = 5;

/** The date on the learner's wall, counted from 1970. */
export function dayOf(time: Date): number {
  return Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / DAY_MILLISECONDS;
}

/** One that is due far ahead was met under a wrong clock. */
export function isDue({ due }: Card, day: number): boolean {
  const longest = Math.max(...INTERVALS);
  return due !== undefined && (due <= day || due > day + longest + 1);
}

/** Whether it was right at once when it was last met. */
export function isKnown(card: Card | undefined): boolean {
  return card !== undefined && (card.run > 0 || card.isMended === true);
}

/** That a learner of some level is right at once. */
export function chanceOf(level: number, grade: number): number {
  const oddsAtOwnGrade = EXPECTED_SUCCESS / (1 - EXPECTED_SUCCESS);
  const odds = oddsAtOwnGrade * Math.exp((grade - level) / GRADES_PER_FOLD);
  return odds / (1 + odds);
}

export function withinLevels(level: number): number {
  return Math.min(Math.max(level, LAST_LEVEL), FIRST_LEVEL);
}

/** A second meeting on one day tells what is known, and brings no longer wait: memory is too fresh. */
function metAgain(before: Card, isRight: boolean): Card {
  if (!isRight) {
    return { seen: before.seen, run: 0, due: before.seen + 1 };
  }
  return before.run > 0 ? before : { ...before, isMended: true };
}

/** For the first try of each meeting. An example, or a mistake from a game, has no grade. */
export function recordTry(
  practice: Practice,
  { id, grade }: { id: string; grade?: number },
  isRight: boolean,
  day: number,
): void {
  const { cards, today, mistakes, level } = practice;
  const before = cards[id];
  if (today.ids.includes(id)) {
    today.done[id] ??= isRight;
  }
  if (before?.seen === day) {
    cards[id] = metAgain(before, isRight);
    return;
  }
  if (grade !== undefined && !before) {
    const surprise = Number(isRight) - chanceOf(level, grade);
    practice.level = withinLevels(level - LEVEL_STEP * surprise);
  }
  const run = isRight ? (before?.run ?? 0) + 1 : 0;
  const isBeingLearnt = !isRight || before?.due !== undefined || (!before && id in mistakes);
  const interval = isBeingLearnt ? INTERVALS[run] : undefined;
  cards[id] = interval === undefined ? { seen: day, run } : { seen: day, run, due: day + interval };
}
