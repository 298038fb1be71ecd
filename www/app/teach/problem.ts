// Making a problem: set up, play the answer, mark it right and try it.

import { html } from "lit-html";
import { adopt, coreOf } from "../../api/game.ts";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import { addPages } from "../sets/adding.ts";
import { Answering } from "../sets/answering.ts";
import { copyOf, rightLines } from "../sets/pages.ts";
import { type Activity, type Classroom, heading } from "./activity.ts";
import { answerTree } from "./answer-tree.ts";
import { checkOf, findingList } from "./check.ts";

function trying(room: Classroom): Activity {
  const { app, document } = room;
  const controller = new Answering(app, {
    question: () => coreOf(document.game).question(),
    attempt: undefined,
    record: () => undefined,
    onward: (isPrimary) =>
      button(app.words.teach.problem.backToEditing, () => room.start(), { isPrimary }),
  });
  return {
    takeover: { copy: copyOf(document.game), controller },
    slots: () =>
      html`<div slot="top" class="stack">${heading(room, app.words.teach.problem.tryIt)}</div>`,
  };
}

/** One button leads from step to step, so that a keyboard's focus stays on it. */
function nextStepButton({ app, editor }: Classroom, hasAnswer: boolean): Piece {
  const { board } = app;
  const say = app.words.teach.problem;
  if (editor.isSettingUp) {
    const label = hasAnswer ? say.playAnother : say.playAnswer;
    return button(label, () => editor.setSettingUp(false), { isPrimary: !hasAnswer });
  }
  const isAtMove = board.view.place.depth > 0;
  const isMarked = isAtMove && board.core.nodeText("TE") !== undefined;
  return button(
    isMarked ? say.markedRight : say.markRight,
    () => board.edit((core) => core.toggleRight()),
    {
      isDisabled: !isAtMove,
      isPrimary: isAtMove && !hasAnswer,
    },
  );
}

/** The moves so far may be the way to the position, rather than its answer. */
function startHereButton(room: Classroom): Piece {
  const { app, document } = room;
  const start = (): void => {
    const page = app.board.core.snapshot();
    page.setPageKind(true);
    page.setRootText("C", app.board.core.rootText("C") ?? "");
    app.board.edit((core) => core.setPageKind(false));
    addPages(app, document, [adopt(page)], document.index);
    room.turnTo(document.index);
  };
  return button(app.words.teach.problem.startHere, start, { isQuiet: true });
}

export function problemControls(room: Classroom): Piece {
  const { app, editor, document } = room;
  const say = app.words.teach.problem;
  const { depth, lastDepth } = app.board.view.place;
  const hasAnswer = rightLines(app.board.core.answerLines()).length > 0;
  const advice = editor.isSettingUp ? say.steps.setUp : depth > 0 ? say.steps.mark : say.steps.play;
  const tryIt = button(say.tryIt, () => room.start(trying(room)));
  const check = (): Piece => findingList(app, checkOf(document.game), true);
  return html`${row([nextStepButton(room, hasAnswer), when(hasAnswer, () => tryIt)])}
    ${when(lastDepth > 0, () => answerTree(app))}
    ${hasAnswer ? check() : html`<p class="quiet">${advice}</p>`}
    ${when(!hasAnswer && depth > 1, () => startHereButton(room))}`;
}
