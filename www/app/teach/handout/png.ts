// A figure as a PNG, by the board's own painter.

import type { Look } from "../../../element/host.ts";
import { blankCanvas, centeredText, paintEmptyBoard, paintScene } from "../../../element/host.ts";
import { type Figure, measure } from "../../../figure/figure.ts";

/** About the length of the longer side, in pixels. */
const SIDE = 1600;

/** Null where the browser will not give up a canvas's pixels. */
export function figurePng(figure: Figure, look: Look): Promise<Blob | null> {
  const { scene, window, notes } = figure;
  const gaps = Math.max(window.right - window.left, window.bottom - window.top);
  const cell = Math.round(SIDE / (gaps + 2));
  const { margin, width, boardHeight, noteHeight, height } = measure(figure, cell);
  const layout = { window, cell, margin, left: margin, top: margin };
  const context = blankCanvas(width, height);
  context.fillStyle = look.wood;
  context.fillRect(0, 0, width, height);
  paintEmptyBoard(context, layout, scene, look);
  paintScene(context, layout, scene, look);
  context.fillStyle = look.line;
  context.font = `${noteHeight * 0.7}px ${look.font}`;
  for (const [line, note] of notes.entries()) {
    centeredText(context, note, width / 2, boardHeight + (line + 0.5) * noteHeight, width);
  }
  return new Promise((resolve) => context.canvas.toBlob(resolve));
}
