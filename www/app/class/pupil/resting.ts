// The screens on which a pupil has only to wait, or to answer one question.

import { html } from "lit-html";
import { button, type Piece } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import type { Desk, Task } from "./desk.ts";
import { goToOtherPupil, setButtons } from "./menu.ts";

type Rest = Exclude<Task["kind"], "following" | "playing" | "solving">;

function startOver(app: App, desk: Desk, label: string): Piece {
  const go = (): void => {
    void desk.line.order({ kind: "leave" });
    desk.forget();
    app.go("join");
  };
  return button(label, go, { isPrimary: desk.line.isClosed });
}

function content(app: App, desk: Desk, rest: Rest): Piece {
  const say = app.words.pupil;
  const { name, pupil } = desk.place;
  switch (rest) {
    case "outside":
      return html`<h2>${desk.line.trouble === "no-room" ? say.classGone : pupil === undefined ? say.notLetIn : say.notInClass}</h2>
        ${startOver(app, desk, say.join.title)}`;
    case "knocking":
      return html`<h2>${say.hello(name)}</h2><p role="status">${say.knocking}</p>${startOver(app, desk, say.join.back)}`;
    case "whose":
      return html`<h2>${say.areYou(name)}</h2>
        ${button(say.yes, () => desk.confirm(), { isPrimary: true })}${button(say.no, () => goToOtherPupil(app, desk))}`;
    case "paused":
      return html`<span class="pause-sign" aria-hidden="true"></span><h2 aria-live="polite">${say.paused}</h2>`;
    case "resting":
      return html`<h2>${say.hello(name)}</h2>
        <p role="status">${desk.isTaught ? say.wait : desk.view || desk.line.isOffline ? say.noLesson : app.words.classes.loading}</p>
        ${setButtons(app, desk)}`;
  }
}

export function restingScreen(app: App, desk: Desk, rest: Rest): Screen {
  return {
    name: "learn",
    page: () => html`<div class="stack lone desk at-rest">${content(app, desk, rest)}</div>`,
  };
}
