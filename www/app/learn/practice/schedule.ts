// Which problems a day brings. It knows nothing of the page or the clock.

import {
  type Card,
  exampleOf,
  FIRST_LEVEL,
  type Practice,
} from "../../library/progress/practice.ts";

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;
const PROBLEMS_A_DAY = 10;
/** So many days after a miss a problem comes back, and then after each success. */
const INTERVALS = [1, 3, 7, 21];
const MOST_OWN_MISTAKES = 2;
/** A day keeps room for so many new problems, unless more than `BACKLOG` missed ones are waiting. */
const FEWEST_NEW = 3;
const BACKLOG = 15;
const MOST_NEW_THEMES = 2;
const MOST_OF_A_THEME = 5;
/** A new problem is at most so many grades harder than the learner's level. */
const REACH = 5;
/** A problem of the learner's own grade is expected to be right at once this often. */
const EXPECTED_SUCCESS = 0.75;
/** The odds of success fall by a factor of e with so many grades. */
const GRADES_PER_FOLD = 4;
/** How many grades one wholly unexpected result moves the level. */
const LEVEL_STEP = 1;
/** A theme is mastered when this share of its problems were right at once when last met. */
const MASTERY = 0.75;

/** A lower grade is harder. */
export interface Listed {
  id: string;
  theme: string;
  grade: number;
}

/** The date on the learner's wall, counted from 1970. */
export function dayOf(time: Date): number {
  return Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / DAY_MILLISECONDS;
}

/** A journey west can bring yesterday back, and that is no new day. A clock that was wrong can. */
export function isCurrent({ today }: Practice, day: number): boolean {
  return today.ids.length > 0 && (today.day === day || today.day === day + 1);
}

function isDue({ due }: Card, day: number): boolean {
  const longest = Math.max(...INTERVALS);
  return due !== undefined && (due <= day || due > day + longest + 1);
}

/** The longest overdue first. A mistake of the learner's own is due from the day after its game. */
function dueIds({ cards, mistakes }: Practice, ids: string[], day: number): string[] {
  const cardOf = (id: string): Card | undefined => {
    const found = mistakes[id]?.found;
    return cards[id] ?? (found === undefined ? undefined : { seen: found, run: 0, due: found + 1 });
  };
  const waiting = ids.flatMap((id) => {
    const card = cardOf(id);
    return card && isDue(card, day) ? [{ id, due: card.due ?? day }] : [];
  });
  return waiting.sort((a, b) => a.due - b.due).map(({ id }) => id);
}

function newProblems({ cards, level }: Practice, problems: Listed[], count: number): Listed[] {
  const distance = ({ grade }: Listed): number => Math.abs(grade - level);
  const unseen = problems.filter(({ id, grade }) => !cards[id] && grade >= level - REACH);
  // New themes open in the order in which they are listed.
  const unopened = new Set(
    unseen.map(({ theme }) => theme).filter((theme) => !cards[exampleOf(theme)]),
  );
  const closed = [...unopened].slice(MOST_NEW_THEMES);
  const chosen: Listed[] = [];
  for (const problem of unseen.sort((a, b) => distance(a) - distance(b))) {
    const isCrowded =
      chosen.filter(({ theme }) => theme === problem.theme).length >= MOST_OF_A_THEME;
    if (chosen.length < count && !isCrowded && !closed.includes(problem.theme)) {
      chosen.push(problem);
    }
  }
  const order = (problem: Listed): number =>
    problems.findIndex(({ theme }) => theme === problem.theme);
  return chosen.sort((a, b) => order(a) - order(b) || b.grade - a.grade);
}

/** When nothing new is within reach, those that were solved longest ago come round again. */
function oldProblems({ cards }: Practice, problems: Listed[], day: number): string[] {
  const met = problems.flatMap(({ id }) => {
    const card = cards[id];
    return card && card.due === undefined && card.seen !== day ? [{ id, seen: card.seen }] : [];
  });
  return met.sort((a, b) => a.seen - b.seen).map(({ id }) => id);
}

/** The ids of a day's problems. A theme's worked example goes before its first problem. */
export function planDay(practice: Practice, problems: Listed[], day: number): string[] {
  const own = dueIds(practice, Object.keys(practice.mistakes), day).slice(0, MOST_OWN_MISTAKES);
  const waiting = dueIds(
    practice,
    problems.map(({ id }) => id),
    day,
  );
  const room = PROBLEMS_A_DAY - own.length;
  const keptFree = waiting.length > BACKLOG ? 0 : FEWEST_NEW;
  const fresh = newProblems(practice, problems, Math.max(room - waiting.length, keptFree));
  const again = [...waiting, ...oldProblems(practice, problems, day)].slice(0, room - fresh.length);
  const introduced = fresh.flatMap(({ id, theme }) =>
    practice.cards[exampleOf(theme)] ? [id] : [exampleOf(theme), id],
  );
  return [...new Set([...again, ...introduced, ...own])];
}

function adjustLevel(practice: Practice, grade: number, isRight: boolean): void {
  const odds =
    (EXPECTED_SUCCESS / (1 - EXPECTED_SUCCESS)) *
    Math.exp((grade - practice.level) / GRADES_PER_FOLD);
  const surprise = Number(isRight) - odds / (1 + odds);
  practice.level = Math.min(practice.level - LEVEL_STEP * surprise, FIRST_LEVEL);
}

/** Only a day's first try at a problem counts. An example, or a mistake from a game, has no grade. */
export function recordTry(
  practice: Practice,
  { id, grade }: { id: string; grade?: number },
  isRight: boolean,
  day: number,
): void {
  const { cards, today, mistakes } = practice;
  const before = cards[id];
  if (today.ids.includes(id)) {
    today.done[id] ??= isRight;
  }
  if (before?.seen === day) {
    return;
  }
  if (grade !== undefined && before?.due === undefined) {
    adjustLevel(practice, grade, isRight);
  }
  const run = isRight ? (before?.run ?? 0) + 1 : 0;
  const isBeingLearnt = !isRight || before?.due !== undefined || (!before && id in mistakes);
  const interval = isBeingLearnt ? INTERVALS[run] : undefined;
  cards[id] = interval === undefined ? { seen: day, run } : { seen: day, run, due: day + interval };
}

/** Of the day's problems, without its worked examples. All are zero until the day is begun. */
export function todaysTally(
  practice: Practice,
  day: number,
): { right: number; done: number; total: number } {
  const { ids, done } = practice.today;
  const asked = isCurrent(practice, day) ? ids.filter((id) => !id.endsWith(exampleOf(""))) : [];
  return {
    right: asked.filter((id) => done[id]).length,
    done: asked.filter((id) => id in done).length,
    total: asked.length,
  };
}

export function standingIn(
  { cards }: Practice,
  ids: string[],
): { known: number; isMastered: boolean } {
  const known = ids.filter((id) => (cards[id]?.run ?? 0) > 0).length;
  return { known, isMastered: known > 0 && known >= MASTERY * ids.length };
}
