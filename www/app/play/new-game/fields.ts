// The choices that Play and the New game dialog share.

import type { Color } from "../../../api/types.ts";
import type { Piece } from "../../../ui/controls.ts";
import { select } from "../../../ui/select.ts";
import type { App } from "../../shell/app.ts";

export function levelField(app: App, level: number, choose: (level: number) => void): Piece {
  const levels = app.messages.levels.map(
    (name, index) => [index + 1, `${index + 1} · ${name}`] as const,
  );
  return select(app.messages.level, levels, level, choose);
}

/** The choice is the person's colour, and the value the computer's. */
export function colorField(app: App, computer: Color, choose: (computer: Color) => void): Piece {
  const { black, white } = app.board.messages.side;
  const colors = [
    ["white", black],
    ["black", white],
  ] as const;
  return select<Color>(app.messages.yourColor, colors, computer, choose);
}

export function handicapField(
  app: App,
  most: number,
  stones: number,
  choose: (stones: number) => void,
): Piece {
  const counts = Array.from({ length: Math.max(most, stones) + 1 }, (_, count) => count);
  const options = counts
    .filter((count) => count !== 1)
    .map((count) => [count, app.messages.handicapStones(count)] as const);
  return select(app.messages.handicap, options, stones, choose);
}
