// "Teach from here": the position on the board becomes a page of the teacher's set.

import { html } from "lit-html";
import { loadExercises } from "../../api/exercise.ts";
import { adopt, type ReadonlyGame } from "../../api/game.ts";
import { button, row } from "../../ui/controls.ts";
import type { GameDocument } from "../library/document.ts";
import { emptyBoard } from "../library/index.ts";
import { addPages } from "../sets/adding.ts";
import { readPages } from "../sets/file.ts";
import type { App } from "../shell/app.ts";

function addTo(app: App, set: GameDocument, pages: ReadonlyGame[]): void {
  app.showDialog(undefined);
  if (addPages(app, set, pages)) {
    app.open(set);
  }
}

function askWhere(app: App, set: GameDocument, pages: ReadonlyGame[]): void {
  app.showDialog({
    title: () => app.words.records.review.teach,
    content() {
      const say = app.words.teach.pages;
      return html`<p>${say.wasHandedOut(set.name || app.words.sets.untitled)}</p>
        ${row([
          button(say.startNewSet, () => addTo(app, emptyBoard("teach"), pages), {
            isPrimary: true,
          }),
          button(say.addToIt, () => addTo(app, set, pages)),
        ])}`;
    },
  });
}

/** A problem goes with all its answers. Of a game, only the position on the board does. */
export function teachFromHere(app: App): Promise<void> {
  const { core, game } = app.board;
  const position = core.answering() === "none" ? [adopt(core.snapshot())] : undefined;
  return app.useHere(Promise.all([app.library.get("teach"), loadExercises()]), ([set]) => {
    const pages = position ?? readPages([game]);
    return set.setId ? askWhere(app, set, pages) : addTo(app, set, pages);
  });
}
