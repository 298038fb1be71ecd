// Who moves each colour.

import type { Level } from "../api/levels.ts";
import type { Color } from "../generated/board.js";
import type { Settings } from "./settings.ts";

/** Someone at another device. `prompt` says how their move will come. */
export interface Remote {
  color: Color;
  prompt(): string;
}

export type Seat =
  { kind: "here" } | { kind: "computer"; level: Level } | { kind: "elsewhere"; prompt(): string };

export function seatOf(color: Color, { opponent }: Settings, remote: Remote | undefined): Seat {
  if (remote?.color === color) {
    return { kind: "elsewhere", prompt: remote.prompt };
  }
  return opponent?.color === color ? { kind: "computer", level: opponent.level } : { kind: "here" };
}
