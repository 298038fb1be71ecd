import type { Color } from "./types.ts";

export const COLORS = ["black", "white"] as const;

export function opposite(color: Color): Color {
  return color === "black" ? "white" : "black";
}
