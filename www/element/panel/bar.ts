// The bar of lesser actions. Groups and More open a drawer above it.

import { html } from "lit-html";
import { button, checkbox, icon, type Piece, when } from "../../ui/controls.ts";
import type { Board, Drawer } from "../board.ts";
import { extras, loadExtras } from "../extras.ts";
import { OVERLAYS, type Overlay } from "../settings.ts";

const SYMBOLS = {
  groups: icon("M3 12a4 4 0 1 0 9 0 4 4 0 1 0-9 0m9 0a4 4 0 1 0 9 0 4 4 0 1 0-9 0"),
  more: icon("M4 12h1v1H4zm7.5 0h1v1h-1zm7.5 0h1v1h-1z"),
};

function overlaySwitches(board: Board): Piece {
  const say = board.messages.overlays;
  const { overlays } = board.state.settings;
  const toggle = (changed: Overlay): void => {
    const wanted = OVERLAYS.filter((each) => overlays.includes(each) !== (each === changed));
    board.host.setOverlays(wanted.join(" ") || "none");
  };
  return html`${OVERLAYS.map((each) => checkbox(say[each], overlays.includes(each), () => toggle(each)))}
    <slot name="switches"></slot>`;
}

function openDrawer(board: Board, drawer: Drawer | undefined): void {
  board.setAids({ drawer });
  if (drawer === "groups") {
    loadExtras(board);
  }
}

/**
 * The page round the board can add to both lists, in the slots `bar` and `actions`. The tools rest
 * while a question stands.
 */
export function bar(board: Board, tools: Piece[], more: Piece[], isResting = false): Piece {
  const { drawer } = board.state;
  const { button: say, overlays } = board.messages;
  const close = (): void => board.setAids({ drawer: undefined });
  const opener = (name: "groups" | "more", parts?: string): Piece =>
    button(say[name], () => openDrawer(board, drawer === name ? undefined : name), {
      symbol: SYMBOLS[name],
      isExpanded: drawer === name,
      repeats: true,
      parts,
    });
  // The drawer follows its button for the keyboard, and stands above it for the eye.
  return html`<div class="dock" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
    <div class="bar" part="controls bar"><span ?inert=${isResting} aria-hidden=${isResting} @click=${close}>${tools}</span><slot name="bar"></slot>${opener("groups", "aids groups")}${opener("more")}</div>
    ${when(drawer === "groups", () => html`<div class="drawer short" part="aids groups">${extras?.groupList(board)}</div>`)}
    <div class="drawer" ?hidden=${drawer !== "more"}>
      <div class="row" part="controls" @click=${close}>${more}<slot name="actions"></slot></div>
      <slot name="settings"></slot>
      <div part="aids switches"><p class="quiet">${overlays.title}</p>${overlaySwitches(board)}</div>
    </div>
  </div>`;
}
