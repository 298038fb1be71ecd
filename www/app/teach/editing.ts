// Teach at rest: the board's own tools, and the ways on from them.

import { html } from "lit-html";
import { button, checkbox, type Piece, row, when } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import { commentField } from "../review/comment.ts";
import type { Activity, Classroom } from "./activity.ts";
import { cropSwitch } from "./crop.ts";
import { handOutButton } from "./handout/button.ts";
import { teachMessages } from "./messages.ts";
import { newPositionButton } from "./new-position.ts";
import { isPresenting, presentButton } from "./presentation.ts";
import { makingProblem } from "./problem.ts";
import { Demonstration } from "./search/demonstration.ts";

/** A longer caption in the largest type would push the buttons off the screen. */
const SHORT_CAPTION = 80;

function caption(text: string): Piece {
  return html`<p class="shown-caption ${text.length > SHORT_CAPTION ? "long" : ""}">${text}</p>`;
}

function numberSwitch(app: App): Piece {
  const isOn = app.preferences.numbers !== "none";
  return checkbox(teachMessages(app).numberMoves, isOn, () =>
    app.prefer({ numbers: isOn ? "none" : "all" }),
  );
}

function slots(room: Classroom): Piece {
  const { app } = room;
  const say = teachMessages(app);
  const { comment } = app.board.shown;
  const isPreparing = !isPresenting() || app.board.isSettingUp;
  const top = html`<div slot="top" class="stack">
    ${row([newPositionButton(app), presentButton(app), handOutButton(app)])}
    ${when(isPresenting() && comment, () => caption(comment))}
  </div>`;
  if (app.board.ending.trial) {
    return undefined;
  }
  return html`${top}
    <div slot="controls" class="stack divided">
      ${row([
        button(say.search.title, () => room.start(new Demonstration(room))),
        when(isPreparing, () => button(say.problem.title, () => room.start(makingProblem(room)))),
      ])}
      ${isPresenting() ? html`<p class="quiet">${say.clicker}</p>` : commentField(app, say.caption)}
      ${cropSwitch(app, app.board.shown)}
    </div>
    <div slot="switches">${numberSwitch(app)}</div>`;
}

export function editing(room: Classroom): Activity {
  return { slots: () => slots(room) };
}
