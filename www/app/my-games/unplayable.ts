// A collection keeps the games that Tengen cannot show, but such a game does not open alone.

import type { ReadonlyGame } from "../../api/game.ts";
import type { App } from "../shell/app.ts";

/** If it is such a game, says why it cannot be handed on. */
export function refuseIfUnplayable(app: App, game: ReadonlyGame): boolean {
  const warning = game.warnings.find(({ code }) => code === "unplayable");
  if (warning) {
    app.showDialog(undefined);
    app.notices.tell("open", () => app.words.records.warning.unplayable(warning.detail));
  }
  return warning !== undefined;
}
