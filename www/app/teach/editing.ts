// A page at rest: the board's own tools, the page's words, and the ways on from them.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Field } from "../../generated/board.js";
import { button, checkbox, choice, onText, type Piece, when } from "../../ui/controls.ts";
import { classTool } from "../class/entrances.ts";
import { usualQuestion } from "../sets/wording.ts";
import type { App } from "../shell/app.ts";
import { commentField } from "../widgets/comment-field.ts";
import { inBoardsBar, tool } from "../widgets/foot-bar.ts";
import { isPresenting, presentTool } from "../widgets/presentation.ts";
import type { Activity, Classroom } from "./activity.ts";
import { answerTree } from "./answer-tree.ts";
import { cropSwitch } from "./crop.ts";
import { showHandOut, showPicture } from "./handout/index.ts";
import { pageStrip } from "./pages/strip.ts";
import { problemControls } from "./problem.ts";
import { Demonstration } from "./search/demonstration.ts";
import { allPagesTool } from "./set-page.ts";
import { positionSlots } from "./trying.ts";

function numberSwitch(app: App): Piece {
  const isOn = app.preferences.numbers !== "none";
  return checkbox(app.words.teach.numberMoves, isOn, () =>
    app.prefer({ numbers: isOn ? "none" : "all" }),
  );
}

function rootField({ board }: App, id: Field, label: string, placeholder: string): Piece {
  const onInput = onText((text) => board.edit((core) => core.setField(id, text)));
  return html`<textarea rows="2" aria-label=${label} placeholder=${placeholder}
    .value=${live(board.core.field(id) ?? "")} @input=${onInput}></textarea>`;
}

function kindChoice(room: Classroom): Piece {
  const { board } = room.app;
  const say = room.app.words.teach.kind;
  const option = (label: string, isProblem: boolean): Piece => {
    const choose = (): void => {
      board.edit((core) => core.setPageKind(isProblem));
      room.start();
    };
    return button(label, choose, { isPressed: board.core.isProblemPage() === isProblem });
  };
  return choice(say.label, [option(say.position, false), option(say.problem, true)]);
}

function words(app: App): Piece {
  const say = app.words.teach;
  const { core, view, game } = app.board;
  const isProblem = core.isProblemPage();
  const hasRemark = view.place.depth > 0 && (isProblem || game.comment !== "");
  const main = isProblem
    ? rootField(
        app,
        "comment",
        say.problem.question,
        usualQuestion(app, game) || say.problem.questionExample,
      )
    : rootField(app, "comment", say.caption, say.captionExample);
  return html`${main}${when(hasRemark, () => commentField(app, say.problem.remark))}`;
}

function setTools(room: Classroom): Piece[] {
  const { app, document } = room;
  const say = app.words.teach;
  const handOut = (): unknown => showHandOut(app, document, (index) => room.turnTo(index));
  return [
    allPagesTool(app),
    presentTool(app, room.present),
    tool(say.handOut.title, "send", handOut),
    classTool(app),
  ];
}

function underMore({ app, document }: Classroom): Piece {
  const say = app.words.teach;
  return html`<span slot="actions" class="actions">${button(say.picture.title, () => showPicture(app, document))}</span>
    <label slot="settings" class="field"><span>${say.writtenAnswer}</span>
      ${rootField(app, "notes", say.writtenAnswer, say.writtenAnswerExample)}
    </label>`;
}

function preparing(room: Classroom): Piece {
  const { app } = room;
  const { core, game, view } = app.board;
  const isProblem = core.isProblemPage();
  // The class may be looking at the screen behind a dialog.
  const showsAnswers = !app.dialog;
  const hasBranches = !isProblem && view.place.lastDepth > 0 && core.answerLines().length > 1;
  const search = button(app.words.teach.search.title, () => room.start(new Demonstration(room)));
  return html`<div slot="top" class="pages">${pageStrip(room)}</div>
    <div slot="controls" class="stack divided">
      ${kindChoice(room)}
      ${when(isProblem && showsAnswers, () => problemControls(room))}
      ${when(hasBranches, () => answerTree(app))}
      ${words(app)}
      ${cropSwitch(app, game)}
      ${when(!isProblem && view.groups.length > 0, () => search)}
    </div>
    ${inBoardsBar(setTools(room))}${underMore(room)}`;
}

/** Past either end of the moves, a single step turns the page. */
function step(room: Classroom, steps: number): void {
  const { board } = room.app;
  const { depth, lastDepth } = board.view.place;
  const wanted = Math.min(Math.max(depth + steps, 0), lastDepth);
  if (wanted !== depth) {
    room.editor.setSettingUp(false);
    board.navigate((core) => core.seek(wanted));
  } else if (Number.isFinite(steps)) {
    room.turnTo(room.document.index + steps);
  }
}

export function editing(room: Classroom): Activity {
  return {
    isAtRest: true,
    step: (steps) => step(room, steps),
    slots: () =>
      html`${isPresenting() ? positionSlots(room) : preparing(room)}<div slot="switches">${numberSwitch(room.app)}</div>`,
  };
}
