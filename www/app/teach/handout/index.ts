// The dialogs that hand out a set or a picture. They load on demand.

import { commit } from "../../../api/game.ts";
import type { GameDocument } from "../../library/document.ts";
import { isProblem } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";

/** The class can see the board behind a dialog. */
function hideAnswer({ game }: GameDocument): void {
  if (isProblem(game)) {
    commit(game, (core) => core.seek(0));
  }
}

/** `edit` goes to a page that needs a look. */
export function showHandOut(
  app: App,
  set: GameDocument,
  edit: (index: number) => void,
): Promise<void> {
  hideAnswer(set);
  return app.useHere(import("./dialog.ts"), (part) =>
    app.showDialog(new part.HandOut(app, set, edit)),
  );
}

export function showPicture(app: App, set: GameDocument): Promise<void> {
  hideAnswer(set);
  return app.useHere(import("./picture.ts"), (part) =>
    app.showDialog(part.pictureDialog(app, set)),
  );
}
