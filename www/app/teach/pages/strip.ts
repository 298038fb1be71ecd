// The set's pages as a row of small pictures, above the editor.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { button, type Piece } from "../../../ui/controls.ts";
import { pagePicture } from "../../sets/picture.ts";
import { SYMBOLS } from "../../widgets/foot-bar.ts";
import type { Classroom } from "../activity.ts";

/** So many pages are drawn to each side of the current one. The rest are under All pages. */
const NEIGHBOURS = 15;

/** It scrolls the strip alone, and never the page. */
function bringIntoView(tile: Element | undefined): void {
  requestAnimationFrame(() => {
    const strip = tile?.parentElement;
    if (strip && tile instanceof HTMLElement) {
      strip.scrollLeft = tile.offsetLeft - (strip.clientWidth - tile.offsetWidth) / 2;
    }
  });
}

export function addPage(room: Classroom): Promise<void> {
  const { app, document } = room;
  const turnToNewPage = (): void => {
    room.turnTo(document.index);
    // On a phone, this button is far below the board.
    scrollTo(0, 0);
  };
  return app.useHere(import("./add.ts"), (part) => part.showAddPage(app, document, turnToNewPage));
}

export function pageStrip(room: Classroom): Piece {
  const { app, document } = room;
  const say = app.words.teach.pages;
  const first = Math.max(document.index - NEIGHBOURS, 0);
  const tiles = document.games.slice(first, document.index + NEIGHBOURS + 1).map((page, offset) => {
    const index = first + offset;
    const isCurrent = index === document.index;
    return html`<button type="button" class="tile" aria-label=${say.numbered(index + 1)} aria-current=${isCurrent}
      ${ref(isCurrent ? bringIntoView : undefined)} @click=${() => room.turnTo(index)}
      >${pagePicture(app, page)}<span class="folio">${index + 1}</span></button>`;
  });
  const add = button(say.add, () => addPage(room), { icon: SYMBOLS.add });
  return html`<div class="strip"><div role="group" aria-label=${say.title}>${tiles}</div>${add}</div>`;
}
