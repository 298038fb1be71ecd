// The core sends a point as one number: row * 32 + column, from the top left.

import type { Point } from "../generated/board.js";
import { pointName } from "./load-board.ts";

const STRIDE = 32;

export function columnOf(point: Point): number {
  return point % STRIDE;
}

export function rowOf(point: Point): number {
  return Math.floor(point / STRIDE);
}

export function pointAt(column: number, row: number): Point {
  return row * STRIDE + column;
}

const namesByHeight: string[][] = [];

/** A point as players say it, such as `E5`. */
export function nameOf(point: Point, boardHeight: number): string {
  namesByHeight[boardHeight] ??= [];
  const names = namesByHeight[boardHeight];
  names[point] ??= pointName(point, boardHeight);
  return names[point];
}

/** No point is a pass. */
export function moveName(point: Point | undefined, boardHeight: number): string {
  return point === undefined ? "pass" : nameOf(point, boardHeight);
}
