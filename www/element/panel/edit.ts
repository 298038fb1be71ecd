// Setting up and marking a position, and playing from it.

import { html } from "lit-html";
import type { Color } from "../../generated/board.js";
import type { Board, EditTool } from "../board.ts";
import { button, choice, icon, type Piece, row, stoneIcon, when } from "./controls.ts";
import { counting, countTable, passButton, REDO_ICON, trial, UNDO_ICON } from "./play.ts";
import { stepButtons } from "./review.ts";

const TOOL_ICONS: Record<EditTool, Piece> = {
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

function setUpTools(board: Board): Piece {
  const say = board.messages.edit;
  const tools = (Object.keys(TOOL_ICONS) as EditTool[]).map((tool) => {
    const choose = (): void => {
      board.tool = tool;
      // A click on no point drops an arrow that was begun.
      board.act((core) => core.click(undefined, tool));
    };
    return button(say.tool[tool], choose, {
      icon: TOOL_ICONS[tool],
      isPressed: board.tool === tool,
    });
  });
  const turn = (color: Color): Piece =>
    button(
      board.messages.side[color],
      () => board.edit((core) => core.setTurn(color === "black")),
      {
        isPressed: board.view.turn === color,
      },
    );
  return html`<div class="tools" part="tools" role="group" aria-label=${say.tools}>${tools}</div>
    <div class="labelled">
      <span aria-hidden="true">${say.next}</span>${choice(say.next, [turn("black"), turn("white")])}
    </div>`;
}

export function editHistory(board: Board): Piece[] {
  const { place } = board.view;
  const say = board.messages.button;
  return [
    button(say.undo, () => board.edit((core) => core.undoEdit()), {
      icon: UNDO_ICON,
      isDisabled: !place.canUndoEdit,
    }),
    button(say.redo, () => board.edit((core) => core.redoEdit()), {
      icon: REDO_ICON,
      isDisabled: !place.canRedoEdit,
    }),
  ];
}

export function editPanel(board: Board): Piece {
  const { view, isSettingUp } = board;
  const say = board.messages.edit;
  if (board.ending.trial) {
    return trial(board);
  }
  if (board.guide?.pick) {
    return countTable(board);
  }
  const stage = (label: string, setsUp: boolean): Piece => {
    const enter = (): void => {
      board.isSettingUp = setsUp;
      board.restart();
    };
    return button(label, enter, { isPressed: isSettingUp === setsUp });
  };
  const isAtSetup = view.place.depth === view.place.setupDepth;
  const back = button(say.backToSetup, () => board.navigate((core) => core.returnToSetup()), {
    isDisabled: isAtSetup,
  });
  const clear = button(say.clear, () => board.edit((core) => core.clearBoard()));
  const stages = choice(`${say.setUp} / ${say.play}`, [
    stage(say.setUp, true),
    stage(say.play, false),
  ]);
  const whilePlaying = html`${row([back, passButton(board)])}
    <div class="row steps">${stepButtons(board).slice(1, -1)}</div>
    ${when(view.phase === "counting", () => counting(board))}`;
  const whileSettingUp = html`${setUpTools(board)}${row([when(!isAtSetup, () => back), clear])}`;
  return html`${row([stages, ...editHistory(board)])}
    ${isSettingUp ? whileSettingUp : whilePlaying}
    ${countTable(board)}`;
}
