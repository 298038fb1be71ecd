import { commit, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { checkbox, type Piece, when } from "../../ui/controls.ts";
import type { App } from "../shell/app.ts";

/** The crop is kept in the page, so handouts follow it. It is offered where it changes something. */
export function cropSwitch(app: App, page: ReadonlyGame): Piece {
  const core = coreOf(page);
  const toggle = (): void => {
    commit(page, (edited) => edited.setCropped(!core.isCropped()));
    // The board may be showing a copy, and then does not hear of it.
    app.update();
  };
  return when(core.isCropped() || core.canBeCropped(), () =>
    checkbox(app.words.teach.crop, core.isCropped(), toggle),
  );
}
