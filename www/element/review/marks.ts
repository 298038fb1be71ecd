// A mistake on the position before it.

import type { Mistake, Point } from "../../api/engine/index.ts";
import type { Board } from "../board.ts";
import { type Scene, type Spot, spots } from "../canvas/scene.ts";
import { causeMarks } from "../causes.ts";

/** The move is yet to come, and still decides the colour of the ink on it. */
const COMING_OPACITY = 0.75;

export function only(point: Point | undefined): Point[] {
  return point === undefined ? [] : [point];
}

export function goodMoveMarks(point: Point | undefined): Spot[] {
  return [
    ...spots(only(point), "dashed-ring", "accent"),
    ...spots(only(point), "text", "accent", "✓"),
  ];
}

export function playedMark({ point }: Mistake): Spot[] {
  return [...spots(only(point), "halo", "alert"), ...spots(only(point), "badge", "alert", "✕")];
}

export function mistakeMarks(board: Board, mistake: Mistake): Spot[] {
  const isThere = (point: Point): boolean =>
    point === mistake.point || board.groupAt(point) !== undefined;
  return [
    ...causeMarks(board, mistake, isThere),
    ...playedMark(mistake),
    ...goodMoveMarks(mistake.better),
  ];
}

export function withComingStone(scene: Scene, { point, color }: Mistake): Scene {
  const coming = only(point).map((at) => ({
    point: at,
    color,
    opacity: COMING_OPACITY,
    isShown: true,
  }));
  return { ...scene, stones: [...scene.stones.filter((each) => each.point !== point), ...coming] };
}
