// Making a problem: set up, play the answer, mark it right and try it.

import { html } from "lit-html";
import { adopt, coreOf } from "../../api/game.ts";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import { addPages } from "../sets/adding.ts";
import { Answering } from "../sets/answering.ts";
import { copyOf, isAnsweredByMoves, rightLines } from "../sets/pages.ts";
import { questionOf } from "../sets/wording.ts";
import { type Activity, type Classroom, heading } from "./activity.ts";
import { answerTree } from "./answer-tree.ts";
import { findingList } from "./check.ts";
import { goalChoice } from "./goal.ts";

function trying(room: Classroom): Activity {
  const { app, document } = room;
  const controller = new Answering(app, {
    words: () => ({
      question: questionOf(app, document.game),
      praise: coreOf(document.game).field("praise"),
    }),
    onward: (isPrimary) =>
      button(app.words.teach.problem.backToEditing, () => room.start(), { isPrimary }),
  });
  return {
    takeover: { copy: copyOf(document.game), controller },
    slots: () =>
      html`<div slot="top">${heading(app, app.words.teach.problem.tryIt, () => room.start())}</div>${controller.slots()}`,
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
  const moves = board.core.answerLines().flatMap((line) => line.moves);
  const isMarked = moves.some(({ node, isRight }) => isRight && node === board.view.place.node);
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
    page.setField("comment", app.board.core.field("comment") ?? "");
    app.board.edit((core) => core.setPageKind(false));
    addPages(app, document, [adopt(page)], document.index);
    room.turnTo(document.index);
  };
  return button(app.words.teach.problem.startHere, start, { isQuiet: true });
}

function advice({ app, editor }: Classroom): string {
  const { steps } = app.words.teach.problem;
  return editor.isSettingUp
    ? steps.setUp
    : app.board.view.place.depth > 0
      ? steps.mark
      : steps.play;
}

export function problemControls(room: Classroom): Piece {
  const { app, editor, document } = room;
  const say = app.words.teach.problem;
  const { core, view } = app.board;
  const { depth, lastDepth } = view.place;
  const isByMoves = isAnsweredByMoves(core);
  const hasLine = rightLines(core.answerLines()).length > 0;
  const hasAnswer = hasLine || core.goal() !== undefined;
  const tryIt = button(say.tryIt, () => room.start(trying(room)));
  const choosePoints = button(say.choosePoints, () => editor.setSettingUp(false));
  const isToChoose = core.goal() === "tap" && editor.isSettingUp;
  const nextStep = isByMoves ? nextStepButton(room, hasLine) : when(isToChoose, () => choosePoints);
  const onGoal = (): void => {
    if (!isAnsweredByMoves(core)) {
      app.board.navigate((edited) => edited.seek(0));
      editor.setSettingUp(core.goal() !== "tap");
    }
  };
  return html`${row([nextStep, when(hasAnswer, () => tryIt)])}
    ${when(isByMoves && lastDepth > 0, () => answerTree(app))}
    ${when(!hasAnswer, () => html`<p class="quiet">${advice(room)}</p>`)}
    ${when(!hasAnswer && depth > 1, () => startHereButton(room))}
    ${goalChoice(app, document.game, onGoal)}
    ${when(hasAnswer, () => findingList(app, document.game, true))}`;
}
