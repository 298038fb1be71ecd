// The tools that set up and mark a position.

import type { BoardMessages } from "../../messages/en/board.ts";
import { icon, type Piece, stoneIcon } from "../../ui/controls.ts";

export type EditTool = keyof BoardMessages["edit"]["tool"];

export const TOOL_ICONS: Record<EditTool, Piece> = {
  black: stoneIcon("black"),
  white: stoneIcon("white"),
  erase: icon("m8 20-4-4L15 5l6 6-9 9H8h12M10 10l6 6"),
  triangle: icon("m12 5 8 14H4z"),
  square: icon("M5 5h14v14H5z"),
  circle: icon("M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0"),
  cross: icon("m6 6 12 12M18 6 6 18"),
  letter: icon("m6 19 6-14 6 14M8.5 14h7"),
  number: icon("m8 8 4-3v14M8 19h8"),
  arrow: icon("M5 19 19 5M10 5h9v9"),
};
