// The switches for what the board shows, and the way to the list of groups.

import { html, type TemplateResult } from "lit-html";
import { checkbox, when } from "../../ui/controls.ts";
import type { Board, Drawer } from "../board.ts";
import { extras, loadExtras } from "../extras.ts";
import { OVERLAYS, type Overlay } from "../settings.ts";

export function overlaySwitches(board: Board): TemplateResult {
  const say = board.messages.overlays;
  const { overlays } = board.state.settings;
  const toggle = (changed: Overlay): void => {
    const wanted = OVERLAYS.filter((each) => overlays.includes(each) !== (each === changed));
    board.host.setOverlays(wanted.join(" ") || "none");
  };
  return html`${OVERLAYS.map((each) => checkbox(say[each], overlays.includes(each), () => toggle(each)))}
    <slot name="switches"></slot>`;
}

export function openDrawer(board: Board, drawer: Drawer | undefined): void {
  board.setAids({ drawer });
  if (drawer === "groups") {
    loadExtras(board);
  }
}

/** For the modes that have no bar. */
export function foldedAids(board: Board): TemplateResult {
  const { overlays, groups } = board.messages;
  const isOpen = board.state.drawer === "groups";
  const onToggle = (event: Event): void =>
    openDrawer(board, (event.target as HTMLDetailsElement).open ? "groups" : undefined);
  return html`<div part="aids">
    <details part="switches"><summary>${overlays.title}</summary>${overlaySwitches(board)}</details>
    <details part="groups" .open=${isOpen} @toggle=${onToggle}>
      <summary>${groups.title}</summary>${when(isOpen, () => extras?.groupList(board))}
    </details>
  </div>`;
}
