// Most inputs change a few points, and painting a full board takes half of a frame.

import { columnOf, rowOf } from "../../api/points.ts";
import type { Layout, Point, Window } from "../../generated/board.js";
import type { Context } from "./pen.ts";
import type { Scene } from "./scene.ts";

/** What is drawn at each point, as text that can be compared. */
export type Contents = Map<Point, string>;

export function contentsOf({ stones, spots }: Scene): Contents {
  const contents: Contents = new Map();
  for (const item of [...stones, ...spots]) {
    contents.set(item.point, `${contents.get(item.point) ?? ""};${Object.values(item)}`);
  }
  return contents;
}

/**
 * The lines round all that differs, if anything does. Nothing is drawn as far as the next line
 * from its own point, so the picture beyond them stays as it is.
 */
export function changedWindow(before: Contents, after: Contents): Window | undefined {
  const points = [...before.keys(), ...after.keys()];
  const changed = points.filter((point) => before.get(point) !== after.get(point));
  if (changed.length === 0) {
    return undefined;
  }
  const [columns, rows] = [changed.map(columnOf), changed.map(rowOf)];
  return {
    left: Math.min(...columns) - 1,
    top: Math.min(...rows) - 1,
    right: Math.max(...columns) + 1,
    bottom: Math.max(...rows) + 1,
  };
}

export function clipTo(context: Context, layout: Layout, window: Window): void {
  const { cell } = layout;
  context.beginPath();
  context.rect(
    layout.left + (window.left - layout.window.left) * cell,
    layout.top + (window.top - layout.window.top) * cell,
    (window.right - window.left) * cell,
    (window.bottom - window.top) * cell,
  );
  context.clip();
}
