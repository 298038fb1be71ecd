// What stands in place of a game or a board whose address has led nowhere.

import "./live.css";
import { html } from "lit-html";
import { delay, isWorthRetrying } from "../../element/host.ts";
import { liveWords } from "../../messages/live.ts";
import { button, row, when } from "../../ui/controls.ts";
import type { App } from "../shell/app.ts";
import type { Screen } from "../shell/screen.ts";

const RETRY_MILLISECONDS = 3000;

/** The address stays, so that trying again is all that it takes. */
export function faultScreen(app: App, code: string, ownWords?: () => string | undefined): Screen {
  const isPassing = isWorthRetrying(code);
  return {
    name: "play",
    enter(signal) {
      if (isPassing) {
        void delay(RETRY_MILLISECONDS).then(() => signal.aborted || app.refresh());
      }
    },
    page() {
      const sentence =
        ownWords?.() ??
        (code === "no-server" ? app.words.friend.cannotOpen : liveWords(app.language).fault(code));
      const again = button(app.board.messages.button.tryAgain, () => app.refresh(), {
        isPrimary: true,
      });
      const leave = button(app.words.friend.toBoard, () => app.go("play"), {
        isPrimary: !isPassing,
      });
      return html`<div class="stack no-game"><p role="alert">${sentence}</p>
        ${row([when(isPassing, () => again), leave])}
      </div>`;
    },
  };
}
