import { followsClosely, isSecondTap } from "../../ui/double-tap.ts";

/** Text is selected by a double click. The board has its own rule, and stepping is meant to repeat. */
const TAKES_SECOND_TAP = "input:not([type=checkbox], [type=file]), textarea, canvas, .repeats";
const ACTS = "a, button, label, summary, input, dialog";

/** Buttons guard themselves. This does the same for links, pictures and a dialog's backdrop. */
export function stopSecondTaps(): void {
  let first: Element | undefined;
  let latestInDialog: MouseEvent | undefined;
  const onClick = (event: MouseEvent): void => {
    const path = event.composedPath().filter((each) => each instanceof Element);
    if (event.type === "click") {
      latestInDialog = path.some((each) => each.matches("dialog")) ? event : undefined;
    }
    const taker = path.find((each) => each.matches(TAKES_SECOND_TAP));
    const control = taker ?? path.find((each) => each.matches(ACTS));
    // A label passes its click on to its field, at the same moment.
    const isPassedOn =
      event.type === "click" && first instanceof HTMLLabelElement && first.control === control;
    if (!isSecondTap(event) || isPassedOn) {
      first = control;
    } else if (control && !(taker && taker === first)) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  // The editor paints as soon as the pointer is down, before any click could be stopped.
  const onPointerDown = (event: PointerEvent): void => {
    if (latestInDialog && followsClosely(event, latestInDialog)) {
      event.stopPropagation();
    }
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onClick, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
