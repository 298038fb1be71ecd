// The empty board: wood, lines, star points and coordinates.

import { nameOf, pointAt } from "../../api/points.ts";
import type { Layout } from "../../generated/board.js";
import {
  type Context,
  centeredText,
  centerOf,
  disc,
  isInWindow,
  lineWidth,
  roundedRectangle,
  seededRandom,
} from "./pen.ts";
import type { Look, Scene } from "./scene.ts";

const GRAIN_LINES = 110;

function paintWood(context: Context, layout: Layout, look: Look): void {
  const { window, cell, margin } = layout;
  const [x, y] = [layout.left - margin, layout.top - margin];
  const width = (window.right - window.left) * cell + 2 * margin;
  const height = (window.bottom - window.top) * cell + 2 * margin;
  context.save();
  roundedRectangle(context, x, y, width, height, Math.min(width, height) * 0.014);
  context.fillStyle = look.wood;
  context.fill();
  context.clip();

  // Blending keeps the grain off a plain white board, as a printed figure has.
  context.globalCompositeOperation = "soft-light";
  const light = context.createLinearGradient(x, y, x + width, y + height);
  light.addColorStop(0, "#fff5");
  light.addColorStop(1, "#0003");
  context.fillStyle = light;
  context.fill();
  const random = seededRandom(19);
  for (let line = 0; line < GRAIN_LINES; line++) {
    const start = x + random() * width;
    const sway = (): number => start + (random() - 0.5) * width * 0.018;
    context.strokeStyle = `rgb(70 25 0 / ${0.04 + random() * 0.12})`;
    context.lineWidth = width * (0.0008 + random() ** 3 * 0.007);
    context.beginPath();
    context.moveTo(start, y);
    context.bezierCurveTo(sway(), y + height / 3, sway(), y + (height * 2) / 3, sway(), y + height);
    context.stroke();
  }
  context.restore();
}

function paintGrid(context: Context, layout: Layout, scene: Scene, look: Look): void {
  const { window, cell } = layout;
  const thin = lineWidth(layout, look.weight);
  const [left, top] = centerOf(layout, look.weight, pointAt(window.left, window.top));
  const [right, bottom] = centerOf(layout, look.weight, pointAt(window.right, window.bottom));
  // At the board's edge a line ends in the thick outline. Where it is cropped, it runs on.
  const outline = thin + Math.max(1, Math.round(thin * 0.7));
  const reach = (isEdge: boolean): number =>
    isEdge ? outline - thin / 2 : Math.round(cell * 0.45) + thin / 2;
  const [lastColumn, lastRow] = [scene.size.width - 1, scene.size.height - 1];
  const [x, y] = [left - reach(window.left === 0), top - reach(window.top === 0)];
  const width = right + reach(window.right === lastColumn) - x;
  const height = bottom + reach(window.bottom === lastRow) - y;

  const across = (line: number, last: number, middle: number): [number, number] => {
    const start = line === 0 ? middle + thin / 2 - outline : middle - thin / 2;
    return [start, line === 0 || line === last ? outline : thin];
  };
  context.fillStyle = look.line;
  for (let column = window.left; column <= window.right; column++) {
    const [start, thickness] = across(column, lastColumn, left + (column - window.left) * cell);
    context.fillRect(start, y, thickness, height);
  }
  for (let row = window.top; row <= window.bottom; row++) {
    const [start, thickness] = across(row, lastRow, top + (row - window.top) * cell);
    context.fillRect(x, start, width, thickness);
  }
  for (const star of scene.stars.filter((point) => isInWindow(layout.window, point))) {
    disc(context, ...centerOf(layout, look.weight, star), Math.max(thin * 2.2, cell * 0.085));
    context.fill();
  }
}

function paintCoordinates(context: Context, layout: Layout, scene: Scene, look: Look): void {
  const { window, cell } = layout;
  const away = cell * 0.78;
  const lines = Math.max(window.right - window.left, window.bottom - window.top);
  const size = cell * Math.min(0.44, (0.14 + lines * 0.016) * look.weight);
  const [left, top] = centerOf(layout, look.weight, pointAt(window.left, window.top));
  const [right, bottom] = centerOf(layout, look.weight, pointAt(window.right, window.bottom));
  context.font = `500 ${size}px ${look.font}`;
  context.fillStyle = look.line;
  for (let column = window.left; column <= window.right; column++) {
    const letter = nameOf(pointAt(column, 0), scene.size.height).charAt(0);
    for (const y of [top - away, bottom + away]) {
      context.textAlign = "center";
      context.fillText(letter, left + (column - window.left) * cell, y + size * 0.36);
    }
  }
  for (let row = window.top; row <= window.bottom; row++) {
    const number = nameOf(pointAt(0, row), scene.size.height).slice(1);
    for (const x of [left - away, right + away]) {
      centeredText(context, number, x, top + (row - window.top) * cell, cell * 0.5);
    }
  }
}

export function paintEmptyBoard(context: Context, layout: Layout, scene: Scene, look: Look): void {
  paintWood(context, layout, look);
  paintGrid(context, layout, scene, look);
  if (scene.hasCoordinates) {
    paintCoordinates(context, layout, scene, look);
  }
}
