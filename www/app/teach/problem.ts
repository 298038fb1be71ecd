// Making a problem: set up, play the answer, mark it right, try it and hand it out.

import { html, nothing } from "lit-html";
import { adopt } from "../../api/game.ts";
import { button, type Piece, row, when } from "../../element/panel/controls.ts";
import type { Core } from "../../generated/board.js";
import type { App } from "../app.ts";
import { GameDocument } from "../document.ts";
import { commentField } from "../review/comment.ts";
import { type Activity, type Classroom, heading } from "./activity.ts";
import { type AnswerState, answerState } from "./excerpt.ts";
import { handOutButton } from "./handout/button.ts";
import { teachMessages } from "./messages.ts";

function checklist(app: App, answer: AnswerState): Piece {
  const say = teachMessages(app).problem;
  const current = { none: app.board.isSettingUp ? 0 : 1, unmarked: 2, marked: 3 }[answer];
  const steps = say.steps.map(
    (text, index) => html`<li aria-current=${index === current ? "step" : nothing}>
      ${text} ${when(index < current, () => html`<span role="img" aria-label=${say.done}>✓</span>`)}
    </li>`,
  );
  return html`<ol class="checklist">${steps}</ol>`;
}

/** One button leads from step to step, so that a keyboard's focus stays on it. */
function nextStepButton(app: App, answer: AnswerState): Piece {
  const { board } = app;
  const say = teachMessages(app).problem;
  if (board.isSettingUp) {
    const play = (): void => {
      board.isSettingUp = false;
      board.restart();
    };
    return button(say.playAnswer, play, { isPrimary: answer === "none" });
  }
  const { depth, setupDepth } = board.view.place;
  const isAtMove = depth > setupDepth;
  const label = isAtMove && board.core.isMarkedRight() ? say.markedRight : say.markRight;
  return button(label, () => board.edit((core) => core.toggleRight()), {
    isDisabled: !isAtMove,
    isPrimary: isAtMove && answer !== "marked",
  });
}

function startHereButton(app: App): Piece {
  const open = (): void => {
    app.desk.put(new GameDocument([adopt(app.board.core.snapshot())], "teach"));
    app.go("teach/problem");
  };
  return button(teachMessages(app).problem.startHere, open);
}

function slots(room: Classroom, hadMoves: boolean): Piece {
  const { app } = room;
  const say = teachMessages(app).problem;
  const answer = answerState(app.board.core);
  const { depth, setupDepth } = app.board.view.place;
  const tryIt = button(say.tryIt, () => room.start(tryingProblem(room)));
  const handOut = handOutButton(app, { wantsProblem: true, isPrimary: answer === "marked" });
  return html`<div slot="top" class="stack">${heading(room, say.title)}${checklist(app, answer)}</div>
    <div slot="controls" class="stack divided">
      ${row([nextStepButton(app, answer), when(answer !== "none", () => html`${tryIt}${handOut}`)])}
      ${commentField(app, depth === setupDepth ? say.question : say.remark)}
      ${when(answer === "marked", () => html`<p class="quiet">${say.more}</p>`)}
      ${when(hadMoves && answer === "unmarked" && depth > setupDepth, () => startHereButton(app))}
    </div>`;
}

export function makingProblem(room: Classroom): Activity {
  const { board } = room.app;
  // Moves that were played before may be the way to the position, rather than its answer.
  const hadMoves = answerState(board.core) !== "none";
  let wasSettingUp = board.isSettingUp;
  let core: Core | undefined;
  return {
    begin() {
      core = board.core;
      core.amendSetup(true);
    },
    stop: () => core?.amendSetup(false),
    slots() {
      // Going back to "Set up" corrects the question, and keeps the answers.
      if (board.isSettingUp && !wasSettingUp) {
        board.navigate((shown) => shown.returnToSetup());
      }
      wasSettingUp = board.isSettingUp;
      return slots(room, hadMoves);
    },
  };
}

function tryingProblem(room: Classroom): Activity {
  const { app } = room;
  const copy = adopt(app.board.core.excerpt());
  return {
    mode: "problem",
    copy,
    slots() {
      const say = teachMessages(app).problem;
      const back = button(say.backToEditing, () => room.start(makingProblem(room)));
      return html`<div slot="top" class="stack">${heading(room, say.tryIt)}</div>
        <div slot="controls" class="stack divided">
          ${row([back, handOutButton(app, { wantsProblem: true, isPrimary: true })])}
        </div>`;
    },
  };
}
