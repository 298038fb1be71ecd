// Mouse, pen and touch.

import type { Point } from "../generated/board.js";
import type { Board } from "./board.ts";
import type { Surface } from "./surface.ts";

/** Below this many CSS pixels a point, a first tap only previews. */
const FINGERTIP = 28;

function tap(board: Board, point: Point, isSmall: boolean): void {
  const isSecondTap = board.preview === point;
  board.pointAt(point, "touch");
  board.refusal = undefined;
  const isInspecting = board.clicksPlay && board.view.phase !== "counting" && board.groupAt(point);
  if (isInspecting) {
    board.redraw();
  } else if (board.awaitsMove && isSmall && !isSecondTap) {
    board.preview = point;
    board.redraw();
  } else {
    board.click(point);
  }
}

export function listenToPointer(board: Board, surface: Surface): void {
  const { canvas } = surface;
  let isTouch = false;
  /** Where a stroke of an editing tool began, and the last point that it passed. */
  let stroke: { start: Point; last: Point } | undefined;
  let hasStroked = false;

  function on<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (point: Point | undefined, event: HTMLElementEventMap[Name]) => void,
  ): void {
    canvas.addEventListener(name, (event) => {
      if (board.hasGame && event instanceof MouseEvent) {
        listener(surface.pointAt(event.clientX, event.clientY), event);
      }
    });
  }

  on("pointerdown", (point, event) => {
    isTouch = event.pointerType === "touch";
    // A finger may be starting to scroll, unless the page has ruled that out.
    const canDrag = !isTouch || getComputedStyle(canvas).touchAction === "none";
    const isEditing = board.settings.mode === "edit" && board.isSettingUp && !board.guide?.pick;
    hasStroked = isEditing && canDrag && event.button === 0 && point !== undefined;
    if (hasStroked && point !== undefined) {
      stroke = { start: point, last: point };
      canvas.setPointerCapture(event.pointerId);
      board.pointAt(point, isTouch ? "touch" : "mouse");
      board.click(point);
    }
  });

  on("pointermove", (point, event) => {
    if (event.pointerType !== "touch") {
      board.pointAt(point, "mouse");
    }
    if (stroke && point !== undefined && point !== stroke.last) {
      const from = stroke.last;
      stroke.last = point;
      board.edit((core) => core.drag(from, point));
    }
  });

  on("pointerup", (point) => {
    const endsArrow = board.view.arrowStart !== undefined && point !== stroke?.start;
    if (stroke && endsArrow) {
      board.click(point);
    }
    stroke = undefined;
  });

  on("pointercancel", () => {
    stroke = undefined;
  });

  on("pointerleave", (_, event) => {
    if (event.pointerType !== "touch" && board.pointerKind === "mouse") {
      board.pointAt(undefined, "mouse");
    }
  });

  on("click", (point) => {
    if (point === undefined) {
      board.pointAt(undefined, board.pointerKind);
    } else if (hasStroked) {
      hasStroked = false;
    } else if (isTouch) {
      tap(board, point, surface.rectOf(point).width < FINGERTIP);
    } else {
      board.pointAt(point, "mouse");
      board.click(point);
    }
  });
}
