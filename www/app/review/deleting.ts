// Deleting a move takes all that follows it. Undo lasts only until a reload, and the bin longer.

import { deleteGame } from "../library/bin.ts";
import type { GameDocument } from "../library/document.ts";
import { documentOf } from "../library/games.ts";
import type { App } from "../shell/app.ts";

/** Notices on this topic go when another game opens. */
const NOTICE = "open";

async function putCopyInBin({ library }: App, document: GameDocument): Promise<void> {
  const copy = documentOf(document.toSgf(), document.screen);
  Object.assign(copy, { name: document.name, opponent: document.opponent });
  const adding = library.games.add(copy);
  const entry = library.games.entry(copy.id);
  if (entry) {
    deleteGame(library, entry);
  }
  await adding;
  copy.dispose();
}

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
    void putCopyInBin(app, document);
  }
  app.board.edit((core) => core.deleteNode());
  if (keepsCopy) {
    tellOfCopy(app, document);
  }
}
