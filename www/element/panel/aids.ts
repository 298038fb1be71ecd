// The list of groups, and the switches for what the board shows.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Color, Group } from "../../generated/board.js";
import { button, checkbox, stoneIcon, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import { OVERLAYS, type Overlay } from "../settings.ts";

/** A full board has a hundred groups, and laying them all out would take half of each frame. */
const GROUPS_AT_FIRST = 8;

function groupEntry(board: Board, { stones, liberties }: Group): TemplateResult {
  const [first = 0] = stones;
  const show = (): void => board.pointAt(first, "touch");
  const hide = (): void => board.pointAt(undefined, "touch");
  const leave = (event: PointerEvent): unknown => event.pointerType === "touch" || hide();
  return html`<li><button
    type="button"
    class=${liberties.length <= 1 ? "in-atari" : ""}
    aria-current=${stones.includes(board.state.pointer.point ?? -1) ? "true" : nothing}
    @pointerenter=${show} @focus=${show} @click=${show} @pointerleave=${leave} @blur=${hide}
  ><b>${board.name(first)}</b> ${board.messages.groups.entry(stones.length, liberties.length)}</button></li>`;
}

function sideList(board: Board, color: Color): TemplateResult {
  const { messages, view } = board;
  const groups = view.groups.filter((group) => group.color === color);
  const listed = board.state.groupList === "whole" ? groups : groups.slice(0, GROUPS_AT_FIRST);
  const entries = listed.map((group) => groupEntry(board, group));
  const listAll = (): void => board.setAids({ groupList: "whole" });
  const rest = groups.length - listed.length;
  return html`<div>
    <p>${stoneIcon(color)} ${messages.side[color]}</p>
    <ul aria-label=${messages.side[color]}>
      ${entries.length > 0 ? entries : html`<li class="quiet">${messages.groups.none}</li>`}
    </ul>
    ${when(rest, () => button(messages.groups.more(rest), listAll))}
  </div>`;
}

export function groupList(board: Board): TemplateResult {
  const isOpen = board.state.groupList !== "closed";
  const onToggle = (event: Event): void =>
    board.setAids({ groupList: (event.target as HTMLDetailsElement).open ? "open" : "closed" });
  return html`<details part="groups" .open=${isOpen} @toggle=${onToggle}>
    <summary>${board.messages.groups.title}</summary>
    ${when(
      isOpen,
      () => html`<div class="groups">${sideList(board, "black")}${sideList(board, "white")}</div>`,
    )}
  </details>`;
}

export function overlaySwitches(board: Board): TemplateResult {
  const say = board.messages.overlays;
  const { overlays } = board.state.settings;
  const toggle = (changed: Overlay): void => {
    const wanted = OVERLAYS.filter((each) => overlays.includes(each) !== (each === changed));
    board.host.setOverlays(wanted.join(" ") || "none");
  };
  return html`<details part="switches">
    <summary>${say.title}</summary>
    ${OVERLAYS.map((each) => checkbox(say[each], overlays.includes(each), () => toggle(each)))}
    <slot name="switches"></slot>
  </details>`;
}
