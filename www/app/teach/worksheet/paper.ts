// The worksheet as it is printed.

import { html, type TemplateResult } from "lit-html";
import type { App } from "../../app.ts";
import type { Figure } from "../handout/figure.ts";
import { teachMessages } from "../messages.ts";
import { printed, type TaskFigures } from "./figures.ts";
import type { Task } from "./sheet.ts";

export interface Entry {
  number: number;
  task: Task;
  figures: TaskFigures;
}

export function paper(app: App, heading: string, entries: Entry[]): TemplateResult {
  const say = teachMessages(app).worksheet;
  const title = heading || say.usualHeading;
  const item = (number: number, figure: Figure, words: string): TemplateResult =>
    html`<figure>
      ${printed(figure, say.numbered(number))}
      <figcaption><b>${number}.</b> <span>${words}</span></figcaption>
    </figure>`;
  const questions = entries.map(({ number, task, figures }) =>
    item(number, figures.question, task.question),
  );
  const answers = entries
    .filter(({ task, figures }) => figures.answer || task.answer.trim())
    .map(({ number, task, figures }) =>
      item(number, figures.answer ?? figures.question, task.answer),
    );
  return html`<div class="paper">
    <section class="questions">
      <div class="labelled"><h2>${title}</h2><p class="pupil">${say.name}</p></div>
      ${questions}
    </section>
    <section class="answers" ?hidden=${answers.length === 0}>
      <h2>${title} · ${say.answers}</h2>
      ${answers}
    </section>
  </div>`;
}
