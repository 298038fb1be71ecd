// A collection keeps the games that Tengen cannot show, but such a game does not open alone.

import type { Game } from "../../api/game.ts";
import type { App } from "../app.ts";
import { recordMessages } from "./messages.ts";

/** If it is such a game, says why it cannot be handed on. */
export function refuseIfUnplayable(app: App, game: Game): boolean {
  const warning = game.warnings.find(({ code }) => code === "unplayable");
  if (warning) {
    app.showDialog(undefined);
    app.notices.tell("open", () => recordMessages(app).warning.unplayable(warning.detail));
  }
  return warning !== undefined;
}
