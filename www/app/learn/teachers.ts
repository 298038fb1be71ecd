// For teachers: copy a lesson, open one's own, and clear the progress for the next pupil.

import { html } from "lit-html";
import { button, type Piece, row } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import { download } from "../records/download.ts";
import type { Course } from "./course.ts";
import type { Lesson } from "./lesson.ts";
import { learnMessages } from "./messages.ts";
import { BadLesson, LONGEST_FILE } from "./read-lesson.ts";

const NOTICE = "lesson";
/** No character takes more bytes than this, so a longer slice is surely too long. */
const MOST_BYTES_EACH = 4;

async function openFile(app: App, course: Course, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) {
    return;
  }
  try {
    const source = await file.slice(0, MOST_BYTES_EACH * LONGEST_FILE + 1).text();
    const { id } = course.add(file.name, source);
    app.dismiss(NOTICE);
    app.go(`learn/${id}`);
  } catch (thrown) {
    const { fault, detail, step } =
      thrown instanceof BadLesson ? thrown : new BadLesson("not-json", String(thrown));
    app.tell(NOTICE, () => {
      const say = learnMessages(app).teachers;
      return app.messages.cannotOpen(file.name, say.inStep(step) + say.faults[fault](detail));
    });
  } finally {
    // The same file can then be chosen again, once it is mended.
    input.value = "";
  }
}

function save({ id, source }: Lesson): void {
  download(new Blob([source], { type: "application/json" }), `${id}.json`);
}

function showCopies(app: App, course: Course): void {
  app.showDialog({
    title: () => learnMessages(app).teachers.copy,
    content: () => html`<div class="pairs">
      ${course.lessons.map((lesson) => button(lesson.title[app.language], () => save(lesson)))}
    </div>`,
  });
}

function confirmReset(app: App, course: Course): void {
  const reset = (): void => {
    course.progress.forget([...course.lessons, ...course.own]);
    app.showDialog(undefined);
  };
  app.showDialog({
    title: () => learnMessages(app).teachers.reset,
    content() {
      const say = learnMessages(app).teachers;
      return html`<p>${say.aboutReset}</p>${button(say.confirmReset, reset, { isPrimary: true })}`;
    },
  });
}

export function teachersCorner(app: App, course: Course): Piece {
  const say = learnMessages(app).teachers;
  const onFile = (event: Event): unknown => openFile(app, course, event.target as HTMLInputElement);
  return html`<details>
    <summary>${say.title}</summary>
    <div class="stack">
      <p class="quiet">${say.about}</p>
      <label class="file">${say.open}<input class="unseen" type="file" @change=${onFile}></label>
      ${row([button(say.copy, () => showCopies(app, course)), button(say.reset, () => confirmReset(app, course))])}
    </div>
  </details>`;
}
