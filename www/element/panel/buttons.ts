// The buttons that several modes share.

import { type ButtonOptions, button, icon, type Piece } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import type { Action } from "../controller.ts";

export const UNDO_ICON = icon("M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11");
const REDO_ICON = icon("m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13");

export function undoAndRedo(
  { controller, messages }: Board,
  canUndo: boolean,
  canRedo: boolean,
): Piece[] {
  const { undo, redo } = messages.button;
  return [
    button(undo, () => controller.undo?.(), {
      icon: UNDO_ICON,
      isDisabled: !canUndo,
      repeats: true,
    }),
    button(redo, () => controller.redo?.(), {
      icon: REDO_ICON,
      isDisabled: !canRedo,
      repeats: true,
    }),
  ];
}

export function editHistory(board: Board): Piece[] {
  return undoAndRedo(board, board.view.place.canUndoEdit, board.view.place.canRedoEdit);
}

export function passButton({ controller, messages }: Board, look: ButtonOptions = {}): Piece {
  return button(messages.button.pass, () => controller.click?.(undefined), {
    isDisabled: !controller.nextStone,
    ...look,
  });
}

export function stepButtons(board: Board): Piece[] {
  const say = board.messages.button;
  const { depth, lastDepth } = board.view.place;
  const step = (label: string, path: string, end: number, action: Action): Piece =>
    button(label, () => board.navigate(action), {
      icon: icon(path),
      isDisabled: depth === end,
      repeats: true,
    });
  return [
    step(say.first, "M7 6v12M17 6l-6 6 6 6", 0, (core) => core.seek(0)),
    step(say.previous, "m15 6-6 6 6 6", 0, (core) => core.step(-1)),
    step(say.next, "m9 6 6 6-6 6", lastDepth, (core) => core.step(1)),
    step(say.last, "M17 6v12M7 6l6 6-6 6", lastDepth, (core) => core.seek(lastDepth)),
  ];
}
