// The ladder of opponents: from a game's result to the terms that should make the next one even.

import { LEVELS, TOP_LEVEL } from "../../../api/levels.ts";
import {
  BOARDS,
  FIRST_LEVEL,
  type GameResult,
  type Practice,
  type Terms,
} from "../../library/progress/practice.ts";
import { BANDS } from "../ranks.ts";

/** A handicap stone is worth about twice the komi, on any board. */
export const POINTS_A_STONE = 13;
/** One game says little, so it moves the handicap by no more than this. */
const LARGEST_CHANGE = 3;

/** Beating the level `last` leads on to the next board, which starts at its `first`. */
const RUNGS: Record<Terms["board"], { first: number; last: number; mostStones: number }> = {
  capture: { first: 1, last: 2, mostStones: 0 },
  9: { first: 1, last: 4, mostStones: 4 },
  13: { first: 2, last: 3, mostStones: 6 },
  19: { first: 2, last: TOP_LEVEL, mostStones: 9 },
};

/** The largest board for a learner of so many kyu, or stronger. */
const BOARDS_BY_KYU: [kyu: number, board: Terms["board"]][] = [
  [17, "19"],
  [22, "13"],
  [28, "9"],
];

/** A level that is only known to lie beyond some rank is taken to be so many kyu beyond it. */
const BEYOND = 2;

/** The level whose rank is nearest the learner's, or of two the lower. */
export function levelFor(kyu: number): number {
  const gapAt = (level: number): number => {
    const { weakest, strongest } = BANDS[level] ?? {};
    const low = weakest ?? (strongest ?? Number.POSITIVE_INFINITY) + 2 * BEYOND;
    const high = strongest ?? low - 2 * BEYOND;
    return Math.abs((low + high) / 2 - kyu);
  };
  return LEVELS.reduce<number>((best, level) => (gapAt(level) < gapAt(best) ? level : best), 1);
}

function firstTerms(kyu: number): Terms {
  const [, board = "capture"] = BOARDS_BY_KYU.find(([weakest]) => kyu <= weakest) ?? [];
  return { board, level: levelFor(kyu), handicap: 0 };
}

export function isSame(one: Terms, other: Terms): boolean {
  return one.board === other.board && one.level === other.level && one.handicap === other.handicap;
}

/** Any win with no handicap stones at a board's last level leads on, unless one has been there. */
function onNextBoard(game: GameResult, history: GameResult[]): Terms | undefined {
  const next = BOARDS[BOARDS.indexOf(game.board) + 1];
  const beyond = game.level - RUNGS[game.board].last;
  const isEarned = game.lead > 0 && game.handicap <= 0 && beyond >= 0;
  if (!next || !isEarned || history.some(({ board }) => board === next)) {
    return undefined;
  }
  const level = RUNGS[next].first + (game.board === "capture" ? 0 : beyond);
  return { board: next, level: Math.min(level, TOP_LEVEL), handicap: 0 };
}

function afterWin({ board, level, handicap }: Terms, stones: number): Terms {
  if (handicap > 0) {
    // One stone is only the first move, which Black has anyway.
    return { board, level, handicap: handicap - stones > 1 ? handicap - stones : 0 };
  }
  return level < TOP_LEVEL ? { board, level: level + 1, handicap: 0 } : { board, level, handicap };
}

/** Between a level that is beaten and one that is too strong, handicap stones are the steps. */
function afterLoss(
  { board, level, handicap }: Terms,
  stones: number,
  history: GameResult[],
): Terms {
  const { mostStones } = RUNGS[board];
  const below = history.findLast((game) => game.board === board && game.level === level - 1);
  const takesStones = level === 1 || handicap > 0 || (below !== undefined && below.lead > 0);
  if (handicap < 0) {
    return { board, level, handicap: 0 };
  }
  if (takesStones && handicap < mostStones) {
    return { board, level, handicap: Math.min(Math.max(handicap, 1) + stones, mostStones) };
  }
  return level > 1 ? { board, level: level - 1, handicap: 0 } : { board, level, handicap };
}

/** `history` is the games before this one, the oldest first. */
export function nextTerms(game: GameResult, history: GameResult[]): Terms {
  const { board, level, handicap, lead } = game;
  const previous = history.findLast((each) => each.board === board);
  const isRepeated = previous !== undefined && isSame(previous, game) && previous.lead * lead > 0;
  const stones = Math.min(Math.floor(Math.abs(lead) / POINTS_A_STONE), LARGEST_CHANGE);
  const onward = onNextBoard(game, history);
  if (onward || (stones === 0 && !isRepeated)) {
    return onward ?? { board, level, handicap };
  }
  return (lead > 0 ? afterWin : afterLoss)(game, Math.max(stones, 1), history);
}

/** The oldest first. */
export function inOrder(games: Practice["games"]): GameResult[] {
  return Object.values(games).sort((a, b) => a.time - b.time);
}

/** What to play after the latest game. With none since the level was set, that decides. */
export function suggestedTerms({ games, start }: Practice): Terms {
  const history = inOrder(games);
  const latest = history.pop();
  return latest && latest.time > (start?.time ?? 0)
    ? nextTerms(latest, history)
    : firstTerms(start?.level ?? FIRST_LEVEL);
}
