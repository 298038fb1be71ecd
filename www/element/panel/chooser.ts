// Chooses among the games of a collection.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { COLORS } from "../../api/colors.ts";
import type { Piece } from "../../ui/controls.ts";
import type { Board, Collection } from "../board.ts";

const LONGEST_TITLE = 80;

function options({ file, index: chosen }: Collection): Piece[] {
  return Array.from({ length: file.count }, (_, index) => {
    const players = COLORS.flatMap((side) => file.field(index, side) ?? []).join(" – ");
    const title = [index + 1, file.field(index, "name"), players].filter(Boolean).join(" · ");
    return html`<option .selected=${index === chosen}>${title.slice(0, LONGEST_TITLE)}</option>`;
  });
}

export function chooser({ host, messages }: Board): Piece {
  const collection = host.collection();
  const choose = (event: Event): void =>
    host.choose((event.target as HTMLSelectElement).selectedIndex);
  return (
    collection &&
    html`<select class="chooser" part="collection" aria-label=${messages.collection.game} @change=${choose}
    >${guard([collection], () => options(collection))}</select>`
  );
}
