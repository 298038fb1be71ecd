// The part of the "Hand out" dialog that adds the position to the worksheet.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { coreOf } from "../../../api/game.ts";
import { joined } from "../../../element/narration.ts";
import { button, type Piece, row, when } from "../../../element/panel/controls.ts";
import type { Core } from "../../../generated/board.js";
import type { App } from "../../app.ts";
import { type GameDocument, randomId } from "../../document.ts";
import { goToSolution, withExcerpt } from "../excerpt.ts";
import { teachMessages } from "../messages.ts";
import { printed, taskFigures } from "./figures.ts";
import { type Task, theSheet } from "./sheet.ts";

const NAMES_THE_TURN = /\b(black|white) (to|plays|first)\b|[黑白]棋?先/i;

function taskOf(app: App, excerpt: Core): Task {
  goToSolution(excerpt);
  const hasAnswer = excerpt.moveNumber() > 0;
  const caption = excerpt.rootText("C") ?? "";
  const toPlay =
    hasAnswer &&
    !NAMES_THE_TURN.test(caption) &&
    teachMessages(app).worksheet.toPlay(excerpt.solver());
  return {
    id: randomId(),
    order: Date.now(),
    sgf: excerpt.sgf(),
    question: joined(app.board, [toPlay, caption]),
    answer: (hasAnswer && excerpt.nodeText("C")) || "",
  };
}

export function textField(label: string, value: string, set: (text: string) => void): Piece {
  const onInput = (event: Event): void => set((event.target as HTMLTextAreaElement).value);
  return html`<label class="field"><span>${label}</span>
    <textarea rows="2" .value=${live(value)} @input=${onInput}></textarea>
  </label>`;
}

export function worksheetPart(app: App, open: GameDocument): () => Piece {
  const sheet = theSheet(app.store);
  const task = withExcerpt(coreOf(open.game), (excerpt) => taskOf(app, excerpt));
  const figures = taskFigures(app, task.sgf);
  let isAdded = false;

  function add(): void {
    sheet.put(task);
    isAdded = true;
    app.update();
  }

  function write(changes: Partial<Task>): void {
    Object.assign(task, changes);
    if (isAdded) {
      sheet.put(task);
    }
  }

  function goToSheet(): void {
    app.showDialog(undefined);
    app.go("teach/worksheet");
  }

  return () => {
    const say = teachMessages(app).worksheet;
    const count = sheet.tasks().length;
    return html`<p class="quiet">${say.about}</p>
      <div class="figures">
        ${figures && printed(figures.question, say.question)}
        ${figures?.answer && printed(figures.answer, say.answer)}
      </div>
      <div class="pairs">
        ${textField(say.question, task.question, (question) => write({ question }))}
        ${textField(say.answer, task.answer, (answer) => write({ answer }))}
      </div>
      ${row([
        button(say.add, add, { isPrimary: !isAdded, isDisabled: isAdded }),
        when(count > 0, () => button(say.open, goToSheet)),
      ])}
      <p class="quiet" role="status">${joined(app.board, [isAdded && say.added, say.holds(count)])}</p>`;
  };
}
