// For teachers: open a lesson file, and clear the progress for the next pupil.

import { html } from "lit-html";
import { button, type Piece, row } from "../../../ui/controls.ts";
import { filePicker } from "../../../ui/file-picker.ts";
import { addSetProgress, SET_PROGRESS, writeSetProgress } from "../../library/progress/attempts.ts";
import {
  addPractice,
  changePractice,
  noPractice,
  readPractice,
} from "../../library/progress/practice.ts";
import { addSolved, forgetSolved, readSolved } from "../../library/progress/solved.ts";
import type { App } from "../../shell/app.ts";
import type { Course } from "./course.ts";
import { BadLesson, LONGEST_FILE } from "./read-lesson.ts";

const NOTICE = "lesson";
/** No character takes more bytes than this, so a longer slice is surely too long. */
const MOST_BYTES_EACH = 4;

export function offerUndo(app: App, what: string, sentence: () => string, undo: () => void): void {
  const take = (): void => {
    undo();
    app.refresh();
  };
  app.notices.tell(`undo ${what}`, sentence, { label: () => app.messages.undo, take });
}

async function openFile(app: App, course: Course, [file]: File[]): Promise<void> {
  if (!file) {
    return;
  }
  try {
    const source = await file.slice(0, MOST_BYTES_EACH * LONGEST_FILE + 1).text();
    const id = course.add(file.name, source);
    app.notices.dismiss(NOTICE);
    app.go(`learn/${id}`);
  } catch (thrown) {
    const { fault, detail, step } =
      thrown instanceof BadLesson ? thrown : new BadLesson("not-json", String(thrown));
    app.notices.tell(NOTICE, () => {
      const say = app.words.learn.teachers;
      return app.messages.cannotOpen(file.name, say.inStep(step) + say.faults[fault](detail));
    });
  }
}

function confirmReset(app: App): void {
  const reset = (): void => {
    const store = app.library.progress;
    const solved = forgetSolved(store, [...readSolved(store).keys()]);
    const practice = readPractice(store);
    const sets = store.all(SET_PROGRESS);
    changePractice(store, (stored) => Object.assign(stored, noPractice()));
    for (const [setId] of sets) {
      writeSetProgress(store, setId, { name: "", page: 0, attempts: {} });
    }
    const undo = (): void => {
      addSolved(store, solved);
      addPractice(store, practice);
      for (const [setId, progress] of sets) {
        addSetProgress(store, setId, progress);
      }
    };
    offerUndo(app, "progress", () => app.words.learn.teachers.cleared, undo);
    app.showDialog(undefined);
  };
  app.showDialog({
    title: () => app.words.learn.teachers.reset,
    content() {
      const say = app.words.learn.teachers;
      return html`<p>${say.aboutReset}</p>${button(say.confirmReset, reset, { isPrimary: true })}`;
    },
  });
}

export function teachersCorner(app: App, course: Course): Piece {
  const say = app.words.learn.teachers;
  return html`<details>
    <summary>${say.title}</summary>
    <div class="stack">
      <p class="quiet">${say.about}</p>
      ${row([
        filePicker(say.open, "picker", (files) => openFile(app, course, files), false),
        button(say.reset, () => confirmReset(app)),
      ])}
    </div>
  </details>`;
}
