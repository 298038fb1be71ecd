// The bar above a lesson, a set or a day's practice: where one is, and the way to the other steps.

import "./step-bar.css";
import { html } from "lit-html";
import { button, type Piece, when } from "../../ui/controls.ts";
import { SYMBOLS } from "./foot-bar.ts";

export const BACK_ICON = SYMBOLS.previous;
export const FORWARD_ICON = SYMBOLS.next;
/** More would not fit a phone. */
const MOST_PIPS = 26;

/** A step that only tells something, or one that asks and is open, solved or missed. */
export type Pip = "told" | "open" | "solved" | "missed";

export interface Steps {
  title: string;
  pips: Pip[];
  index: number;
  /** As in "3 of 10". */
  count: string;
  /** With no labels for them, there are no arrows. */
  labels: { list: string; back?: string; forward?: string };
  showList?(): void;
  goTo(index: number): void;
}

export function stepBar({ title, pips, index, count, labels, showList, goTo }: Steps): Piece {
  const dots = (): Piece =>
    html`${pips.map((pip, each) => html`<i class="${pip} ${each === index ? "current" : ""}"></i>`)}`;
  return html`<div slot="top" class="step-bar">
    ${showList && button(labels.list, showList, { icon: SYMBOLS.list })}
    <div class="about">
      <h2>${title}</h2>
      <span class="pips"><span class="count">${count}</span>${when(pips.length <= MOST_PIPS, dots)}</span>
    </div>
    ${labels.back && button(labels.back, () => goTo(index - 1), { icon: BACK_ICON, isDisabled: index === 0, repeats: true })}
    ${labels.forward && button(labels.forward, () => goTo(index + 1), { icon: FORWARD_ICON, isDisabled: index === pips.length - 1, repeats: true })}
  </div>`;
}
