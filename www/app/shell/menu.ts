import { html } from "lit-html";
import { button, checkbox, labelledChoice, type Piece, when } from "../../ui/controls.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { THEMES } from "../library/preferences.ts";
import { shareLiveButton } from "../share/live/button.ts";
import { languageButton, newGameButton, shareButton } from "./actions.ts";
import type { App } from "./app.ts";
import { isIos, placeOnIos } from "./ios/device.ts";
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

/** iOS only previews a downloaded page. There, the way to keep Tengen is the Home Screen. */
function wayToKeep(app: App): Piece {
  if (!isIos()) {
    return html`<a class="button" href="tengen-offline.html" download>${app.words.share.offlineCopy}</a>`;
  }
  const show = (): Promise<void> =>
    app.useHere(import("./ios/moving.ts"), (part) => part.showMoving(app));
  return button(app.words.ios[placeOnIos()].offer, show);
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
        ${shareLiveButton(app)}
        <div class="stack divided">
          ${labelledChoice(say.theme, themes)}
          <div class="labelled">
            ${checkbox(say.sound, preferences.sound, () => app.prefer({ sound: !preferences.sound }))}
            ${languageButton(app)}
          </div>
        </div>
        <div class="stack divided">
          ${networkButton(app)}${when(import.meta.env.MODE === "site", () => wayToKeep(app))}
        </div>`;
    },
  };
}
