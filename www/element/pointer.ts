// Mouse, pen and touch.

import type { Point } from "../generated/board.js";
import { isSecondTap } from "../ui/double-tap.ts";
import type { Board } from "./board.ts";
import type { Surface } from "./surface.ts";

/** Below this many CSS pixels a point, a first tap only previews. */
const FINGERTIP = 28;

function tap(board: Board, point: Point, isSmall: boolean): void {
  const { controller, state } = board;
  controller.beforeTap?.();
  const isConfirming = state.pointer.isPreview && state.pointer.point === point;
  const isMove = controller.clicks === "move";
  const isInspecting = isMove && board.groupAt(point) !== undefined;
  const isPreview = isMove && !isInspecting && isSmall && !isConfirming && !!controller.nextStone;
  if (isInspecting || isPreview) {
    board.commit();
  }
  board.pointAt(point, "touch", isPreview);
  if (!isInspecting && !isPreview) {
    controller.click?.(point);
  }
}

export function listenToPointer(board: Board, surface: Surface): void {
  const { canvas } = surface;
  let isTouch = false;
  /** Where a stroke of an editing tool began, and the last point that it passed. */
  let stroke: { start: Point; last: Point } | undefined;
  let hasStroked = false;
  let lastClicked: Point | undefined;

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
    const isEditing = board.controller.clicks === "paint";
    hasStroked = isEditing && canDrag && event.button === 0 && point !== undefined;
    if (hasStroked && point !== undefined) {
      stroke = { start: point, last: point };
      canvas.setPointerCapture(event.pointerId);
      board.pointAt(point, isTouch ? "touch" : "mouse");
      board.controller.click?.(point);
    }
  });

  on("pointermove", (point, event) => {
    if (event.pointerType !== "touch") {
      board.pointAt(point, "mouse");
    }
    if (stroke && point !== undefined && point !== stroke.last) {
      const from = stroke.last;
      stroke.last = point;
      board.controller.drag?.(from, point);
    }
  });

  on("pointerup", (point) => {
    const endsArrow = board.view.arrowStart !== undefined && point !== stroke?.start;
    if (stroke && endsArrow) {
      board.controller.click?.(point);
    }
    stroke = undefined;
  });

  on("pointercancel", () => {
    stroke = undefined;
  });

  on("pointerleave", (_, event) => {
    if (event.pointerType !== "touch" && board.state.pointer.kind === "mouse") {
      board.pointAt(undefined, "mouse");
    }
  });

  on("click", (point, event) => {
    // A second tap confirms a preview. Otherwise it would undo a mark, or wipe what the first brought.
    const isRepeated =
      isSecondTap(event) && point === lastClicked && !board.state.pointer.isPreview;
    lastClicked = point;
    if (isRepeated) {
      return;
    }
    if (board.state.preview) {
      // The stones on show are not those that a move would meet.
      board.commit();
    } else if (point === undefined) {
      board.pointAt(undefined);
    } else if (hasStroked) {
      hasStroked = false;
    } else if (isTouch) {
      tap(board, point, surface.rectOf(point).width < FINGERTIP);
    } else {
      board.pointAt(point, "mouse");
      board.controller.click?.(point);
    }
  });
}
