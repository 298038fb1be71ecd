// Marks, labels and highlights. Each painter works round the origin.

import { type Context, centeredText, disc, isLight, roundedRectangle } from "./pen.ts";
import type { Look, Spot } from "./scene.ts";
import { STONE_RADIUS } from "./stones.ts";

const LONGEST_LABEL = 6;

export interface Brush {
  context: Context;
  cell: number;
  look: Look;
  /** Whether grid lines, and no stone, lie under the spot. */
  isOnWood: boolean;
}

function outline(context: Context, cell: number, corners: [number, number][]): void {
  context.beginPath();
  for (const [x, y] of corners) {
    context.lineTo(x * cell, y * cell);
  }
}

function text({ context, cell, look, isOnWood }: Brush, spot: Spot): void {
  const label = [...(spot.text ?? "").slice(0, 2 * LONGEST_LABEL)].slice(0, LONGEST_LABEL).join("");
  const size = cell * ([0.58, 0.58, 0.5][label.length] ?? 0.4);
  if (isOnWood) {
    context.save();
    context.fillStyle = look.wood;
    disc(context, 0, 0, cell * 0.36);
    context.fill();
    context.restore();
  }
  context.font = `600 ${size}px ${look.font}`;
  centeredText(context, label, 0, 0, cell * 0.84);
}

function badge({ context, cell, look }: Brush, spot: Spot): void {
  const offset = cell * 0.27;
  disc(context, offset, -offset, cell * 0.24);
  context.fill();
  context.strokeStyle = "#fff";
  context.lineWidth = cell * 0.03;
  context.stroke();
  context.fillStyle = isLight(`${context.fillStyle}`) ? "#000" : "#fff";
  context.font = `700 ${cell * 0.33}px ${look.font}`;
  centeredText(context, spot.text ?? "", offset, -offset, cell * 0.38);
}

export const PAINTERS: Record<Spot["kind"], (brush: Brush, spot: Spot) => void> = {
  text,
  badge,
  tint({ context, cell }, { tone }) {
    const { e: x, f: y } = context.getTransform();
    context.globalAlpha = { black: 0.2, white: 0.38 }[tone as string] ?? 0.28;
    context.fillRect(Math.round(x - cell / 2) - x, Math.round(y - cell / 2) - y, cell, cell);
  },
  halo({ context, cell }) {
    disc(context, 0, 0, cell * 0.58);
    context.fill();
  },
  block({ context, cell }, { scale, tone }) {
    const half = cell * (scale === undefined ? 0.14 : 0.24 * scale);
    context.fillRect(-half, -half, 2 * half, 2 * half);
    context.lineWidth = Math.max(1, cell * 0.015);
    context.strokeStyle = tone === "white" ? "#0007" : "#fff5";
    context.strokeRect(-half, -half, 2 * half, 2 * half);
  },
  dot({ context, cell }) {
    disc(context, 0, 0, cell * 0.17);
    context.fill();
    context.strokeStyle = "#fff";
    context.lineWidth = cell * 0.045;
    context.stroke();
  },
  ring({ context, cell }) {
    disc(context, 0, 0, cell * (STONE_RADIUS - 0.03));
    context.lineWidth = cell * 0.1;
    context.stroke();
  },
  "dashed-ring"(brush, spot) {
    brush.context.setLineDash([brush.cell * 0.2, brush.cell * 0.11]);
    PAINTERS.ring(brush, spot);
  },
  cursor({ context, cell }) {
    roundedRectangle(context, -cell / 2, -cell / 2, cell, cell, cell * 0.15);
    context.stroke();
  },
  circle({ context, cell }) {
    disc(context, 0, 0, cell * 0.22);
    context.stroke();
  },
  square({ context, cell }) {
    context.strokeRect(-cell * 0.2, -cell * 0.2, cell * 0.4, cell * 0.4);
  },
  selected({ context, cell }) {
    context.globalAlpha = 0.5;
    context.fillRect(-cell * 0.25, -cell * 0.25, cell * 0.5, cell * 0.5);
  },
  triangle({ context, cell }) {
    outline(context, cell, [
      [0, -0.28],
      [0.25, 0.16],
      [-0.25, 0.16],
    ]);
    context.closePath();
    context.stroke();
  },
  cross({ context, cell }) {
    for (const side of [-0.2, 0.2]) {
      outline(context, cell, [
        [side, -0.2],
        [-side, 0.2],
      ]);
      context.stroke();
    }
  },
};

/** Points along the x axis, from the origin. */
export function paintArrow(context: Context, cell: number, length: number, hasHead: boolean): void {
  const head = hasHead ? cell * 0.42 : 0;
  context.beginPath();
  context.rect(0, -cell * 0.05, length - head, cell * 0.1);
  context.moveTo(length, 0);
  context.lineTo(length - head, head / 2);
  context.lineTo(length - head, -head / 2);
  context.closePath();
  context.strokeStyle = "#fff";
  context.lineWidth = cell * 0.05;
  context.stroke();
  context.fill();
}
