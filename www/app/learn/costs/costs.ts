// What costs the learner most: the points of their mistakes, added up by weakness.

import type { Practice, Tally } from "../../library/progress/practice.ts";
import { WEAKNESSES, type Weakness, weaknessOf } from "./weaknesses.ts";

/** Older games are of another player. */
export const MOST_GAMES = 20;
/** Fewer show no pattern, and neither does a mistake of one game in very many. */
export const FEWEST_GAMES = 4;
const FEWEST_GAMES_WITH_IT = 2;
const MOST_COSTS = 3;
/** A trend holds the earlier half of the games against the later. */
const FEWEST_GAMES_OF_A_TREND = 8;
/** The halves must differ by so many standard errors. */
const CLEAR_DIFFERENCE = 2.2;

type Trend = "shrinking" | "growing" | "unclear" | "too-few";

export interface Cost {
  weakness: Weakness;
  points: number;
  /** In how many games it cost any. */
  games: number;
  trend: Trend;
  /** The ids of its mistakes that are still kept, the worst first. */
  examples: string[];
}

/** The latest first. A game that was saved twice, or played on from a copy, has each mistake once. */
export function recentGames({ tallies }: Practice): Tally[] {
  const met = new Set<string>();
  const games = Object.values(tallies)
    .sort((a, b) => b.time - a.time)
    .flatMap((tally) => {
      const losses = tally.losses.filter(({ id }) => !met.has(id));
      for (const { id } of losses) {
        met.add(id);
      }
      return losses.length === 0 && tally.losses.length > 0 ? [] : [{ ...tally, losses }];
    });
  return games.slice(0, MOST_GAMES);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function lossesIn({ losses, lines }: Tally, weakness: Weakness): Tally["losses"] {
  return losses.filter((loss) => weaknessOf(loss, lines) === weakness);
}

function pointsIn(game: Tally, weakness: Weakness): number {
  return sum(lossesIn(game, weakness).map(({ loss }) => loss));
}

/** A larger board has larger mistakes, so only games of the usual size are compared. */
function comparable(games: Tally[]): Tally[] {
  const dated = games.filter(({ isDated }) => isDated);
  const bySize = dated.map(({ lines }) => dated.filter((game) => game.lines === lines));
  return bySize.sort((a, b) => b.length - a.length)[0] ?? [];
}

function meanAndError(samples: number[]): { mean: number; squaredError: number } {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((each) => (each - mean) ** 2)) / (samples.length - 1);
  return { mean, squaredError: variance / samples.length };
}

/** `games` are the latest first. */
function trendOf(games: Tally[], weakness: Weakness): Trend {
  const half = Math.floor(games.length / 2);
  // Games of one date may be in any order.
  const hasOrder =
    games[0]?.time !== games.at(-half)?.time && games[half - 1]?.time !== games.at(-1)?.time;
  if (games.length < FEWEST_GAMES_OF_A_TREND || !hasOrder) {
    return "too-few";
  }
  const points = games.map((game) => pointsIn(game, weakness));
  const [later, earlier] = [meanAndError(points.slice(0, half)), meanAndError(points.slice(-half))];
  const change = later.mean - earlier.mean;
  if (Math.abs(change) <= CLEAR_DIFFERENCE * Math.sqrt(later.squaredError + earlier.squaredError)) {
    return "unclear";
  }
  return change < 0 ? "shrinking" : "growing";
}

/** The worst first. There are none while the games are too few. */
export function costsOf(practice: Practice): Cost[] {
  const games = recentGames(practice);
  const costOf = (weakness: Weakness): Cost => {
    const losses = games.flatMap((game) => lossesIn(game, weakness));
    const worstFirst = losses.sort((a, b) => b.loss - a.loss).map(({ id }) => id);
    return {
      weakness,
      points: sum(losses.map(({ loss }) => loss)),
      games: games.filter((game) => lossesIn(game, weakness).length > 0).length,
      trend: trendOf(comparable(games), weakness),
      examples: worstFirst.filter((id) => id in practice.mistakes),
    };
  };
  const all =
    games.length < FEWEST_GAMES ? [] : (Object.keys(WEAKNESSES) as Weakness[]).map(costOf);
  const repeated = all.filter((cost) => cost.games >= FEWEST_GAMES_WITH_IT);
  return repeated.sort((a, b) => b.points - a.points).slice(0, MOST_COSTS);
}
