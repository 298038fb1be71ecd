// The page where a worksheet is put in order, worded and printed.

import "../handout/handout.css";
import "./worksheet.css";
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, icon, type Piece, row, when } from "../../../element/panel/controls.ts";
import type { App } from "../../app.ts";
import type { Place } from "../../place.ts";
import { CLOSE_ICON } from "../activity.ts";
import { teachMessages } from "../messages.ts";
import { textField } from "./adding.ts";
import { printed, type TaskFigures, taskFigures } from "./figures.ts";
import { type Entry, paper } from "./paper.ts";
import { type Sheet, type Task, theSheet } from "./sheet.ts";

class WorksheetPage implements Place {
  readonly name = "teach";
  readonly #sheet: Sheet;
  /** By language and record, so that typing does not read every record again. */
  readonly #figures = new Map<string, TaskFigures | undefined>();
  /** Each removal, so that it can be undone. */
  readonly #removed: Task[][] = [];

  constructor(private readonly app: App) {
    this.#sheet = theSheet(app.store);
  }

  attributes(): ReturnType<Place["attributes"]> {
    return { mode: "edit" };
  }

  page(): Piece {
    const { app } = this;
    const say = teachMessages(app).worksheet;
    const entries = this.#entries();
    const isEmpty = entries.length === 0;
    const tasks = entries.map(({ task }) => task);
    const onHeading = (event: Event): void => {
      this.#sheet.heading = (event.target as HTMLInputElement).value;
      app.update();
    };
    return html`<div class="worksheet stack">
        <h2>${say.title}</h2>
        ${row([
          button(say.back, () => app.go("teach")),
          button(say.print, () => print(), { isPrimary: true, isDisabled: isEmpty }),
          button(say.removeAll, () => this.#remove(tasks), { isDisabled: isEmpty }),
          when(this.#removed.length > 0, () => button(say.putBack, () => this.#putBack())),
        ])}
        <p>${isEmpty ? say.empty : say.printNote}</p>
        <label class="field"><span>${say.heading}</span>
          <input placeholder=${say.usualHeading} .value=${live(this.#sheet.heading)} @input=${onHeading}>
        </label>
        <div class="tasks">${entries.map((entry) => this.#card(entry, tasks))}</div>
      </div>
      ${paper(app, this.#sheet.heading, entries)}`;
  }

  #entries(): Entry[] {
    const entries: Entry[] = [];
    for (const task of this.#sheet.tasks()) {
      const key = this.app.language + task.sgf;
      if (!this.#figures.has(key)) {
        this.#figures.set(key, taskFigures(this.app, task.sgf));
        if (!this.#figures.get(key)) {
          this.app.notify("storage-damaged");
        }
      }
      const figures = this.#figures.get(key);
      if (figures) {
        entries.push({ number: entries.length + 1, task, figures });
      }
    }
    return entries;
  }

  #card({ number, task, figures }: Entry, tasks: Task[]): TemplateResult {
    const say = teachMessages(this.app).worksheet;
    const write = (changes: Partial<Task>): void => {
      this.#sheet.put({ ...task, ...changes });
      this.app.update();
    };
    const swapButton = (label: string, path: string, other: Task | undefined): Piece => {
      const swap = (): void => {
        this.#sheet.swap(task, other ?? task);
        this.app.update();
      };
      return button(label, swap, { icon: icon(path), isDisabled: !other });
    };
    return html`<div class="task stack" role="group" aria-label=${say.numbered(number)}>
      <div class="activity">
        <h3>${say.numbered(number)}</h3>
        ${swapButton(say.earlier(number), "m15 6-6 6 6 6", tasks[number - 2])}
        ${swapButton(say.later(number), "m9 6 6 6-6 6", tasks[number])}
        ${button(say.remove(number), () => this.#remove([task]), { icon: CLOSE_ICON })}
      </div>
      <div class="figures">
        ${printed(figures.question, say.question)}
        ${figures.answer && printed(figures.answer, say.answer)}
      </div>
      <div class="pairs">
        ${textField(say.question, task.question, (question) => write({ question }))}
        ${textField(say.answer, task.answer, (answer) => write({ answer }))}
      </div>
    </div>`;
  }

  #remove(tasks: Task[]): void {
    for (const task of tasks) {
      this.#sheet.remove(task);
    }
    this.#removed.push(tasks);
    this.app.update();
  }

  #putBack(): void {
    for (const task of this.#removed.pop() ?? []) {
      this.#sheet.put(task);
    }
    this.app.update();
  }
}

export function worksheetPlace(app: App): Place {
  return new WorksheetPage(app);
}
