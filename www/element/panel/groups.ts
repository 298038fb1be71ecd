// The list of groups.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Color, Group } from "../../generated/board.js";
import { button, stoneIcon, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";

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
  const listed = board.state.listsAllGroups ? groups : groups.slice(0, GROUPS_AT_FIRST);
  const entries = listed.map((group) => groupEntry(board, group));
  const listAll = (): void => board.setAids({ listsAllGroups: true });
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
  return html`<div class="groups">${sideList(board, "black")}${sideList(board, "white")}</div>`;
}
