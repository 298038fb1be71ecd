// Small controls that the panels, and the app around them, share.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Color } from "../generated/board.js";
import { isSecondTap } from "./double-tap.ts";

export type Piece = TemplateResult | typeof nothing | string | undefined;

export interface ButtonOptions {
  isDisabled?: boolean;
  isPrimary?: boolean;
  isPressed?: boolean;
  /** Smaller, for what is seldom needed. */
  isQuiet?: boolean;
  /** For one that is meant to be pressed in quick succession. Any other ignores a double tap's second half. */
  repeats?: boolean;
  /** For the bar: it stands above the label. */
  symbol?: Piece;
  /** For one that opens and closes something. */
  isExpanded?: boolean;
  /** More names for `::part`. */
  parts?: string;
  /** Shown instead of the label. */
  icon?: Piece;
}

/** A disabled button keeps the focus, so that a keyboard user does not lose their place. */
export function button(
  label: string,
  action: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { isDisabled, isPrimary, isPressed, isQuiet, repeats, icon, symbol } = options;
  const onClick = (event: MouseEvent): void => {
    if ((!isSecondTap(event) || repeats) && !isDisabled) {
      action();
    }
  };
  const classes = [
    isPrimary && "primary",
    isQuiet && "plain",
    repeats && "repeats",
    icon && "icon",
    symbol && "tool",
  ];
  return html`<button
    type="button"
    part="button ${options.parts ?? ""}"
    class=${classes.filter(Boolean).join(" ")}
    aria-disabled=${isDisabled ? "true" : nothing}
    aria-pressed=${isPressed ?? nothing}
    aria-expanded=${options.isExpanded ?? nothing}
    aria-label=${icon ? label : nothing}
    title=${icon ? label : nothing}
    @click=${onClick}
  >${symbol}${icon ?? label}</button>`;
}

/** A line drawing on a 24 by 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${path}/>`}</svg>`;
}

export const BIN_ICON = icon("M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13");
export const CLOSE_ICON = icon("m6 6 12 12M18 6 6 18");

export function stoneIcon(color: Color): TemplateResult {
  return html`<span class="stone ${color}"></span>`;
}

/** Buttons of which one is chosen. */
export function choice(label: string, buttons: Piece[]): TemplateResult {
  return html`<div class="choice" role="group" aria-label=${label}>${buttons}</div>`;
}

export function labelledChoice(label: string, buttons: Piece[]): TemplateResult {
  return html`<div class="labelled"><span aria-hidden="true">${label}</span>${choice(label, buttons)}</div>`;
}

export function checkbox(label: string, isOn: boolean, toggle: () => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${isOn} @change=${toggle}>${label}</label>`;
}

/** A listener for a field's `input` event. */
export function onText(take: (text: string) => void): (event: Event) => void {
  return (event) => take((event.target as HTMLInputElement).value);
}

export function row(pieces: Piece[]): TemplateResult {
  return html`<div class="row" part="controls">${pieces}</div>`;
}

export function when(condition: unknown, piece: () => Piece): Piece {
  return condition ? piece() : nothing;
}
