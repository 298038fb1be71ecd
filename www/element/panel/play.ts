// The controls of a game: playing, counting and the end.

import { html } from "lit-html";
import type { Board } from "../board.ts";
import { button, icon, type Piece, row, when } from "./controls.ts";
import { sum } from "./sum.ts";

export const UNDO_ICON = icon("M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11");
export const REDO_ICON = icon("m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13");

function undoAndRedo(board: Board): Piece[] {
  const { opponent, view, messages } = board;
  return [
    button(messages.button.takeBack, () => opponent.stepBy((core) => core.undo()), {
      isDisabled: !opponent.canUndo,
      icon: UNDO_ICON,
    }),
    button(messages.button.redo, () => opponent.stepBy((core) => core.redo()), {
      isDisabled: view.place.depth === view.place.lastDepth,
      icon: REDO_ICON,
    }),
  ];
}

export function passButton(board: Board): Piece {
  const isTime = board.ending.judgement?.onlyNeutralLeft && board.awaitsMove;
  return button(board.messages.button.pass, () => board.click(undefined), {
    isDisabled: !board.awaitsMove,
    isPrimary: isTime,
  });
}

export function estimateButton({ messages, ending, view }: Board): Piece {
  return when(!view.captureTarget, () =>
    button(messages.button.estimate, () => ending.toggleEstimate(), {
      isPressed: ending.showsEstimate,
    }),
  );
}

function resign(board: Board): void {
  const computer = board.settings.opponent?.color;
  const isBlack = computer ? computer === "white" : board.view.turn === "black";
  board.settle((core) => core.resign(isBlack));
}

function playing(board: Board): Piece {
  const { opponent, view, awaitsMove } = board;
  const say = board.messages.button;
  const hint = button(say.hint, () => opponent.askForHint(), { isDisabled: !awaitsMove });
  const endVoid = (): void => board.settle((core) => core.endWithNoResult());
  const others: Piece[] = [
    when(view.groups.length > 0, () => estimateButton(board)),
    when(view.moveNumber > 0, () => button(say.resign, () => resign(board))),
    when(view.repeats !== undefined, () => button(say.noResult, endVoid)),
    when(opponent.hasFailed && opponent.isToMove, () =>
      button(say.tryAgain, () => opponent.retry(), { isPrimary: true }),
    ),
  ];
  return html`${row([passButton(board), hint, ...undoAndRedo(board)])}${row(others)}`;
}

export function trial(board: Board): Piece {
  return row([
    button(board.messages.button.leaveTrial, () => board.ending.leaveTrial(), { isPrimary: true }),
    passButton(board),
    ...undoAndRedo(board),
  ]);
}

function resumeButton(board: Board, isPrimary = false): Piece {
  const say = board.messages.button;
  const label = board.view.isCountRequested ? say.closeCount : say.resume;
  return when(board.view.canResume, () =>
    button(label, () => board.ending.resume(), { isPrimary }),
  );
}

export function counting(board: Board): Piece {
  const { view, ending, settings } = board;
  const say = board.messages.button;
  const isUnfinished = ending.gaps.length > 0 || ending.isPremature;
  const canAccept = settings.mode !== "review" && !view.isCountRequested;
  return row([
    when(canAccept, () =>
      button(say.accept, () => accept(board), {
        isPrimary: !isUnfinished,
        isDisabled: view.needsMarks && !ending.hasFailed,
      }),
    ),
    when(canAccept || view.isCountRequested, () => resumeButton(board, isUnfinished)),
    button(say.playOut, () => ending.startTrial()),
  ]);
}

function accept(board: Board): void {
  board.ending.recount = undefined;
  board.pointAt(undefined, board.pointerKind);
  board.settle((core) => core.accept());
}

function over(board: Board): Piece {
  return row([
    button(board.messages.button.playAgain, () => board.playAgain(), {
      isPrimary: true,
      ignoresDoubleClick: true,
    }),
    resumeButton(board),
    undoAndRedo(board)[0],
  ]);
}

export function countTable(board: Board): Piece {
  const { count } = board.view;
  return count && sum(board, count);
}

export function playPanel(board: Board): Piece {
  const controls = board.ending.trial ? trial : { playing, counting, over }[board.view.phase];
  return html`${controls(board)}${countTable(board)}`;
}
