// The page: header, notices, the board and the dialog.

import { html, nothing, type TemplateResult } from "lit-html";
import { button, icon, type Piece } from "../element/panel/controls.ts";
import type { App } from "./app.ts";
import { menu } from "./menu.ts";
import { PLACE_NAMES } from "./place.ts";

const CLOSE_ICON = icon("m6 6 12 12M18 6 6 18");

function header(app: App): TemplateResult {
  const say = app.messages;
  const other = app.language === "zh" ? "en" : "zh";
  const links = PLACE_NAMES.map(
    (name) =>
      html`<a href="#${name}" aria-current=${app.place?.name === name ? "page" : nothing}>${say.places[name]}</a>`,
  );
  return html`<header>
    <h1><span class="stone black"></span><span class="name">${say.name}</span></h1>
    <nav aria-label=${say.navigation}>${links}</nav>
    <button type="button" lang=${other} @click=${() => app.prefer({ language: other })}>${say.otherLanguage}</button>
    ${button(say.menu, () => app.showDialog(menu(app)), { icon: icon("M4 7h16M4 12h16M4 17h16") })}
  </header>`;
}

function notices(app: App): Piece[] {
  return [...app.notices].map(
    ([topic, sentence]) => html`<div class="notice" role="alert">
      <p>${sentence()}</p>${button(app.messages.close, () => app.dismiss(topic), { icon: CLOSE_ICON })}
    </div>`,
  );
}

function dialog(app: App): TemplateResult {
  const close = (): void => app.showDialog(app.dialog?.before);
  const onClick = (event: Event): unknown => event.target === event.currentTarget && close();
  const onClose = (event: Event): unknown => (event.target as HTMLDialogElement).open || close();
  return html`<dialog aria-labelledby="dialog-title" @close=${onClose} @mousedown=${onClick}>
    ${
      app.dialog &&
      html`<div class="sheet">
        <div class="labelled">
          <h2 id="dialog-title">${app.dialog.title()}</h2>
          ${button(app.messages.close, close, { icon: CLOSE_ICON })}
        </div>
        ${app.dialog.content()}
      </div>`
    }
  </dialog>`;
}

export function screen(app: App): TemplateResult {
  const page = app.place?.page?.();
  return html`${header(app)}
    <main>
      <div class="notices">${notices(app)}</div>
      ${page}
      <div class="table" ?hidden=${page !== undefined}>${app.element}</div>
    </main>
    ${dialog(app)}`;
}
