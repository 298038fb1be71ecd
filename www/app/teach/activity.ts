import { html } from "lit-html";
import type { Game } from "../../api/game.ts";
import { button, icon, type Piece } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import { presentButton } from "./presentation.ts";

/** What the teacher is doing with the position: editing it, watching a search, making a problem. */
export interface Activity {
  /** The board's mode, where it is not `edit`. */
  mode?: string;
  /** Stands on the board in place of the teacher's record, and is disposed of afterwards. */
  copy?: Game;
  slots(): Piece;
  /** Takes a clicker's step, which may be infinite. Without it, the moves are stepped. */
  step?(steps: number): void;
  /** Called once the board is the activity's. */
  begin?(): void;
  stop?(): void;
}

/** What an activity may ask of the place. */
export interface Classroom {
  app: App;
  /** With none, it goes back to editing. */
  start(activity?: Activity): void;
}

export const CLOSE_ICON = icon("m6 6 12 12M18 6 6 18");

/** An activity's name, with the way out of it. */
export function heading(room: Classroom, title: string): Piece {
  const close = button(room.app.messages.close, () => room.start(), { icon: CLOSE_ICON });
  return html`<div class="activity"><h2>${title}</h2>${presentButton(room.app)}${close}</div>`;
}
