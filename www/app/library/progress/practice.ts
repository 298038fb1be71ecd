// Who the learner is, what they have practised, and how their games have gone.

import * as v from "valibot";
import { Color } from "../entry.ts";
import { StoredCause, StoredMistake } from "../mistake.ts";
import type { ProgressKind, ProgressStore } from "./store.ts";

/** The grade of a first capture, where everyone starts. */
export const FIRST_LEVEL = 30;
/** The oldest give way. */
const MOST_MISTAKES = 60;
const MOST_TALLIES = 100;

/** A problem that has been met. A day is a local date, counted from 1970. */
const Card = v.object({
  seen: v.number(),
  /** How many times in a row it was right at once. */
  run: v.number(),
  /** When it comes back. One that was never missed, or has been relearnt, has none. */
  due: v.optional(v.number()),
  /** It was missed on that day, and then met again and right at once. */
  isMended: v.optional(v.boolean()),
});
export type Card = v.InferOutput<typeof Card>;

/** A move from one of the learner's games, with the game up to it. */
const OwnMistake = v.object({ sgf: v.string(), mistake: StoredMistake, found: v.number() });
export type OwnMistake = v.InferOutput<typeof OwnMistake>;

/** What the review of one of the learner's games found. */
const Tally = v.object({
  /** When the game was played, or with `isDated` false, when it came into the library. */
  time: v.number(),
  isDated: v.boolean(),
  reviewedAt: v.number(),
  lines: v.number(),
  moves: v.number(),
  /** The name by which the learner was known in it, if nothing else told their side. */
  name: v.optional(v.string()),
  /** `id` is the mistake's among `mistakes`, for as long as it is kept there. */
  losses: v.array(
    v.object({ id: v.string(), moveNumber: v.number(), cause: StoredCause, loss: v.number() }),
  ),
});
export type Tally = v.InferOutput<typeof Tally>;

export const BOARDS = ["capture", "9", "13", "19"] as const;

const GameResult = v.object({
  board: v.picklist(BOARDS),
  level: v.number(),
  /** The stones that the learner gets. Negative ones are given. */
  handicap: v.number(),
  /** The learner's lead in points, which for a game with no count is a guess. */
  lead: v.number(),
  time: v.number(),
  /** What the next game keeps. */
  habits: v.optional(
    v.object({ rules: v.string(), komi: v.number(), color: Color, freeHandicap: v.boolean() }),
  ),
});
export type GameResult = v.InferOutput<typeof GameResult>;
export type Terms = Pick<GameResult, "board" | "level" | "handicap">;

/** The problems that find the learner's level, as far as they are answered. */
const Placement = v.object({
  seed: v.number(),
  answers: v.array(v.object({ id: v.string(), isRight: v.boolean() })),
});
export type Placement = v.InferOutput<typeof Placement>;

export const Practice = v.object({
  /** The grade that new problems are chosen near. It is no rank. */
  level: v.number(),
  /** The level as the learner last chose it, or was placed at. */
  start: v.optional(v.object({ level: v.number(), time: v.number() })),
  /** One that was begun since. */
  placement: v.optional(Placement),
  /** What they are called in game records. There are none until they have been asked. */
  names: v.optional(v.array(v.string())),
  /** The steps of the path that they have passed over, and those that have had their moment. */
  steps: v.optional(v.record(v.string(), v.picklist(["skipped", "cheered"])), () => ({})),
  /** By the saved game's id, a full stop, and the game's place in its collection. */
  tallies: v.optional(v.record(v.string(), Tally), () => ({})),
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

export function tallyKey({ id }: { id: string }, index: number): string {
  return `${id}.${index}`;
}

export function noPractice(): Practice {
  return {
    level: FIRST_LEVEL,
    steps: {},
    tallies: {},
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

export function latestTallies(all: Practice["tallies"]): Practice["tallies"] {
  const latest = Object.entries(all).sort(([, a], [, b]) => b.reviewedAt - a.reviewedAt);
  return Object.fromEntries(latest.slice(0, MOST_TALLIES));
}

/** The cards of problems that the other copy has not met, or met earlier. */
function newsIn({ cards }: Practice, other: Practice): [string, Card][] {
  return Object.entries(cards).filter(([id, { seen }]) => seen > (other.cards[id]?.seen ?? 0));
}

/** How much a copy knows of the learner that the other does not. Watching an example shows nothing. */
function evidenceIn(practice: Practice, other: Practice): number {
  return newsIn(practice, other).filter(([id]) => !id.endsWith(exampleOf(""))).length;
}

/** Of a placement that was left half-way. */
export function answersIn({ placement }: Practice): number {
  return placement?.answers.length ?? 0;
}

/** The level and the day's list are those of the copy that was placed later, or else knows more. */
function join(mine: Practice, theirs: Practice): Practice {
  const placedLater = (theirs.start?.time ?? 0) - (mine.start?.time ?? 0);
  const lead = placedLater || evidenceIn(theirs, mine) - evidenceIn(mine, theirs);
  const takesTheirs = lead > 0 || (lead === 0 && theirs.today.day > mine.today.day);
  const { level, start, today } = takesTheirs ? theirs : mine;
  const { placement } = (placedLater || answersIn(theirs) - answersIn(mine)) > 0 ? theirs : mine;
  const isSameDay = mine.today.day === theirs.today.day;
  const done = isSameDay ? { ...theirs.today.done, ...mine.today.done } : today.done;
  const names = [...new Set([...(mine.names ?? []), ...(theirs.names ?? [])])];
  return {
    level,
    start,
    placement,
    names: (mine.names ?? theirs.names) && names,
    steps: { ...theirs.steps, ...mine.steps },
    tallies: latestTallies({ ...theirs.tallies, ...mine.tallies }),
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
