import { isSecondTap } from "../../ui/double-tap.ts";

/** Text is selected by a double click. The board has its own rule, and stepping is meant to repeat. */
const TAKES_SECOND_TAP = "input:not([type=checkbox], [type=file]), textarea, canvas, .repeats";
const ACTS = "a, button, label, summary, input, dialog";

/** Buttons guard themselves. This does the same for links, pictures and a dialog's backdrop. */
export function stopSecondTaps(): void {
  let first: Element | undefined;
  const onClick = (event: MouseEvent): void => {
    const path = event.composedPath().filter((each) => each instanceof Element);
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
  addEventListener("mousedown", onClick, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
