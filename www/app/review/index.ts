// Review: step through a record, branch from it and annotate it. At `#review/why` the engine explains it.

import "./review.css";
import { html } from "lit-html";
import { LARGEST_WHOLE } from "../../api/check.ts";
import { adopt, coreOf } from "../../api/game.ts";
import { editHistory, pointsNamedIn } from "../../element/host.ts";
import { button, icon, labelledChoice, type Piece, row, when } from "../../ui/controls.ts";
import { GameDocument } from "../library/document.ts";
import { NUMBERINGS } from "../library/preferences.ts";
import { sideOf } from "../library/progress/names.ts";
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
import { PageReviewController } from "./controller.ts";
import { deleteMove } from "./deleting.ts";
import type { Explaining } from "./explaining.ts";
import { gameInformation } from "./information.ts";
import { variationTree } from "./tree.ts";

/** One line of them fits a phone. */
const MOST_POINTS_NAMED = 7;

const SYMBOLS = {
  edit: icon("m4 20 1-4L16 5l3 3L8 19z"),
  present: icon("M3 4h18v12H3zm9 12v4m-4 0h8"),
};

interface Desk {
  document: GameDocument;
  controller: PageReviewController;
  explaining: Explaining | undefined;
  /** Commentary stands next to the board. An empty field waits among the tools. */
  isCommented: boolean;
}

function treeControls(app: App, document: GameDocument): Piece {
  const { board } = app;
  const say = app.words.records.review;
  const { isOnMainLine, depth } = board.view.place;
  return row([
    when(!isOnMainLine, () => button(say.promote, () => board.edit((core) => core.promote()))),
    button(say.remove, () => deleteMove(app, document), {
      isDisabled: depth === 0,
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

function comment(app: App): Piece {
  const { board } = app;
  const nodeName = board.core.nodeField("nodeName");
  const named = pointsNamedIn(board, board.game.comment).slice(0, MOST_POINTS_NAMED);
  return html`${when(nodeName, () => html`<b>${nodeName}</b>`)}${commentField(app, app.words.records.review.addComment)}
    <div class="named">${named}</div>`;
}

function mainButtons(app: App, document: GameDocument): Piece {
  const { place, phase, groups } = app.board.view;
  if (place.lastDepth > 0) {
    const side = sideOf(app.library.progress, document, document.game.info);
    return row([explainButton(app, document, phase !== "counting", side)]);
  }
  const bestMoves = button(app.words.records.review.bestMoves, () => app.go("review/why"));
  return row([openButton(app, { isPrimary: true }), when(groups.length > 0, () => bestMoves)]);
}

function moreButtons(app: App, { document, explaining }: Desk): Piece[] {
  const teach = (): Promise<void> =>
    app.useHere(import("./teaching.ts"), (part) => part.teachFromHere(app));
  return [
    ...(explaining?.actions() ?? []),
    playOnButton(app, document),
    when(explaining || app.board.view.place.lastDepth > 0, () => openButton(app)),
    downloadButton(app),
    shareButton(app),
    shareLiveButton(app),
    button(app.words.records.review.teach, teach),
  ];
}

function barButtons(app: App, { controller }: Desk): Piece {
  const edit = button(app.words.records.review.edit, () => controller.toggleEditing(), {
    symbol: SYMBOLS.edit,
    isExpanded: controller.isEditing,
  });
  return html`<span slot="bar" class="in-bar">${edit}${presentButton(app, undefined, { symbol: SYMBOLS.present })}</span>`;
}

function slots(app: App, desk: Desk): Piece {
  const { document, controller, explaining, isCommented } = desk;
  const { isEditing } = controller;
  const tree = when(app.board.view.place.lastDepth > 0, () => variationTree(app));
  const tools = (): Piece =>
    html`${controller.tools()}${when(!isCommented, () => comment(app))}${tree}${treeControls(app, document)}${gameInformation(app, document)}`;
  const showsComment = isCommented || (!isEditing && app.board.view.comment !== "");
  return html`<div slot="top" class="about-file">${gameChooser(app, document)}${fileNotes(app, document)}${explaining?.question()}</div>
    <div slot="comment" class="stack" ?hidden=${!showsComment}>${when(showsComment, () => comment(app))}</div>
    ${when(!explaining && !isEditing, () => html`<div slot="advice">${mainButtons(app, document)}</div>`)}
    <div slot="controls" class="stack">${isEditing ? tools() : explaining ? explaining.note() : tree}</div>
    ${barButtons(app, desk)}
    <span slot="actions" class="actions">${moreButtons(app, desk)}</span>
    <div slot="switches">${numberChoice(app)}</div>`;
}

/** The record's own comment stands in its usual place. */
function presentedSlots(app: App, desk: Desk): Piece {
  const { document, controller, explaining } = desk;
  const canExplain = !explaining && app.board.view.place.lastDepth > 0;
  return html`${when(canExplain, () => html`<div slot="advice">${row([explainButton(app, document)])}</div>`)}
    <div slot="controls">${when(controller.isEditing, () => controller.tools())}</div>
    ${barButtons(app, desk)}
    <span slot="actions" class="actions">${explaining?.actions()}</span>`;
}

export const open: ScreenOpener = async (app, path) => {
  const document = await app.library.get("game");
  document.screen = "review";
  const part = path === "why" ? await app.load(import("./explaining.ts")) : undefined;
  const explaining = await part?.explain(app, document);
  const controller = new PageReviewController(app.board, explaining?.tutor);
  const desk = {
    document,
    controller,
    explaining,
    isCommented: coreOf(document.game).hasComments(),
  };
  return {
    name: "review",
    document,
    attributes: () => ({ numbers: app.preferences.numbers }),
    looks: () => [...presentingLooks(), ...(explaining ? (["explaining"] as const) : [])],
    enter(signal) {
      // An empty board would say nothing while the review is made.
      if (explaining && document.game.moveNumber === 0) {
        document.game.goTo(LARGEST_WHOLE);
      }
      app.show(document.game, controller);
      allowPresenting(app, signal);
    },
    slots: () => (isPresenting() ? presentedSlots(app, desk) : slots(app, desk)),
  };
};
