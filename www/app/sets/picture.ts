// A page as a small picture, with its marks and its crop.

import "./sets.css";
import { html, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { coreOf, type Game } from "../../api/game.ts";
import { figureOf } from "../../figure/figure.ts";
import { WOOD } from "../../figure/looks.ts";
import { figureSvg } from "../../figure/svg.ts";
import type { App } from "../app.ts";
import { useOnce } from "../use-once.ts";
import { copyOf, goToFace } from "./pages.ts";

const drawn = new WeakMap<Game, { revision: number; svg: string }>();

function draw(app: App, page: Game): string {
  return useOnce(copyOf(page), (copy) => {
    goToFace(coreOf(copy));
    const options = { numberedMoves: 0, hasCoordinates: false, crop: "" };
    return figureSvg(figureOf(coreOf(copy), options, app.board.messages), WOOD, "");
  });
}

export function pagePicture(app: App, page: Game): TemplateResult {
  const revision = coreOf(page).revision();
  const known = drawn.get(page);
  const svg = known?.revision === revision ? known.svg : draw(app, page);
  drawn.set(page, { revision, svg });
  return html`<span class="page-picture" aria-hidden="true">${unsafeHTML(svg)}</span>`;
}
