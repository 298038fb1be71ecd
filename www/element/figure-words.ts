// What a still figure says, on a board and in an SVG alike.

import { COLORS } from "../api/colors.ts";
import type { Point, View } from "../generated/board.js";
import type { BoardMessages } from "../messages/en/board.ts";

/** For the moves that a figure cannot show: "12 at 7". */
export function footnotes(view: View, { diagram: say }: BoardMessages): string[] {
  return view.footnotes.map(({ number, at }) =>
    at === undefined ? say.pass(number) : say.at(number, at),
  );
}

/** A sentence for each side that has stones, which names them all with their numbers. */
export function stoneList(
  { groups, numbers }: View,
  { diagram: say }: BoardMessages,
  nameOf: (point: Point) => string,
): string[] {
  const numberAt = new Map(numbers.map(({ point, text }) => [point, ` (${text})`]));
  return COLORS.flatMap((color) => {
    const stones = groups.flatMap((group) => (group.color === color ? group.stones : []));
    const names = stones.map((stone) => nameOf(stone) + (numberAt.get(stone) ?? ""));
    return names.length > 0 ? [say.stones(color, names.join(", "))] : [];
  });
}
