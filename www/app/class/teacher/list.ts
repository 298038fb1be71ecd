// The classes that are taught from this device, and the making of a new one.

import { html } from "lit-html";
import { request } from "../../../element/host.ts";
import { button, type Piece, when } from "../../../ui/controls.ts";
import { TAUGHT_CLASS } from "../../library/progress/classes.ts";
import { serverOfSite } from "../../live/server.ts";
import { worksOnlyHere } from "../../share/links.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { nameForm } from "../../widgets/name-form.ts";
import { faultOf } from "../line.ts";
import { tellRefusal } from "./teacher.ts";

/** Where the program serves unless it is told otherwise, or finds the port taken. */
const USUAL_HOST = "127.0.0.1:4173";

/** A browser keeps its keys by address, so at another one a teacher finds no class. */
function otherAddressNote(app: App): Piece {
  const isUnusual = worksOnlyHere(location.href) && location.host !== USUAL_HOST;
  const note = app.words.classes.list.otherAddress(location.host, USUAL_HOST);
  return when(isUnusual, () => html`<p class="quiet">${note}</p>`);
}

/** The list's address leads to the class that is open, so Back must skip it. */
function enterClass(room: string): void {
  location.replace(`#class/${room}/pupils`);
}

async function makeClass(app: App, name: string): Promise<void> {
  const body = { name, utcOffset: -new Date().getTimezoneOffset() };
  try {
    const { room, secret } = await request<{ room: string; secret: string }>(
      serverOfSite() ?? "",
      "classes",
      body,
    );
    app.library.progress.write(TAUGHT_CLASS, room, { name, secret, isHelper: false });
    void app.library.askToKeep();
    enterClass(room);
  } catch (thrown) {
    tellRefusal(app, faultOf(thrown));
  }
}

export function listScreen(app: App, lacksKey: boolean): Screen {
  return {
    name: "teach",
    page() {
      const say = app.words.classes.list;
      const classes = app.library.progress.all(TAUGHT_CLASS);
      const open = ([room, { name }]: (typeof classes)[number]): Piece =>
        button(name, () => enterClass(room), { isPrimary: classes.length === 1 });
      return html`<div class="stack lone">
        ${when(lacksKey, () => html`<p class="caution" role="alert">${say.noKey}</p>`)}
        <h2>${classes.length > 0 ? say.yours : say.first}</h2>
        ${classes.length > 0 ? classes.map(open) : html`<p>${say.about}</p>`}
        ${nameForm({ label: say.name, action: say.make, isMain: classes.length === 0, take: (name) => makeClass(app, name) })}
        <p class="quiet">${say.privacy}</p>
        ${when(classes.length === 0, () => otherAddressNote(app))}
      </div>`;
    },
  };
}
