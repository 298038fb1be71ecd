// Review: step through a record, branch from it and annotate it.

import "./review.css";
import { html } from "lit-html";
import { adopt } from "../../api/game.ts";
import { button, choice, type Piece, row, when } from "../../element/panel/controls.ts";
import { editHistory } from "../../element/panel/edit.ts";
import { downloadButton, openButton, shareButton } from "../actions.ts";
import type { App } from "../app.ts";
import { GameDocument } from "../document.ts";
import type { PlaceOpener } from "../place.ts";
import { recordMessages } from "../records/messages.ts";
import { NUMBERINGS } from "../storage/preferences.ts";
import { commentField } from "./comment.ts";
import { fileNotes, gameChooser, gameInformation } from "./file.ts";
import { variationTree } from "./tree.ts";

function treeControls(app: App): Piece {
  const { board } = app;
  const say = recordMessages(app).review;
  const { isOnMainLine, depth } = board.view.place;
  return row([
    when(!isOnMainLine, () => button(say.promote, () => board.edit((core) => core.promote()))),
    button(say.remove, () => board.edit((core) => core.deleteNode()), { isDisabled: depth === 0 }),
    ...editHistory(board),
  ]);
}

function numberChoice(app: App): Piece {
  const say = recordMessages(app).review;
  const options = NUMBERINGS.map((numbers) =>
    button(say.numberings[numbers], () => app.prefer({ numbers }), {
      isPressed: app.preferences.numbers === numbers,
    }),
  );
  return html`<div class="labelled"><span aria-hidden="true">${say.numbers}</span>${choice(say.numbers, options)}</div>`;
}

async function teachFromHere(app: App): Promise<void> {
  const position = adopt(app.board.core.snapshot());
  await app.desk.get("teach");
  app.open(new GameDocument([position], "teach"));
}

function slots(app: App, document: GameDocument): Piece {
  const say = recordMessages(app).review;
  if (app.board.ending.trial) {
    return undefined;
  }
  const nodeName = app.board.core.nodeText("N");
  const files = row([openButton(app), downloadButton(app), shareButton(app)]);
  return html`<div slot="top" class="stack files">${files}${gameChooser(app, document)}${fileNotes(app, document)}</div>
    <div slot="comment" class="stack">
      ${when(nodeName, () => html`<b>${nodeName}</b>`)}${commentField(app, say.addComment)}
    </div>
    <div slot="controls" class="stack">
      ${variationTree(app)}${treeControls(app)}${numberChoice(app)}${gameInformation(app, document)}
    </div>
    <div slot="bottom" class="stack">${button(say.teach, () => void teachFromHere(app))}</div>`;
}

export const open: PlaceOpener = async (app) => {
  const document = await app.desk.get("game");
  document.place = "review";
  return {
    name: "review",
    document,
    attributes: () => ({ mode: "review", numbers: app.preferences.numbers }),
    slots: () => slots(app, document),
  };
};
