// Slate and shell stones. Each is drawn once, and stamped from then on.

import type { Color } from "../../generated/board.js";
import { blankCanvas, type Context, disc, seededRandom } from "./pen.ts";
import type { Look, Stone } from "./scene.ts";

export const STONE_RADIUS = 0.475;
const SHELL_PATTERNS = 5;
const MOST_SPRITES = 72;

const sprites = new Map<string, HTMLCanvasElement>();

function paintShellGrain(context: Context, radius: number, pattern: number): void {
  const random = seededRandom(pattern * 7919 + 3);
  context.save();
  context.clip();
  context.rotate(pattern * 1.3);
  context.strokeStyle = "rgb(120 105 80 / 0.07)";
  for (let offset = -radius; offset < radius; offset += radius * (0.12 + random() * 0.14)) {
    context.lineWidth = radius * (0.02 + random() * 0.05);
    disc(context, offset + radius * 4, 0, radius * 4);
    context.stroke();
  }
  context.restore();
}

function paintStone(
  context: Context,
  cell: number,
  color: Color,
  pattern: number,
  look: Look,
): void {
  const radius = cell * STONE_RADIUS;
  const isBlack = color === "black";
  context.save();
  context.shadowColor = "rgb(40 20 0 / 0.45)";
  context.shadowBlur = cell * 0.1;
  context.shadowOffsetX = cell * 0.025;
  context.shadowOffsetY = cell * 0.05;
  context.fillStyle = look[color];
  disc(context, 0, 0, radius);
  context.fill();
  context.restore();
  if (!isBlack) {
    paintShellGrain(context, radius, pattern);
  }

  const [x, y] = [-radius * 0.35, -radius * 0.4];
  const light = context.createRadialGradient(x, y, 0, x / 2, y / 2, radius * 1.3);
  light.addColorStop(0, isBlack ? "#ffffff48" : "#ffffffb0");
  light.addColorStop(0.5, isBlack ? "#ffffff0c" : "#ffffff00");
  light.addColorStop(1, isBlack ? "#00000050" : "#40382848");
  context.fillStyle = light;
  disc(context, 0, 0, radius);
  context.fill();
  context.lineWidth = Math.max(0.6, cell * 0.012) * look.weight;
  context.strokeStyle = `rgb(0 0 0 / ${0.28 * look.weight ** 2})`;
  context.stroke();
}

/** Stamps at whole pixels, since a scaled or shifted image would blur. */
export function stampStone(
  context: Context,
  stone: Stone,
  x: number,
  y: number,
  cell: number,
  look: Look,
): void {
  const half = Math.ceil(cell * 0.7);
  const nudge = x % 1;
  const pattern = stone.color === "white" ? (stone.point * 7) % SHELL_PATTERNS : 0;
  const key = [cell, nudge, stone.color, look[stone.color], look.weight, pattern].join();
  let sprite = sprites.get(key);
  if (!sprite) {
    if (sprites.size >= MOST_SPRITES) {
      sprites.clear();
    }
    const spriteContext = blankCanvas(2 * half + 1, 2 * half + 1);
    spriteContext.translate(half + nudge, half + nudge);
    paintStone(spriteContext, cell, stone.color, pattern, look);
    sprite = spriteContext.canvas;
    sprites.set(key, sprite);
  }
  context.globalAlpha = stone.opacity;
  context.drawImage(sprite, x - nudge - half, y - nudge - half);
  context.globalAlpha = 1;
}
