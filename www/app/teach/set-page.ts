// What the screens and dialogs round a set share.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { commit } from "../../api/game.ts";
import { onText, type Piece } from "../../ui/controls.ts";
import type { GameDocument } from "../library/document.ts";
import { goToFace } from "../sets/pages.ts";
import type { App } from "../shell/app.ts";
import { tool } from "../widgets/foot-bar.ts";

const LONGEST_TITLE = 100;

export function editPage(app: App, set: GameDocument, index: number): void {
  set.index = index;
  commit(set.game, goToFace);
  app.go("teach");
}

export function titleField(app: App, set: GameDocument): Piece {
  const rename = onText((title) => {
    Object.assign(set, { name: title, isDraft: false });
    app.library.save(set);
    app.update();
  });
  return html`<label class="field"><span>${app.words.teach.pages.setTitle}</span>
    <input maxlength=${LONGEST_TITLE} placeholder=${app.words.sets.untitled} .value=${live(set.name)} @input=${rename}>
  </label>`;
}

export function allPagesTool(app: App): Piece {
  return tool(app.words.teach.pages.title, "pages", () => app.go("teach/pages"));
}

export function printTool(app: App): Piece {
  return tool(app.words.teach.print.now, "print", () => print());
}
