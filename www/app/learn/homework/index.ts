// Solving a set that came by link or in a file.

import { html } from "lit-html";
import { loadJudge } from "../../../element/host.ts";
import { type Piece, when } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import { fileNotes } from "../../my-games/notes.ts";
import type { ScreenOpener } from "../../shell/screen.ts";
import { goingTo } from "../run.ts";
import { showHandIn } from "./hand-in.ts";
import { Homework } from "./homework.ts";
import { showOverview } from "./overview.ts";
import { Solving } from "./solving.ts";

class OwnSet extends Solving {
  get document(): GameDocument {
    return this.homework.set;
  }

  protected override bar(): ReturnType<Solving["bar"]> {
    const showList = (): void => showOverview(this.app, this.homework, (index) => this.open(index));
    return { ...super.bar(), showList };
  }

  protected override notes(): Piece {
    const { app, document } = this;
    return html`${super.notes()}
      ${when(document.notes, () => html`<div slot="bottom">${fileNotes(app, document)}</div>`)}`;
  }

  protected override pose(): ReturnType<Solving["pose"]> {
    // Embed, in the menu, takes the game that the document has chosen.
    this.document.index = Math.min(this.index, this.document.games.length - 1);
    return super.pose();
  }

  protected ending(): ReturnType<Solving["ending"]> {
    const { app, homework } = this;
    return homework.problemCount > 0
      ? [app.words.sets.handIn.title, () => showHandIn(app, homework)]
      : [app.words.sets.finish, () => app.go("learn")];
  }
}

export const open: ScreenOpener = async (app) => {
  const [set] = await Promise.all([app.library.get("learn"), loadJudge(app.language)]);
  const homework = new Homework(app, set);
  if (!set.setId || homework.pages.length === 0) {
    return goingTo("#learn");
  }
  return new OwnSet(app, homework);
};
