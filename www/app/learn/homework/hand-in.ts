// The dialog that turns a pupil's name and results into a link and a code.

import { html } from "lit-html";
import { randomNumber } from "../../../api/random.ts";
import { onText, type Piece } from "../../../ui/controls.ts";
import { handInFragment, LONGEST_NAME, tidyName } from "../../sets/hand-in.ts";
import { baseAddress } from "../../share/links.ts";
import { SharedLink } from "../../share/shared-link.ts";
import type { App } from "../../shell/app.ts";
import type { Homework } from "./homework.ts";

function linkFor(app: App, homework: Homework): SharedLink {
  const { setId, handedIn: attempts, progress } = homework;
  const { id = randomNumber(), serial: before = 0 } = progress.pupil ?? {};
  const serial = before + 1;
  homework.save({ pupil: { id, serial } });
  const fragment = handInFragment({ setId, attempts, pupil: id, serial, name: progress.name });
  return new SharedLink(app, baseAddress() + fragment);
}

function showCode(app: App, homework: Homework): void {
  const link = linkFor(app, homework);
  app.showDialog({
    title: () => app.words.sets.handIn.ready(tidyName(homework.progress.name)),
    content() {
      const say = app.words.sets.handIn;
      return html`<p>${say.howToSend}</p>${link.code()}${link.field()}<p class="quiet">${say.notForExams}</p>`;
    },
  });
}

export function showHandIn(app: App, homework: Homework): void {
  const { name } = homework.progress;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (tidyName(homework.progress.name)) {
      showCode(app, homework);
    }
  };
  const content = (): Piece => {
    const say = app.words.sets;
    return html`<p>${say.tally(homework.tally())}</p>
      <form class="stack" @submit=${submit}>
        <label class="field"><span>${say.handIn.name}</span>
          <input required autofocus pattern=".*\\S.*" maxlength=${LONGEST_NAME} autocomplete="name" value=${name}
            @input=${onText((typed) => homework.save({ name: typed }))}>
        </label>
        <button class="primary">${say.handIn.make}</button>
      </form>
      <p class="quiet">${say.handIn.notForExams}</p>`;
  };
  app.showDialog({ title: () => app.words.sets.handIn.title, content });
}
