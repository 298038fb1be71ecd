import { html } from "lit-html";
import { LANGUAGES } from "../../messages/app.ts";
import { button, checkbox, labelledChoice, type Piece, when } from "../../ui/controls.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { THEMES } from "../library/preferences.ts";
import {
  downloadButton,
  embedButton,
  myGamesButton,
  networkButton,
  newGameButton,
  openButton,
  shareButton,
} from "./actions.ts";
import type { App } from "./app.ts";

const ACTIONS = [
  newGameButton,
  myGamesButton,
  openButton,
  downloadButton,
  shareButton,
  embedButton,
];

/** iOS only previews a downloaded page, and runs no script in it. An iPad calls itself a Mac. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** It is in the header, and in the menu where the header has no room. */
export function languageButton(app: App): Piece {
  const next = LANGUAGES[(LANGUAGES.indexOf(app.language) + 1) % LANGUAGES.length] as string;
  const ownName = new Intl.DisplayNames(next, { type: "language" }).of(next);
  return html`<button type="button" class="language" lang=${next} @click=${() => app.prefer({ language: next })}>${ownName}</button>`;
}

export function menu(app: App): Dialog {
  return {
    title: () => app.messages.menu,
    content() {
      const { messages: say, preferences } = app;
      const themes = THEMES.map((theme) =>
        button(say.themes[theme], () => app.prefer({ theme }), {
          isPressed: preferences.theme === theme,
        }),
      );
      return html`<div class="pairs">${ACTIONS.map((action) => action(app))}</div>
        ${languageButton(app)}
        ${labelledChoice(say.theme, themes)}
        ${checkbox(say.sound, preferences.sound, () => app.prefer({ sound: !preferences.sound }))}
        ${networkButton(app)}
        ${when(import.meta.env.MODE === "site" && !isIos(), () => html`<a class="quiet" href="tengen-offline.html" download>${say.offlineCopy}</a>`)}`;
    },
  };
}
