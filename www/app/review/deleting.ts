// Deleting a move takes all that follows it. Undo lasts only until a reload, and the bin longer.

import { putCopyInBin } from "../library/bin.ts";
import type { GameDocument } from "../library/document.ts";
import type { App } from "../shell/app.ts";

/** Notices on this topic go when another game opens. */
const NOTICE = "open";

/** The notice goes with the next change to the record, which may be the Undo. */
function tellOfCopy(app: App, document: GameDocument): void {
  const { revision } = document;
  app.notices.tell(NOTICE, () => app.words.records.review.removed);
  const stopWatching = document.game.subscribe(() => {
    if (document.revision !== revision) {
      app.notices.dismiss(NOTICE);
      stopWatching();
    }
  });
}

export function deleteMove(app: App, document: GameDocument): void {
  const { isOnMainLine, isAtGameEnd } = app.board.view.place;
  const losesMore = isOnMainLine && (!isAtGameEnd || document.game.info.result);
  const keepsCopy = losesMore && !app.library.trouble;
  if (keepsCopy) {
    putCopyInBin(app.library, document).catch(() => app.notices.dismiss(NOTICE));
  }
  app.board.edit((core) => core.deleteNode());
  if (keepsCopy) {
    tellOfCopy(app, document);
  }
}
