// Which problems a day brings, or a round of one theme. It knows nothing of the page or the clock.

import { type Card, exampleOf, type Practice } from "../../library/progress/practice.ts";
import { type Cost, costsOf } from "../costs/costs.ts";
import { WEAKNESSES } from "../costs/weaknesses.ts";
import { isFamiliar } from "../path/stages.ts";
import { isDue, isKnown } from "./cards.ts";
import { BY_ID, type Listed, PROBLEMS, problemsOf } from "./listed.ts";
import type { Theme } from "./themes.ts";

const PROBLEMS_A_DAY = 10;
const MOST_OWN_MISTAKES = 2;
/** A day keeps room for so many new problems, unless more than `BACKLOG` missed ones are waiting. */
const FEWEST_NEW = 4;
const BACKLOG = 12;
const MOST_NEW_THEMES = 2;
/** At least so many of a day's new problems are about the learner's worst weakness, if it has any in reach. */
const LEANING = 3;
/** A day's problems lie within so many grades of the learner's level. */
const REACH = 5;
/** Where problems are sparse, the reach grows until it holds so many. */
const FEWEST_IN_REACH = 80;
/** Each problem that a day already has of a theme weighs on the next like so many grades. */
const CROWDING = 1.5;

const PROBLEMS_A_ROUND = 6;
const MOST_MISSED_IN_A_ROUND = 2;

/** A journey west can bring yesterday back, and that is no new day. A clock that was wrong can. */
export function isCurrent({ today }: Practice, day: number): boolean {
  return today.ids.length > 0 && (today.day === day || today.day === day + 1);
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

function dueMistakes(practice: Practice, day: number, worst?: Cost): string[] {
  const due = dueIds(practice, Object.keys(practice.mistakes), day);
  const [telling] = due.filter((id) => worst?.examples.includes(id));
  return [...new Set([telling ?? [], due].flat())];
}

function dueProblems(practice: Practice, day: number): string[] {
  return dueIds(practice, [...BY_ID.keys()], day);
}

export function isAnyDue(practice: Practice, day: number): boolean {
  return dueProblems(practice, day).length > 0 || dueMistakes(practice, day).length > 0;
}

function gapTo({ level }: Practice, { grade }: Listed): number {
  return Math.abs(grade - level);
}

function reachOf(practice: Practice): number {
  const gaps = PROBLEMS.map((problem) => gapTo(practice, problem)).sort((a, b) => a - b);
  return Math.max(REACH, gaps[FEWEST_IN_REACH] ?? 0);
}

function needsExample(practice: Practice, theme: Theme): boolean {
  return !practice.cards[exampleOf(theme)] && !isFamiliar(practice, theme);
}

/** Those that are nearest the level, with as many themes among them as that allows. */
function varied(practice: Practice, pool: Listed[], count: number): Listed[] {
  const [chosen, left] = [[] as Listed[], [...pool]];
  const weight = (problem: Listed): number =>
    gapTo(practice, problem) +
    CROWDING * chosen.filter(({ theme }) => theme === problem.theme).length;
  while (chosen.length < count && left.length > 0) {
    const weights = left.map(weight);
    chosen.push(...left.splice(weights.indexOf(Math.min(...weights)), 1));
  }
  return chosen;
}

function newProblems(practice: Practice, reach: number, count: number, worst?: Cost): Listed[] {
  const unseen = PROBLEMS.filter(
    (problem) => !practice.cards[problem.id] && gapTo(practice, problem) <= reach,
  );
  const leansTo = ({ theme }: Listed): boolean =>
    worst !== undefined && WEAKNESSES[worst.weakness].themes.includes(theme);
  // New themes open in the order in which they are listed, but for those of the weakness.
  const themes = new Set([...unseen.filter(leansTo), ...unseen].map(({ theme }) => theme));
  const closed = [...themes]
    .filter((theme) => needsExample(practice, theme))
    .slice(MOST_NEW_THEMES);
  const open = unseen.filter(({ theme }) => !closed.includes(theme));
  const leaning = varied(practice, open.filter(leansTo), Math.min(LEANING, count));
  const others = open.filter((problem) => !leaning.includes(problem));
  const chosen = [...leaning, ...varied(practice, others, count - leaning.length)];
  return PROBLEMS.filter((problem) => chosen.includes(problem));
}

/** For when nothing new is within reach: the near ones that were solved longest ago come first. */
function oldProblems(practice: Practice, reach: number, day: number): Listed[] {
  const seen = ({ id }: Listed): number => practice.cards[id]?.seen ?? day;
  const isFar = (problem: Listed): number => Number(gapTo(practice, problem) > reach);
  const solved = PROBLEMS.filter((each) => seen(each) !== day && !practice.cards[each.id]?.due);
  return solved.sort((a, b) => isFar(a) - isFar(b) || seen(a) - seen(b));
}

/** A theme's worked example goes before its first problem. */
function withExamples(practice: Practice, problems: Listed[]): string[] {
  const ids = problems.flatMap(({ id, theme }) =>
    needsExample(practice, theme) ? [exampleOf(theme), id] : [id],
  );
  return [...new Set(ids)];
}

/** The ids of a day's problems, with the learner's own mistakes last. */
export function planDay(practice: Practice, day: number): string[] {
  const [worst] = costsOf(practice);
  const own = dueMistakes(practice, day, worst).slice(0, MOST_OWN_MISTAKES);
  const waiting = dueProblems(practice, day);
  const room = PROBLEMS_A_DAY - own.length;
  const keptFree = waiting.length > BACKLOG ? 0 : FEWEST_NEW;
  const reach = reachOf(practice);
  const fresh = newProblems(practice, reach, Math.max(room - waiting.length, keptFree), worst);
  const old = oldProblems(practice, reach, day).map(({ id }) => id);
  const again = [...waiting, ...old].slice(0, room - fresh.length);
  return [...again, ...withExamples(practice, fresh), ...own];
}

/** From easy to hard: a few that were missed, the new ones nearest the level, and then any. */
export function planRound(practice: Practice, theme: Theme): string[] {
  const { cards } = practice;
  const nearest = [...problemsOf(theme)].sort((a, b) => gapTo(practice, a) - gapTo(practice, b));
  const missed = nearest.filter(({ id }) => cards[id] && !isKnown(cards[id]));
  const wanted = new Set([
    ...missed.slice(0, MOST_MISSED_IN_A_ROUND),
    ...nearest.filter(({ id }) => !cards[id]),
    ...missed,
    ...nearest.sort((a, b) => (cards[a.id]?.seen ?? 0) - (cards[b.id]?.seen ?? 0)),
  ]);
  const round = [...wanted].slice(0, PROBLEMS_A_ROUND);
  return withExamples(
    practice,
    round.sort((a, b) => a.index - b.index),
  );
}

/** The day's list as it was begun, or as it would be. */
export function todayOf(practice: Practice, day: number): Practice["today"] {
  return isCurrent(practice, day) ? practice.today : { day, ids: planDay(practice, day), done: {} };
}

export interface DaysCount {
  total: number;
  /** Of those, the learner's own mistakes. */
  own: number;
  done: number;
  right: number;
}

/** Without the worked examples, and without a mistake that has been forgotten since. */
export function countDay({ mistakes }: Practice, { ids, done }: Practice["today"]): DaysCount {
  const own = ids.filter((id) => id in mistakes);
  const asked = [...ids.filter((id) => BY_ID.has(id)), ...own];
  return {
    total: asked.length,
    own: own.length,
    done: asked.filter((id) => id in done).length,
    right: asked.filter((id) => done[id]).length,
  };
}
