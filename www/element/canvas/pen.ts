import { columnOf, rowOf } from "../../api/points.ts";
import type { Layout, Point, Window } from "../../generated/board.js";

export type Context = CanvasRenderingContext2D;

const FULL_TURN = 2 * Math.PI;

export function blankCanvas(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as Context;
}

/** The width of a grid line, in whole device pixels. */
export function lineWidth(layout: Layout, weight: number): number {
  return Math.max(1, Math.round((layout.cell / 44) * weight));
}

/** The middle of a point. A line of odd width has its middle inside a pixel. */
export function centerOf(layout: Layout, weight: number, point: Point): [number, number] {
  const nudge = (lineWidth(layout, weight) % 2) / 2;
  return [
    layout.left + (columnOf(point) - layout.window.left) * layout.cell + nudge,
    layout.top + (rowOf(point) - layout.window.top) * layout.cell + nudge,
  ];
}

export function isInWindow(window: Window, point: Point): boolean {
  const [column, row] = [columnOf(point), rowOf(point)];
  return (
    column >= window.left && column <= window.right && row >= window.top && row <= window.bottom
  );
}

export function disc(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
}

/** Its corners are square in Safari 15. */
export function roundedRectangle(
  context: Context,
  ...shape: [x: number, y: number, width: number, height: number, radius: number]
): void {
  context.beginPath();
  (context.roundRect ?? context.rect).apply(context, shape);
}

const channels = new Map<string, number[]>();

/** Red, green and blue from 0 to 255, however CSS spells the colour. */
export function channelsOf(color: string): number[] {
  if (!channels.has(color)) {
    const context = Object.assign(blankCanvas(1, 1), { fillStyle: color });
    context.fillRect(0, 0, 1, 1);
    channels.set(color, [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
  }
  return channels.get(color) as number[];
}

/** Whether black has more contrast with the colour than white has, as WCAG measures it. */
export function isLight(color: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(color).map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18;
}

/** Centres by the letters' own height, which fonts agree on better than on a baseline. */
export function centeredText(
  context: Context,
  text: string,
  x: number,
  y: number,
  widest: number,
): void {
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } =
    context.measureText(text);
  context.textAlign = "center";
  context.fillText(text, x, y + (above - below) / 2, widest);
}

/** Numbers from 0 to 1 that are the same at every paint. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
