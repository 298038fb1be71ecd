// What Play puts in and under the board's bar, whoever the opponent is.

import { html } from "lit-html";
import { type ButtonOptions, checkbox, icon, type Piece, when } from "../../ui/controls.ts";
import { newGameButton, shareButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";

const SHARE_SYMBOL = icon("M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3");
const NEW_GAME_SYMBOL = icon("M12 5v14M5 12h14");

export function coachSwitch(app: App): Piece {
  const { coach } = app.preferences;
  return checkbox(app.messages.coach, coach, () => app.prefer({ coach: !coach }));
}

export function playSlots(
  app: App,
  { isOver, mayShare }: { isOver: boolean; mayShare: boolean },
): Piece {
  const toggleSound = (): void => app.prefer({ sound: !app.preferences.sound });
  // Once the game is over, these are what is left to do.
  const look = (symbol: Piece): ButtonOptions => (isOver ? { symbol } : {});
  return html`<span slot=${isOver ? "bar" : "actions"} class=${isOver ? "in-bar" : "actions"}>
      ${when(mayShare, () => shareButton(app, look(SHARE_SYMBOL)))}
      ${newGameButton(app, look(NEW_GAME_SYMBOL))}
    </span>
    <div slot="switches">${checkbox(app.messages.sound, app.preferences.sound, toggleSound)}</div>`;
}
