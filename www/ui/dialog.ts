import { html, type TemplateResult } from "lit-html";
import { button, CLOSE_ICON, type Piece } from "./controls.ts";

export interface Dialog {
  /** The dialog that closing this one leads back to. */
  before?: Dialog;
  title(): string;
  content(): Piece;
  /** Another tab has stored something. */
  onOtherTab?(): void;
}

const MAIN_ACTION = ".primary:not([aria-disabled])";

/** Enter in a field does what the main button does. A form and a button see to that themselves. */
function submitOnEnter(event: KeyboardEvent): void {
  const isInField = (event.target as Element).matches("input:not([type=file], form *), select");
  if (event.key === "Enter" && isInField && !event.isComposing) {
    event.preventDefault();
    (event.currentTarget as Element).querySelector<HTMLElement>(MAIN_ACTION)?.click();
  }
}

/**
 * For after the dialog's content has changed to another, or to none. The browser gives the focus
 * back to what opened it, and `focusElsewhere` is for when that has gone.
 */
export function switchDialog(isOpen: boolean, focusElsewhere: () => void): void {
  const dialog = document.querySelector<HTMLDialogElement>("body > dialog");
  if (isOpen && dialog) {
    if (!dialog.open) {
      dialog.showModal();
    }
    const first = ["[autofocus]", MAIN_ACTION, "button"].map((each) =>
      dialog.querySelector<HTMLElement>(each),
    );
    first.find(Boolean)?.focus({ preventScroll: true });
    dialog.scrollTo(0, 0);
    return;
  }
  dialog?.close();
  // What opened it may yet go, with the place that it was in.
  requestAnimationFrame(() => {
    const { activeElement, body } = document;
    if (!dialog?.open && (activeElement === body || dialog?.contains(activeElement))) {
      focusElsewhere();
    }
  });
}

/** The page's one `<dialog>`, with whichever dialog is open in it. */
export function dialogFrame(
  open: Dialog | undefined,
  closeLabel: string,
  close: () => void,
): TemplateResult {
  const onClick = (event: Event): unknown => event.target === event.currentTarget && close();
  const onClose = (event: Event): unknown => (event.target as HTMLDialogElement).open || close();
  return html`<dialog aria-labelledby="dialog-title" @close=${onClose} @mousedown=${onClick} @keydown=${submitOnEnter}>
    ${
      open &&
      html`<div class="sheet">
        <div class="labelled">
          <h2 id="dialog-title">${open.title()}</h2>
          ${button(closeLabel, close, { icon: CLOSE_ICON })}
        </div>
        ${open.content()}
      </div>`
    }
  </dialog>`;
}
