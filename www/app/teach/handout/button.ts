import { commit } from "../../../api/game.ts";
import { button, type Piece } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import { isProblem } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";
import type { Classroom } from "../activity.ts";

/** `edit` goes to a page that needs a look. */
export function showHandOut(
  app: App,
  set: GameDocument,
  edit: (index: number) => void,
): Promise<void> {
  // The class can see the board behind the dialog.
  if (isProblem(set.game)) {
    commit(set.game, (core) => core.seek(0));
  }
  return app.useHere(import("./dialog.ts"), (part) => part.showHandOutDialog(app, set, edit));
}

export function handOutButton(room: Classroom): Piece {
  const show = (): Promise<void> =>
    showHandOut(room.app, room.document, (index) => room.turnTo(index));
  return button(room.app.words.teach.handOut.title, show);
}
