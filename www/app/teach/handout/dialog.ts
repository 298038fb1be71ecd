// "Hand out": a link, a picture or a place on the worksheet.

import "./handout.css";
import { html } from "lit-html";
import { change, coreOf } from "../../../api/game.ts";
import { button, choice, type Piece } from "../../../element/panel/controls.ts";
import type { App } from "../../app.ts";
import { answerState } from "../excerpt.ts";
import { teachMessages } from "../messages.ts";
import { worksheetPart } from "../worksheet/adding.ts";
import { linkPart } from "./links.ts";
import { picturePart } from "./picture.ts";

const PARTS = { link: linkPart, picture: picturePart, worksheet: worksheetPart };
type Way = keyof typeof PARTS;

/** A teacher who fills a worksheet comes back to the same part again and again. */
let chosen: Way = "link";

export function showHandOut(app: App, wantsProblem: boolean): void {
  const open = app.place?.document;
  if (!open) {
    return;
  }
  // The class can see the board behind the dialog, and the picture starts from it.
  if (wantsProblem || answerState(coreOf(open.game)) === "marked") {
    change(open.game, (core) => core.returnToSetup());
  }
  let part = PARTS[chosen](app, open, wantsProblem);
  const option = (way: Way): Piece => {
    const choose = (): void => {
      chosen = way;
      part = PARTS[way](app, open, wantsProblem);
      app.update();
    };
    return button(teachMessages(app).handOut.ways[way], choose, { isPressed: way === chosen });
  };
  const title = (): string => teachMessages(app).handOut.title;
  app.showDialog({
    title,
    content: () =>
      html`<div class="ways">${choice(title(), (Object.keys(PARTS) as Way[]).map(option))}</div>${part()}`,
  });
}
