// Keys, which the board takes only while it has the focus.

import { LARGEST_WHOLE } from "../api/check.ts";
import { columnOf, pointAt, rowOf } from "../api/points.ts";
import type { Point, Window } from "../generated/board.js";
import type { Board } from "./board.ts";
import type { Action } from "./controller.ts";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const PAGING_STEPS: Record<string, Action> = {
  PageUp: (core) => core.step(-1),
  PageDown: (core) => core.step(1),
  Home: (core) => core.seek(0),
  End: (core) => core.seek(LARGEST_WHOLE),
};

export const ARROW_STEPS: Record<`Arrow${"Left" | "Right" | "Up" | "Down"}`, Action> = {
  ArrowLeft: (core) => core.step(-1),
  ArrowRight: (core) => core.step(1),
  ArrowUp: (core) => core.switchVariation(-1),
  ArrowDown: (core) => core.switchVariation(1),
};

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Moves the cursor. With none yet, it starts from the middle. */
export function moveCursor(board: Board, window: Window, [right, down]: [number, number]): Point {
  const middle = pointAt((window.left + window.right) >> 1, (window.top + window.bottom) >> 1);
  const from = board.state.pointer.point ?? middle;
  const column = clamp(columnOf(from) + right, window.left, window.right);
  const point = pointAt(column, clamp(rowOf(from) + down, window.top, window.bottom));
  board.pointAt(point, "keyboard");
  return point;
}

/** The keys that step through a record and undo. Returns whether the key was one of them. */
export function takeRecordKey(board: Board, event: KeyboardEvent): boolean {
  const { controller } = board;
  const key = event.key.toLowerCase();
  if (event.altKey) {
    return false;
  }
  if (event.ctrlKey || event.metaKey) {
    const isUndoKey = (key === "z" || key === "y") && controller.undo !== undefined;
    if (isUndoKey) {
      controller[key === "y" || event.shiftKey ? "redo" : "undo"]?.();
    }
    return isUndoKey;
  }
  const movesCursor = event.shiftKey && event.key in DIRECTIONS;
  const step = movesCursor ? undefined : controller.stepKeys[event.key];
  if (step) {
    board.navigate(step);
  }
  return step !== undefined;
}

/** Returns whether the key was the board's. */
export function takeKey(board: Board, window: Window, event: KeyboardEvent): boolean {
  if (takeRecordKey(board, event)) {
    return true;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return false;
  }
  const direction = DIRECTIONS[event.key];
  const isEnter = event.key === "Enter" || event.key === " ";
  if (direction) {
    moveCursor(board, window, direction);
  } else if (isEnter && board.state.preview) {
    board.commit();
  } else if (isEnter && !event.repeat) {
    // A stone goes only where the cursor could be seen beforehand.
    const hadCursor = board.state.pointer.point !== undefined;
    const point = moveCursor(board, window, [0, 0]);
    if (hadCursor) {
      board.controller.click?.(point);
    }
  }
  return direction !== undefined || isEnter;
}
