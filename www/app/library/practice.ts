// What the learner has practised, and their games against the computer.
// Each use reads the store, to which another tab may have written.

import type { Mistake } from "../../api/engine/index.ts";
import type { Store } from "./store.ts";

const KEY = "practice";
const VERSION = 1;
/** The grade of a first capture, where everyone starts. */
export const FIRST_LEVEL = 30;
/** The oldest give way. */
const MOST_MISTAKES = 60;

/** A problem that has been met. A day is a local date, counted from 1970. */
export interface Card {
  seen: number;
  /** How many times in a row it was right at once. */
  run: number;
  /** When it comes back. One that was never missed, or has been relearnt, has none. */
  due?: number;
}

/** A move from one of the learner's games, with the game up to it. */
export interface OwnMistake {
  sgf: string;
  mistake: Mistake;
  found: number;
}

export const BOARDS = ["capture", "9", "13", "19"] as const;

export interface Terms {
  board: (typeof BOARDS)[number];
  level: number;
  /** The stones that the learner gets. Negative ones are given. */
  handicap: number;
}

export interface GameResult extends Terms {
  /** The learner's lead in points, which for a game with no count is a guess. */
  lead: number;
  time: number;
}

export interface Practice {
  /** The grade that new problems are chosen near. It is no rank, and is never shown. */
  level: number;
  cards: Record<string, Card>;
  mistakes: Record<string, OwnMistake>;
  /** The latest day's list, and whether each problem that is done was right at once. */
  today: { day: number; ids: string[]; done: Record<string, boolean> };
  /** By the saved game's id, so that a game that is finished twice counts once. */
  games: Record<string, GameResult>;
}

export function noPractice(): Practice {
  return {
    level: FIRST_LEVEL,
    cards: {},
    mistakes: {},
    today: { day: 0, ids: [], done: {} },
    games: {},
  };
}

function areNumbers(...values: unknown[]): boolean {
  return values.every(Number.isFinite);
}

function isSoundMistake({ sgf, mistake, found }: OwnMistake): boolean {
  const hasLists = [mistake.marked, mistake.proof, mistake.area].every(Array.isArray);
  return typeof sgf === "string" && hasLists && areNumbers(found, mistake.moveNumber, mistake.loss);
}

export function isSoundPractice({ level, cards, mistakes, today, games }: Practice): boolean {
  return (
    areNumbers(level, today.day, Object.keys(today.done).length) &&
    today.ids.every((id) => typeof id === "string") &&
    Object.values(cards).every(({ seen, run, due }) => areNumbers(seen, run, due ?? 0)) &&
    Object.values(mistakes).every(isSoundMistake) &&
    Object.values(games).every(
      ({ board, level, handicap, lead, time }) =>
        BOARDS.includes(board) && areNumbers(level, handicap, lead, time),
    )
  );
}

export function readPractice(store: Store): Practice {
  const { level, cards, mistakes, today, games } =
    store.read(KEY, VERSION, isSoundPractice) ?? noPractice();
  return { level, cards, mistakes, today, games };
}

export function changePractice(store: Store, change: (practice: Practice) => void): Practice {
  const practice = readPractice(store);
  const before = JSON.stringify(practice);
  change(practice);
  if (JSON.stringify(practice) !== before) {
    store.write(KEY, VERSION, practice);
  }
  return practice;
}

export function addMistakes(practice: Practice, more: Record<string, OwnMistake>): void {
  const all = Object.entries({ ...more, ...practice.mistakes });
  const latest = all.sort(([, a], [, b]) => b.found - a.found).slice(0, MOST_MISTAKES);
  practice.mistakes = Object.fromEntries(latest);
}

/** Of each problem, the later meeting counts. Returns how many problems it brought. */
export function addPractice(store: Store, more: Practice): number {
  let brought = 0;
  changePractice(store, (practice) => {
    const lastDay = ({ cards }: Practice): number =>
      Object.values(cards).reduce((latest, { seen }) => Math.max(latest, seen), 0);
    if (lastDay(more) > lastDay(practice)) {
      Object.assign(practice, { level: more.level, today: more.today });
    }
    for (const [id, card] of Object.entries(more.cards)) {
      if (card.seen > (practice.cards[id]?.seen ?? 0)) {
        practice.cards[id] = card;
        brought++;
      }
    }
    addMistakes(practice, more.mistakes);
    practice.games = { ...more.games, ...practice.games };
  });
  return brought;
}
