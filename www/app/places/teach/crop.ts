import { change, coreOf, type Game } from "../../../api/game.ts";
import { checkbox, type Piece, when } from "../../../ui/controls.ts";
import type { App } from "../../app.ts";
import { canBeCropped, isCropped, setCrop } from "../../sets/pages.ts";
import { teachMessages } from "./messages.ts";

/** The crop is kept in the page, so handouts follow it. It is offered where it changes something. */
export function cropSwitch(app: App, page: Game): Piece {
  const core = coreOf(page);
  const toggle = (): void => {
    change(page, () => setCrop(core, isCropped(core) ? undefined : "auto"));
    // The board may be showing a copy, and then does not hear of it.
    app.update();
  };
  return when(isCropped(core) || canBeCropped(core), () =>
    checkbox(teachMessages(app).crop, isCropped(core), toggle),
  );
}
