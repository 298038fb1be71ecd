// All that is drawn, as plain data. The painter knows nothing else.

import type { Arrow, Color, Point, Shape, Size } from "../../generated/board.js";

/** `ink` is whichever of dark and light shows on what lies at the point. */
export type Tone = "ink" | "accent" | "alert" | Color;

export interface Spot {
  point: Point;
  /** `tint` and `halo` lie under the stones, and the others over them. */
  kind:
    | "tint"
    | "halo"
    | "block"
    | "dot"
    | "ring"
    | "dashed-ring"
    | "cursor"
    | "text"
    | "badge"
    | Shape;
  tone: Tone;
  /** For `text` and `badge`. */
  text?: string;
  /** From 0 to 1, for a `block`. */
  scale?: number;
  /** Small, and on the shoulder of a stone whose middle holds its number. */
  isAside?: boolean;
}

/** In cells: how far up and to the right a spot stands aside, its size, and the disc under it. */
export const ASIDE = { offset: 0.33, scale: 0.55, radius: 0.4 };

export interface Stone {
  point: Point;
  color: Color;
  opacity: number;
  /** It is put there to explain something, so those who follow this board see it too. */
  isShown?: boolean;
}

export interface Scene {
  size: Size;
  stars: Point[];
  hasCoordinates: boolean;
  stones: Stone[];
  spots: Spot[];
  arrows: Arrow[];
}

export interface Look {
  wood: string;
  line: string;
  black: string;
  white: string;
  accent: string;
  alert: string;
  /** Multiplies the width of lines and the size of coordinates. */
  weight: number;
  font: string;
}

export function spots(
  points: readonly Point[],
  kind: Spot["kind"],
  tone: Tone,
  text?: string,
): Spot[] {
  return points.map((point) => ({ point, kind, tone, text }));
}
