// A page as a small picture, with its marks and its crop.

import "./sets.css";
import { html, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import { figureOf } from "../../figure/figure.ts";
import { WOOD } from "../../figure/looks.ts";
import { figureSvg } from "../../figure/svg.ts";
import type { App } from "../shell/app.ts";
import { goToFace, withCopyOf } from "./pages.ts";

const drawn = new WeakMap<ReadonlyGame, { revision: number; svg: string }>();

function draw(app: App, page: ReadonlyGame): string {
  return withCopyOf(page, (copy) => {
    goToFace(copy);
    const options = { numberedMoves: 0, hasCoordinates: false, crop: "" };
    return figureSvg(figureOf(copy, options, app.board.messages), WOOD, "");
  });
}

export function pagePicture(app: App, page: ReadonlyGame): TemplateResult {
  const revision = coreOf(page).revision();
  const known = drawn.get(page);
  const svg = known?.revision === revision ? known.svg : draw(app, page);
  drawn.set(page, { revision, svg });
  return html`<span class="page-picture" aria-hidden="true">${unsafeHTML(svg)}</span>`;
}
