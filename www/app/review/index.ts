// Review: step through a record, branch from it and annotate it.

import "./review.css";
import { html } from "lit-html";
import { adopt, coreOf } from "../../api/game.ts";
import { editHistory, pointsNamedIn } from "../../element/host.ts";
import { button, labelledChoice, type Piece, row, when } from "../../ui/controls.ts";
import { GameDocument } from "../library/document.ts";
import { NUMBERINGS } from "../library/preferences.ts";
import { fileNotes } from "../my-games/notes.ts";
import { shareLiveButton } from "../share/live/button.ts";
import { explainButton, shareButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";
import { downloadButton, openButton } from "../shell/more-actions.ts";
import type { ScreenOpener } from "../shell/screen.ts";
import { commentField } from "../widgets/comment-field.ts";
import {
  allowPresenting,
  isPresenting,
  presentButton,
  presentingLooks,
} from "../widgets/presentation.ts";
import { gameChooser } from "./chooser.ts";
import { deleteMove } from "./deleting.ts";
import { gameInformation } from "./information.ts";
import { MarkingController } from "./marking.ts";
import { variationTree } from "./tree.ts";

/** One line of them fits a phone. */
const MOST_POINTS_NAMED = 7;

function treeControls(app: App, document: GameDocument): Piece {
  const { board } = app;
  const say = app.words.records.review;
  const { isOnMainLine, depth } = board.view.place;
  return row([
    when(!isOnMainLine, () =>
      button(say.promote, () => board.edit((core) => core.promote()), { isQuiet: true }),
    ),
    button(say.remove, () => deleteMove(app, document), {
      isDisabled: depth === 0,
      isQuiet: true,
    }),
    ...editHistory(board),
  ]);
}

function numberChoice(app: App): Piece {
  const say = app.words.records.review;
  const options = NUMBERINGS.map((numbers) =>
    button(say.numberings[numbers], () => app.prefer({ numbers }), {
      isPressed: app.preferences.numbers === numbers,
    }),
  );
  return labelledChoice(say.numbers, options);
}

/** The game that was played stays as it is, and this is another. */
function playOnButton(app: App, { opponent }: GameDocument): Piece {
  const playOn = (): void => {
    const copy = new GameDocument([adopt(app.board.core.playOn())], "play");
    app.open(Object.assign(copy, { opponent, joinedAt: copy.game.moveNumber }));
  };
  const { isAtGameEnd, lastDepth } = app.board.view.place;
  const options = { isDisabled: isAtGameEnd };
  return when(lastDepth > 0, () => button(app.words.records.review.playOn, playOn, options));
}

function slots(
  app: App,
  document: GameDocument,
  controller: MarkingController,
  isCommented: boolean,
): Piece {
  const say = app.words.records.review;
  const { board } = app;
  const nodeName = board.core.nodeField("nodeName");
  const hasMoves = board.view.place.lastDepth > 0;
  const quiet = { isQuiet: true };
  const named = pointsNamedIn(board, document.game.comment).slice(0, MOST_POINTS_NAMED);
  const comment = html`${when(nodeName, () => html`<b>${nodeName}</b>`)}${commentField(app, say.addComment)}
    <div class="named">${named}</div>`;
  const main = hasMoves
    ? explainButton(app, document, board.view.phase !== "counting")
    : openButton(app, { isPrimary: true });
  return html`<div slot="top" class="about-file">${gameChooser(app, document)}${fileNotes(app, document)}</div>
    <div slot="comment" class="stack" ?hidden=${!isCommented}>${when(isCommented, () => comment)}</div>
    <div slot="advice">${row([main, playOnButton(app, document)])}</div>
    <div slot="controls" class="stack">
      ${row([when(hasMoves, () => openButton(app, quiet)), downloadButton(app, quiet), shareButton(app, quiet), shareLiveButton(app, quiet), presentButton(app, undefined, quiet), button(say.teach, () => void app.useHere(import("./teaching.ts"), (part) => part.teachFromHere(app)), quiet)])}
      ${when(hasMoves || board.view.place.canUndoEdit || board.view.place.canRedoEdit, () => html`${variationTree(app)}${treeControls(app, document)}`)}
      ${when(!isCommented, () => comment)}
      <div>${controller.tools(say.marks)}${gameInformation(app, document)}</div>
    </div>
    <div slot="switches">${numberChoice(app)}</div>`;
}

/** The record's own comment stands in its usual place. */
function presentedSlots(app: App, document: GameDocument, controller: MarkingController): Piece {
  const hasMoves = app.board.view.place.lastDepth > 0;
  return html`<div slot="controls" class="stack">
    ${row([when(hasMoves, () => explainButton(app, document)), presentButton(app)])}
    ${controller.tools(app.words.records.review.marks)}
  </div>`;
}

export const open: ScreenOpener = async (app) => {
  const document = await app.library.get("game");
  document.screen = "review";
  const controller = new MarkingController(app.board);
  // Commentary stands next to the board. An empty field waits further down.
  const isCommented = coreOf(document.game).hasComments();
  return {
    name: "review",
    document,
    attributes: () => ({ numbers: app.preferences.numbers }),
    looks: presentingLooks,
    enter(signal) {
      app.show(document.game, controller);
      allowPresenting(app, signal);
    },
    slots: () =>
      isPresenting()
        ? presentedSlots(app, document, controller)
        : slots(app, document, controller, isCommented),
  };
};
