// Review: step through a record, branch from it and annotate it. At `#review/why` the engine explains it.

import "./review.css";
import { html } from "lit-html";
import { LARGEST_WHOLE } from "../../api/check.ts";
import { adopt } from "../../api/game.ts";
import { editHistory } from "../../element/host.ts";
import { button, labelledChoice, type Piece, row, when } from "../../ui/controls.ts";
import { GameDocument } from "../library/document.ts";
import { NUMBERINGS } from "../library/preferences.ts";
import { sideOf } from "../library/progress/names.ts";
import { fileNotes, gameDamage } from "../my-games/notes.ts";
import { shareLiveButton } from "../share/live/button.ts";
import { explainButton, shareButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";
import { downloadButton, myGamesButton, openButton } from "../shell/more-actions.ts";
import type { ScreenOpener } from "../shell/screen.ts";
import { commentField } from "../widgets/comment-field.ts";
import { inBoardsBar, SYMBOLS } from "../widgets/foot-bar.ts";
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
import { informationButton } from "./information.ts";

interface Desk {
  document: GameDocument;
  controller: PageReviewController;
  explaining: Explaining | undefined;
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

function mainButtons(app: App, document: GameDocument): Piece {
  const { place, phase, groups } = app.board.view;
  if (place.lastDepth > 0) {
    const side = sideOf(app.library.progress, document, document.game.info);
    return row([explainButton(app, document, phase !== "counting", side)]);
  }
  const bestMoves = button(app.words.records.review.bestMoves, () => app.go("review/why"));
  const other = groups.length > 0 ? bestMoves : myGamesButton(app);
  return row([openButton(app, { isPrimary: true }), other]);
}

function moreButtons(app: App, { document, explaining }: Desk): Piece[] {
  const teach = (): Promise<void> =>
    app.useHere(import("./teaching.ts"), (part) => part.teachFromHere(app));
  return [
    ...(explaining?.actions() ?? []),
    playOnButton(app, document),
    informationButton(app, document),
    when(explaining || app.board.view.place.lastDepth > 0, () => openButton(app)),
    downloadButton(app),
    shareButton(app),
    shareLiveButton(app),
    button(app.words.records.review.teach, teach),
    presentButton(app, undefined, { parts: "present-in-more" }),
  ];
}

function barButtons(app: App, { controller }: Desk): Piece {
  const edit = button(app.words.records.review.edit, () => controller.toggleEditing(), {
    symbol: SYMBOLS.edit,
    isExpanded: controller.isEditing,
  });
  const present = presentButton(app, undefined, {
    symbol: SYMBOLS.present,
    parts: "present-in-bar",
  });
  return inBoardsBar([edit, present]);
}

/** They stand where the comment is read, so that a phone shows them with the board. */
function editingSlots(app: App, { document, controller }: Desk): Piece {
  return html`<div slot="comment" class="stack">${controller.tools()}${commentField(app, app.words.records.review.addComment)}</div>
    <div slot="advice">${treeControls(app, document)}</div>`;
}

function readingSlots(app: App, { document, explaining }: Desk): Piece {
  return explaining
    ? html`<div slot="controls">${explaining.note()}</div>`
    : html`<div slot="advice">${mainButtons(app, document)}</div>`;
}

/** The analysis is of one game, and needs the room of the list of games and the file's notes. */
function slots(app: App, desk: Desk): Piece {
  const { document, controller, explaining } = desk;
  const games = gameChooser(app, document);
  const aboutFile = explaining
    ? gameDamage(app, document)
    : html`${games}${fileNotes(app, document)}`;
  return html`<div slot="top" class="about-file">${aboutFile}</div>
    ${controller.isEditing ? editingSlots(app, desk) : readingSlots(app, desk)}
    ${barButtons(app, desk)}
    <span slot="actions" class="actions">${moreButtons(app, desk)}</span>
    ${when(explaining, () => html`<div slot="settings">${games}</div>`)}
    <div slot="switches">${numberChoice(app)}</div>`;
}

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
  const desk = { document, controller, explaining };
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
      if (explaining) {
        app.pageBoard.scrollToTop();
      }
      allowPresenting(app, signal);
    },
    slots: () => (isPresenting() ? presentedSlots(app, desk) : slots(app, desk)),
  };
};
