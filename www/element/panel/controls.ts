// Small controls that the panels, and the app around them, share.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Color } from "../../generated/board.js";

export type Piece = TemplateResult | typeof nothing | string | undefined;

export interface ButtonOptions {
  isDisabled?: boolean;
  isPrimary?: boolean;
  isPressed?: boolean;
  /** For a button that appears under the finger that pressed another. */
  ignoresDoubleClick?: boolean;
  /** Shown instead of the label. */
  icon?: Piece;
}

/** A disabled button keeps the focus, so that a keyboard user does not lose their place. */
export function button(
  label: string,
  action: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { isDisabled, isPrimary, isPressed, ignoresDoubleClick, icon } = options;
  const onClick = (event: MouseEvent): void => {
    if (!isDisabled && !(ignoresDoubleClick && event.detail > 1)) {
      action();
    }
  };
  return html`<button
    type="button"
    part="button"
    class=${[isPrimary ? "primary" : "", icon ? "icon" : ""].join(" ")}
    aria-disabled=${isDisabled ? "true" : nothing}
    aria-pressed=${isPressed ?? nothing}
    aria-label=${icon ? label : nothing}
    title=${icon ? label : nothing}
    @click=${onClick}
  >${icon ?? label}</button>`;
}

/** A line drawing on a 24 by 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${path}/>`}</svg>`;
}

export function stoneIcon(color: Color): TemplateResult {
  return html`<span class="stone ${color}"></span>`;
}

/** Buttons of which one is chosen. */
export function choice(label: string, buttons: Piece[]): TemplateResult {
  return html`<div class="choice" role="group" aria-label=${label}>${buttons}</div>`;
}

export function checkbox(label: string, isOn: boolean, toggle: () => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${isOn} @change=${toggle}>${label}</label>`;
}

export function row(pieces: Piece[]): TemplateResult {
  return html`<div class="row" part="controls">${pieces}</div>`;
}

export function when(condition: unknown, piece: () => Piece): Piece {
  return condition ? piece() : nothing;
}
