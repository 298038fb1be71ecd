// The ladder of opponents: from a game's result to the terms that should make the next one even.

import { BOARDS, type GameResult, type Terms } from "../../library/progress/practice.ts";

const TOP_LEVEL = 8;
/** A handicap stone is worth about twice the komi, on any board. */
export const POINTS_A_STONE = 13;
/** One game says little, so it moves the handicap by no more than this. */
const LARGEST_CHANGE = 3;

/** Beating the level `last` leads on to the next board, which starts at its `first`. */
const RUNGS: Record<Terms["board"], { first: number; last: number; mostStones: number }> = {
  capture: { first: 1, last: 2, mostStones: 0 },
  9: { first: 1, last: 4, mostStones: 4 },
  13: { first: 2, last: 4, mostStones: 6 },
  19: { first: 3, last: TOP_LEVEL, mostStones: 9 },
};

export const FIRST_TERMS: Terms = { board: "capture", level: 1, handicap: 0 };

export function isSame(one: Terms, other: Terms): boolean {
  return one.board === other.board && one.level === other.level && one.handicap === other.handicap;
}

function afterWin({ board, level, handicap }: Terms, stones: number, history: GameResult[]): Terms {
  if (handicap > 0) {
    // One stone is only the first move, which Black has anyway.
    return { board, level, handicap: handicap - stones > 1 ? handicap - stones : 0 };
  }
  const next = BOARDS[BOARDS.indexOf(board) + 1];
  const hasMovedOn = history.some((game) => game.board === next);
  if (next && level >= RUNGS[board].last && (!hasMovedOn || level === TOP_LEVEL)) {
    return { board: next, level: RUNGS[next].first, handicap: 0 };
  }
  return { board, level: Math.min(level + 1, TOP_LEVEL), handicap: 0 };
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
  if (stones === 0 && !isRepeated) {
    return { board, level, handicap };
  }
  return (lead > 0 ? afterWin : afterLoss)(game, Math.max(stones, 1), history);
}
