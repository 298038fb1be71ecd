// The set as it is printed: the pages, and then the answers on a sheet of their own.

import "./print.css";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, checkbox, type Piece, row } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { paper } from "./paper.ts";

export function printPage(app: App, set: GameDocument): Screen {
  let hasAnswers = true;
  const toggleAnswers = (): void => {
    hasAnswers = !hasAnswers;
    app.update();
  };
  const page = (): Piece => {
    const say = app.words.teach;
    return html`<div class="set-page stack unprinted">
        ${row([
          button(say.print.now, () => print(), { isPrimary: true }),
          button(say.pages.title, () => app.go("teach/pages")),
        ])}
        ${checkbox(say.print.withAnswers, hasAnswers, toggleAnswers)}
      </div>
      ${guard([set, set.revision, hasAnswers, app.language], () => paper(app, set, hasAnswers))}`;
  };
  return { name: "teach", document: set, page };
}
