// The bar of lesser actions, for a page, a dialog, or a board that has no bar of its own.

import "./foot-bar.css";
import { html } from "lit-html";
import { BIN_ICON, type ButtonOptions, button, icon, type Piece } from "../../ui/controls.ts";

export const SYMBOLS = {
  add: icon("M12 5v14M5 12h14"),
  again: icon("M4 4v5h5M4.5 9A8 8 0 1 1 4 13"),
  bin: BIN_ICON,
  class: icon(
    "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6m3 4a6 6 0 0 1 3 5",
  ),
  door: icon("M6 20V4h12v16M3 20h18m-7-8h.5"),
  edit: icon("m4 20 1-4L16 5l3 3L8 19z"),
  embed: icon("m8 7-5 5 5 5m8-10 5 5-5 5"),
  end: icon("M6 21V4h12l-3 4 3 4H6"),
  file: icon("M12 4v11m-4-4 4 4 4-4M5 20h14"),
  list: icon("M9 7h11M9 12h11M9 17h11M4 7h.5M4 12h.5M4 17h.5"),
  lock: icon("M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3"),
  more: icon("M4 12h1v1H4zm7.5 0h1v1h-1zm7.5 0h1v1h-1z"),
  next: icon("m9 6 6 6-6 6"),
  pages: icon("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z"),
  pause: icon("M8 5v14M16 5v14"),
  picture: icon("M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5"),
  present: icon("M3 4h18v12H3zm9 12v4m-4 0h8"),
  previous: icon("m15 6-6 6 6 6"),
  print: icon("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z"),
  results: icon("M5 20V5m7 15V10m7 10v-5"),
  search: icon("M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0m11 5 5 5"),
  send: icon("M12 15V4M8 8l4-4 4 4M5 12v8h14v-8"),
  settings: icon("M4 8h16M4 16h16M9 5v6m6 2v6"),
  table: icon("M4 5h16v14H4zm0 5h16M4 14.5h16M10 5v14"),
  undo: icon("M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11"),
};

/** A button for a bar, the board's own included. */
export function tool(
  label: string,
  symbol: keyof typeof SYMBOLS,
  action: () => unknown,
  options: ButtonOptions = {},
): Piece {
  return button(label, action, { ...options, symbol: SYMBOLS[symbol] });
}

export function footBar(tools: Piece[]): Piece {
  return html`<div slot="bottom" class="foot-bar unprinted">${tools}</div>`;
}

/** The bar stays at the foot of the screen, however short or long the page is. */
export function pageWithBar(page: Piece, tools: Piece[]): Piece {
  return html`<div class="barred">${page}${footBar(tools)}</div>`;
}

/** Adds to the bar that a board has. */
export function inBoardsBar(tools: Piece[]): Piece {
  return html`<span slot="bar" class="in-bar">${tools}</span>`;
}
