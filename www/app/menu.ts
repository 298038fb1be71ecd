import { html } from "lit-html";
import { button, checkbox, choice, when } from "../element/panel/controls.ts";
import {
  downloadButton,
  embedButton,
  newGameButton,
  openButton,
  recentButton,
  shareButton,
} from "./actions.ts";
import type { App } from "./app.ts";
import type { Dialog } from "./place.ts";
import { THEMES } from "./storage/preferences.ts";

const ACTIONS = [newGameButton, recentButton, openButton, downloadButton, shareButton, embedButton];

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
        <div class="labelled"><span aria-hidden="true">${say.theme}</span>${choice(say.theme, themes)}</div>
        ${checkbox(say.sound, preferences.sound, () => app.prefer({ sound: !preferences.sound }))}
        ${when(import.meta.env.MODE === "site", () => html`<a class="quiet" href="tengen-offline.html" download>${say.offlineCopy}</a>`)}`;
    },
  };
}
