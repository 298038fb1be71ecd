// What the learner has practised, and their games against the computer.

import * as v from "valibot";
import { StoredMistake } from "../mistake.ts";
import type { ProgressKind, ProgressStore } from "./store.ts";

/** The grade of a first capture, where everyone starts. */
export const FIRST_LEVEL = 30;
/** The oldest give way. */
const MOST_MISTAKES = 60;

/** A problem that has been met. A day is a local date, counted from 1970. */
const Card = v.object({
  seen: v.number(),
  /** How many times in a row it was right at once. */
  run: v.number(),
  /** When it comes back. One that was never missed, or has been relearnt, has none. */
  due: v.optional(v.number()),
});
export type Card = v.InferOutput<typeof Card>;

/** A move from one of the learner's games, with the game up to it. */
const OwnMistake = v.object({ sgf: v.string(), mistake: StoredMistake, found: v.number() });
export type OwnMistake = v.InferOutput<typeof OwnMistake>;

export const BOARDS = ["capture", "9", "13", "19"] as const;

const GameResult = v.object({
  board: v.picklist(BOARDS),
  level: v.number(),
  /** The stones that the learner gets. Negative ones are given. */
  handicap: v.number(),
  /** The learner's lead in points, which for a game with no count is a guess. */
  lead: v.number(),
  time: v.number(),
});
export type GameResult = v.InferOutput<typeof GameResult>;
export type Terms = Pick<GameResult, "board" | "level" | "handicap">;

export const Practice = v.object({
  /** The grade that new problems are chosen near. It is no rank, and is never shown. */
  level: v.number(),
  cards: v.record(v.string(), Card),
  mistakes: v.record(v.string(), OwnMistake),
  /** The latest day's list, and whether each problem that is done was right at once. */
  today: v.object({
    day: v.number(),
    ids: v.array(v.string()),
    done: v.record(v.string(), v.boolean()),
  }),
  /** By the saved game's id, so that a game that is finished twice counts once. */
  games: v.record(v.string(), GameResult),
});
export type Practice = v.InferOutput<typeof Practice>;

export function exampleOf(theme: string): string {
  return `${theme}-example`;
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

export function latestMistakes(all: Practice["mistakes"]): Practice["mistakes"] {
  const latest = Object.entries(all).sort(([, a], [, b]) => b.found - a.found);
  return Object.fromEntries(latest.slice(0, MOST_MISTAKES));
}

/** The cards of problems that the other copy has not met, or met earlier. */
function newsIn({ cards }: Practice, other: Practice): [string, Card][] {
  return Object.entries(cards).filter(([id, { seen }]) => seen > (other.cards[id]?.seen ?? 0));
}

/** How much a copy knows of the learner that the other does not. Watching an example shows nothing. */
function evidenceIn(practice: Practice, other: Practice): number {
  return newsIn(practice, other).filter(([id]) => !id.endsWith(exampleOf(""))).length;
}

/** The level and the day's list are those of the copy that knows more. An older list is planned anew. */
function join(mine: Practice, theirs: Practice): Practice {
  const lead = evidenceIn(theirs, mine) - evidenceIn(mine, theirs);
  const takesTheirs = lead > 0 || (lead === 0 && theirs.today.day > mine.today.day);
  const { level, today } = takesTheirs ? theirs : mine;
  const isSameDay = mine.today.day === theirs.today.day;
  const done = isSameDay ? { ...theirs.today.done, ...mine.today.done } : today.done;
  return {
    level,
    cards: { ...mine.cards, ...Object.fromEntries(newsIn(theirs, mine)) },
    mistakes: latestMistakes({ ...theirs.mistakes, ...mine.mistakes }),
    today: { ...today, done },
    games: { ...theirs.games, ...mine.games },
  };
}

export const PRACTICE: ProgressKind<Practice> = {
  prefix: "practice",
  version: 2,
  since: 1,
  shape: Practice,
  join,
};

export function readPractice(store: ProgressStore): Practice {
  return store.read(PRACTICE) ?? noPractice();
}

export function changePractice(
  store: ProgressStore,
  change: (practice: Practice) => void,
): Practice {
  const before = readPractice(store);
  const practice = structuredClone(before);
  change(practice);
  if (JSON.stringify(practice) !== JSON.stringify(before)) {
    store.write(PRACTICE, "", practice);
  }
  return practice;
}

/** Returns how many problems it brought. */
export function addPractice(store: ProgressStore, more: Practice): number {
  const brought = newsIn(more, readPractice(store)).length;
  changePractice(store, (practice) => Object.assign(practice, join(practice, more)));
  return brought;
}
