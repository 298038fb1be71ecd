// A step's board as a game, and the questions that the judges put to the core about it.

import { asFailure } from "../../../api/errors.ts";
import { Game, type ReadonlyGame } from "../../../api/game.ts";
import { columnOf, nameOf, pointAt, rowOf } from "../../../api/points.ts";
import type { Color, Group, PlayedMove } from "../../../api/types.ts";
import { useOnce } from "../../../api/use-once.ts";
import type { Point } from "../../../generated/board.js";
import type { Step } from "./lesson.ts";

export const PASS = "pass";

const REFUSALS = ["occupied", "suicide", "ko"];

export function other(color: Color): Color {
  return color === "black" ? "white" : "black";
}

/** The points of a board by name, in reading order. */
export class Grid {
  readonly names: string[];
  readonly #points = new Map<string, Point>();

  constructor([width, height]: readonly [number, number]) {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const point = pointAt(column, row);
        this.#points.set(nameOf(point, height), point);
      }
    }
    this.names = [...this.#points.keys()];
  }

  pointOf(name: string): Point | undefined {
    return this.#points.get(name);
  }

  /** The points at which rows, such as `Game.rows()`, have one of these symbols. */
  where(rows: readonly string[], symbols: string): string[] {
    const cells = [...rows.join("")];
    return this.names.filter((_, index) => symbols.includes(cells[index] ?? " "));
  }

  /** The rectangle between two corners. */
  between(from: string, to: string): string[] {
    const corners = [from, to].map((name) => this.pointOf(name) ?? Number.NaN);
    const spans = (lineOf: (point: Point) => number, point: Point): boolean =>
      lineOf(point) >= Math.min(...corners.map(lineOf)) &&
      lineOf(point) <= Math.max(...corners.map(lineOf));
    return [...this.#points]
      .filter(([, point]) => spans(columnOf, point) && spans(rowOf, point))
      .map(([name]) => name);
  }
}

/** The step's position with Black to play, and then these moves. */
export function gameOf(step: Step, moves: readonly string[] = []): Game {
  const { size, komi, stones, lastMove } = step;
  const game = new Game({ size, komi, setup: { ...stones, turn: lastMove ? "white" : "black" } });
  for (const move of lastMove ? [lastMove, ...moves] : moves) {
    game.play(move);
  }
  return game;
}

/** Lends a game for one question. */
export function withGame<T>(step: Step, moves: readonly string[], ask: (game: Game) => T): T {
  return useOnce(gameOf(step, moves), ask);
}

/** The same, for a question that may have to wait for the solver. */
export async function whileInGame<T>(
  step: Step,
  moves: readonly string[],
  ask: (game: Game) => T | Promise<T>,
): Promise<T> {
  const game = gameOf(step, moves);
  try {
    return await ask(game);
  } finally {
    game.dispose();
  }
}

/** Plays a move, looks, and takes the move back. A move that the core refuses gives nothing. */
export function after<T>(game: Game, move: string, look: (move: PlayedMove) => T): T | undefined {
  let played: PlayedMove;
  try {
    played = game.play(move);
  } catch (thrown) {
    if (REFUSALS.includes(asFailure(thrown, "").code)) {
      return undefined;
    }
    throw thrown;
  }
  const seen = look(played);
  game.undo();
  return seen;
}

export function isLegal(game: Game, move: string): boolean {
  return after(game, move, () => true) ?? false;
}

/** The groups that hold any of these stones. */
export function groupsAt(game: ReadonlyGame, stones: readonly string[], color?: Color): Group[] {
  return game.groups(color).filter((group) => stones.some((each) => group.stones.includes(each)));
}

export function libertiesOf(groups: readonly Group[]): string[] {
  return [...new Set(groups.flatMap((group) => group.liberties))];
}

export function emptyPoints(game: ReadonlyGame): string[] {
  return new Grid(game.size).where(game.rows(), ".");
}

/** The empty points that the core refuses to a side. */
export function forbiddenTo(game: Game, color: Color, among = emptyPoints(game)): string[] {
  const refused = (): string[] => among.filter((point) => !isLegal(game, point));
  return game.turn === color ? refused() : (after(game, PASS, refused) ?? []);
}

export function territoryOf(game: Game, color: Color, dead: readonly string[]): string[] {
  const { territory } = game.score({ dead });
  return new Grid(game.size).where(territory, color === "black" ? "B" : "W");
}
