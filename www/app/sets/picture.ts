// A page as a small picture, with its marks and its crop.

import "./sets.css";
import { html, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { ReadonlyGame } from "../../api/game.ts";
import { figureOf } from "../../figure/figure.ts";
import { WOOD } from "../../figure/looks.ts";
import { figureSvg } from "../../figure/svg.ts";
import { perRevision } from "../library/per-revision.ts";
import type { App } from "../shell/app.ts";
import { goToFace, withCopyOf } from "./pages.ts";

let drawn: ((page: ReadonlyGame) => string) | undefined;

function draw(app: App, page: ReadonlyGame): string {
  return withCopyOf(page, (copy) => {
    goToFace(copy);
    const options = { numberedMoves: 0, hasCoordinates: false, crop: "" };
    return figureSvg(figureOf(copy, options, app.board.messages), WOOD, "");
  });
}

export function pagePicture(app: App, page: ReadonlyGame): TemplateResult {
  drawn ??= perRevision((each) => draw(app, each));
  return html`<span class="page-picture" aria-hidden="true">${unsafeHTML(drawn(page))}</span>`;
}
