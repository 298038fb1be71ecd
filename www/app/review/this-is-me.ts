// Saying which player of a record is oneself, so that its mistakes come back in practice.

import { html } from "lit-html";
import { COLORS } from "../../api/colors.ts";
import type { Color } from "../../api/types.ts";
import { button, type Piece, row } from "../../ui/controls.ts";
import type { GameDocument } from "../library/document.ts";
import {
  addName,
  forgetGames,
  isSameName,
  plainName,
  removeName,
  sideByName,
} from "../library/progress/names.ts";
import { changePractice, readPractice, tallyKey } from "../library/progress/practice.ts";
import type { App } from "../shell/app.ts";

function setSide(app: App, document: GameDocument, side: Color | undefined): void {
  document.side = side;
  app.library.save(document);
}

/** A name holds for every game. Where the record has none that tells, this game alone is marked. */
function claim(app: App, document: GameDocument, side: Color): void {
  const { info } = document.game;
  const practice = changePractice(app.library.progress, (stored) =>
    addName(stored, isSameName(info.black, info.white) ? "" : (info[side] ?? "")),
  );
  if (sideByName(practice, info) !== side) {
    setSide(app, document, side);
  }
  app.refresh();
}

function disown(app: App, document: GameDocument, side: Color): void {
  changePractice(app.library.progress, (practice) => {
    forgetGames(practice, [tallyKey(document, document.index)]);
    if (!document.side) {
      removeName(practice, document.game.info[side] ?? "");
    }
  });
  setSide(app, document, undefined);
  app.refresh();
}

/** The games of a collection have a side only by name. */
function claimButtons(app: App, document: GameDocument): Piece[] {
  const nameOf = (side: Color): string => plainName(document.game.info[side]);
  const { iAm, iWas } = app.words.costs;
  const labelOf = (side: Color): string =>
    nameOf(side) ? iAm(nameOf(side)) : iWas(app.board.messages.side[side]);
  return COLORS.filter((side) => document.games.length === 1 || nameOf(side)).map((side) =>
    button(labelOf(side), () => claim(app, document, side)),
  );
}

/** For More. `side` is the learner's, as far as it is known. */
export function sideButtons(app: App, document: GameDocument, side: Color | undefined): Piece[] {
  if (document.opponent || document.link?.color) {
    return [];
  }
  return side
    ? [button(app.words.costs.notMe, () => disown(app, document, side))]
    : claimButtons(app, document);
}

/** It is asked until it has been answered once. */
export function sideQuestion(app: App, document: GameDocument): Piece {
  const { progress } = app.library;
  const say = app.words.costs;
  const buttons = readPractice(progress).names ? [] : claimButtons(app, document);
  const decline = (): unknown => changePractice(progress, (practice) => addName(practice, ""));
  return buttons.length > 0
    ? html`<div class="stack"><p>${say.whichPlayer}</p>${row([...buttons, button(say.neither, decline)])}</div>`
    : undefined;
}
