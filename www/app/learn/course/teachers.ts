// For teachers: open a lesson file, and clear the progress for the next pupil.

import { html } from "lit-html";
import { button, row } from "../../../ui/controls.ts";
import { filePicker } from "../../../ui/file-picker.ts";
import {
  addSetProgress,
  FRESH_START,
  SET_PROGRESS,
  writeSetProgress,
} from "../../library/progress/attempts.ts";
import {
  addPractice,
  noPractice,
  PRACTICE,
  readPractice,
} from "../../library/progress/practice.ts";
import { addSolved, forgetSolved, readSolved } from "../../library/progress/solved.ts";
import type { App } from "../../shell/app.ts";
import { batchOf } from "../costs/batch.ts";

function openFiles(app: App, files: File[]): Promise<void> {
  return app.use(import("../../my-games/open-dialog.ts"), (part) => part.openFiles(app, files));
}

function confirmReset(app: App): void {
  const reset = (): void => {
    const store = app.library.progress;
    const solved = forgetSolved(store, [...readSolved(store).keys()]);
    const practice = readPractice(store);
    const sets = store.all(SET_PROGRESS);
    batchOf(app).stop();
    store.write(PRACTICE, "", noPractice());
    for (const [setId] of sets) {
      writeSetProgress(store, setId, FRESH_START);
    }
    const undo = (): void => {
      addSolved(store, solved);
      addPractice(store, practice);
      for (const [setId, progress] of sets) {
        addSetProgress(store, setId, progress);
      }
      app.refresh();
    };
    const offer = { label: () => app.messages.undo, take: undo };
    app.notices.tell("undo progress", () => app.words.learn.teachers.cleared, offer);
    app.showDialog(undefined);
  };
  app.showDialog({
    title: () => app.words.learn.teachers.reset,
    content() {
      const say = app.words.learn.teachers;
      const keep = button(say.keep, () => app.showDialog(undefined), { isPrimary: true });
      return html`<p>${say.aboutReset}</p>${row([keep, button(say.confirmReset, reset)])}`;
    },
  });
}

export function showTeachersCorner(app: App): void {
  app.showDialog({
    title: () => app.words.learn.teachers.title,
    content() {
      const say = app.words.learn.teachers;
      return html`<p>${say.about}</p>
        ${row([
          filePicker(say.open, "picker", (files) => openFiles(app, files), false),
          button(say.reset, () => confirmReset(app)),
        ])}`;
    },
  });
}
