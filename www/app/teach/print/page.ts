// The set as it is printed: the pages, and then the answers on a sheet of their own.

import "./print.css";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, checkbox, type Piece } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { pageWithBar, tool } from "../../widgets/foot-bar.ts";
import { showHandOut } from "../handout/index.ts";
import { allPagesTool, editPage } from "../set-page.ts";
import { paper } from "./paper.ts";

export function printPage(app: App, set: GameDocument): Screen {
  let hasAnswers = true;
  const toggleAnswers = (): void => {
    hasAnswers = !hasAnswers;
    app.update();
  };
  const page = (): Piece => {
    const say = app.words.teach;
    const sheets = html`<div class="set-page printing unprinted">
        ${checkbox(say.print.withAnswers, hasAnswers, toggleAnswers)}
        ${button(say.print.now, () => print(), { isPrimary: true })}
      </div>
      ${guard([set, set.revision, hasAnswers, app.language], () => paper(app, set, hasAnswers))}`;
    const handOut = (): unknown => showHandOut(app, set, (index) => editPage(app, set, index));
    return pageWithBar(sheets, [allPagesTool(app), tool(say.handOut.title, "send", handOut)]);
  };
  return { name: "teach", document: set, enter: () => scrollTo(0, 0), page };
}
