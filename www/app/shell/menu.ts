import { html } from "lit-html";
import { button, checkbox, labelledChoice, when } from "../../ui/controls.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { THEMES } from "../library/preferences.ts";
import { shareLiveButton } from "../share/live/button.ts";
import { languageButton, newGameButton, shareButton } from "./actions.ts";
import type { App } from "./app.ts";
import {
  downloadButton,
  embedButton,
  myGamesButton,
  networkButton,
  openButton,
} from "./more-actions.ts";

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
        ${shareLiveButton(app)}${languageButton(app)}
        ${labelledChoice(say.theme, themes)}
        ${checkbox(say.sound, preferences.sound, () => app.prefer({ sound: !preferences.sound }))}
        ${networkButton(app)}
        ${when(import.meta.env.MODE === "site" && !isIos(), () => html`<a class="quiet" href="tengen-offline.html" download>${say.offlineCopy}</a>`)}`;
    },
  };
}
