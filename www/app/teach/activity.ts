import { html } from "lit-html";
import type { ReadonlyGame } from "../../api/game.ts";
import type { Controller, EditController } from "../../element/host.ts";
import { button, CLOSE_ICON, type Piece } from "../../ui/controls.ts";
import type { GameDocument } from "../library/document.ts";
import type { App } from "../shell/app.ts";

/** What the teacher is doing with the page: editing it, showing a problem, watching a search. */
export interface Activity {
  /** Takes the board over, with a game that is disposed of afterwards. */
  takeover?: { controller: Controller; copy: ReadonlyGame };
  /** Whether it is simply the page, which is shown otherwise when presenting begins or ends. */
  isAtRest?: boolean;
  slots(): Piece;
  /** Takes a clicker's step, which may be infinite. */
  step?(steps: number): void;
}

/** What an activity may ask of the screen. */
export interface Classroom {
  app: App;
  /** The set. */
  document: GameDocument;
  editor: EditController;
  /** With none, it goes back to the page at rest. */
  start(activity?: Activity): void;
  /** Does nothing if there is no such page. */
  turnTo(index: number): void;
  readonly present: (isOn: boolean) => void;
}

/** An activity's name, with the way out of it. */
export function heading(app: App, title: string, leave: () => void): Piece {
  const close = button(app.messages.close, leave, { icon: CLOSE_ICON });
  return html`<div class="activity"><h2>${title}</h2>${close}</div>`;
}
