// The dialog that turns a pupil's name and results into a link and a code.

import { html } from "lit-html";
import { randomNumber } from "../../../api/random.ts";
import type { Piece } from "../../../ui/controls.ts";
import { handInFragment, tidyName } from "../../sets/hand-in.ts";
import { baseAddress } from "../../share/links.ts";
import { SharedLink } from "../../share/shared-link.ts";
import type { App } from "../../shell/app.ts";
import { nameForm } from "../../widgets/name-form.ts";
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
      return html`<p>${say.howToSend}</p>${link.code()}${link.field()}`;
    },
  });
}

export function showHandIn(app: App, homework: Homework): void {
  const take = (name: string): void => {
    homework.save({ name });
    showCode(app, homework);
  };
  const content = (): Piece => {
    const { tally, handIn: say } = app.words.sets;
    const value = homework.progress.name;
    return html`<p>${tally(homework.tally())}</p>
      ${nameForm({ label: say.name, action: say.make, value, isMain: true, take })}
      <p class="quiet">${say.notForExams}</p>`;
  };
  app.showDialog({ title: () => app.words.sets.handIn.title, content });
}
