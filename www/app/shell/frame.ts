// The page: header, notices, the board and the dialog.

import { html, nothing, type TemplateResult } from "lit-html";
import { button, CLOSE_ICON, icon, type Piece, when } from "../../ui/controls.ts";
import { dialogFrame } from "../../ui/dialog.ts";
import { languageButton, showUnsaved } from "./actions.ts";
import type { App } from "./app.ts";
import { SCREEN_NAMES, type Screen } from "./screen.ts";

const UNSAVED = "unsaved";

function header(app: App, screen: Screen | undefined): TemplateResult {
  const say = app.messages;
  const links = SCREEN_NAMES.map(
    (name) =>
      html`<a href="#${name}" aria-current=${screen?.name === name ? "page" : nothing}>${say.screens[name]}</a>`,
  );
  const ways = html`<nav aria-label=${say.navigation}>${links}</nav>
    ${languageButton(app)}
    ${button(say.menu, () => app.useHere(import("./menu.ts"), (part) => app.showDialog(part.menu(app))), { icon: icon("M4 7h16M4 12h16M4 17h16") })}`;
  return html`<header>
    <h1><span class="stone black"></span><span class="name">${say.name}</span></h1>
    ${screen?.header?.() ?? ways}
  </header>`;
}

function notice(app: App, topic: string, sentence: string, offer: Piece): Piece {
  const close = button(app.messages.close, () => app.notices.dismiss(topic), { icon: CLOSE_ICON });
  return html`<div class="notice" data-topic=${topic} role="alert"><div><p>${sentence}</p>${offer}</div>${close}</div>`;
}

function notices(app: App): Piece[] {
  // The sign of unsaved work says more.
  const shown = [...app.notices.shown].filter(
    ([topic]) => topic !== "storage-silent" || !app.library.trouble,
  );
  return shown.map(([topic, { sentence, offer }]) => {
    const take = (): void => {
      app.notices.dismiss(topic);
      offer?.take();
    };
    return notice(app, topic, sentence(), offer && button(offer.label(), take));
  });
}

/** Once its notice is closed, a small sign stays for as long as any work is unsaved. */
function unsavedSign(app: App): Piece {
  const { trouble } = app.library;
  if (!trouble) {
    return nothing;
  }
  const say = app.messages.unsaved;
  return app.notices.dismissed.has(UNSAVED)
    ? html`<div class="unsaved">${button(say.sign, () => showUnsaved(app))}</div>`
    : notice(
        app,
        UNSAVED,
        say[trouble],
        button(say.download, () => showUnsaved(app)),
      );
}

/** It stands above a page, or first beside the board, and so covers nothing. */
export function noticeBoard(app: App): Piece {
  return when(
    app.notices.shown.size > 0 || app.library.trouble,
    () => html`<div class="notices" slot="top">${notices(app)}${unsavedSign(app)}</div>`,
  );
}

export function frame(app: App, screen: Screen | undefined): TemplateResult {
  const page = screen?.page?.();
  return html`${header(app, screen)}
    <main tabindex="-1">
      ${when(page !== undefined, () => noticeBoard(app))}
      ${page}
      <div ?hidden=${page !== undefined}>${app.element}</div>
    </main>
    ${dialogFrame(app.dialog, app.messages.close, () => app.showDialog(app.dialog?.before))}`;
}
