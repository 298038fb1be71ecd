// Term: pupils against weeks, for the screen, for paper and for a spreadsheet.

import "../../../teach/results/results.css";
import "./term.css";
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { button, type Piece } from "../../../../ui/controls.ts";
import { asFileName } from "../../../../ui/download.ts";
import { printTool } from "../../../teach/set-page.ts";
import { byName } from "../../../widgets/by-name.ts";
import { spreadsheetTool } from "../../../widgets/spreadsheet.ts";
import { colorOf, resultInWords } from "../../games.ts";
import type { Term } from "../../protocol.ts";
import { mondaysOf, weekInBrief, weekName } from "../../weeks.ts";
import type { Panel } from "../frame.ts";
import type { Teacher } from "../teacher.ts";
import { termSheet } from "./sheet.ts";

/** Paper has room for so many, and the rest go into further tables. */
const WEEKS_ON_A_PAGE = 8;

function scrollToLatestWeek(grid: Element | undefined): void {
  requestAnimationFrame(() => grid?.scrollTo({ left: grid.scrollWidth }));
}

export class TermPanel implements Panel {
  #read: { term: Term; keptDays: number } | undefined;
  /** The class's number that was last asked for. */
  #number: number | undefined;
  #isReading = false;

  constructor(private readonly teacher: Teacher) {}

  enter(signal: AbortSignal): void {
    this.teacher.line.onChange(() => this.#keepUp(), signal);
    void this.#keepUp();
  }

  async #keepUp(): Promise<void> {
    const { line, app } = this.teacher;
    while (!this.#isReading && line.view && line.view.number !== this.#number) {
      const { number } = line.view;
      this.#isReading = true;
      const read = await line.readTerm().catch(() => undefined);
      this.#isReading = false;
      if (!read) {
        return;
      }
      [this.#read, this.#number] = [read, number];
      app.update();
    }
  }

  #showGames(term: Term, { id, name }: Term["pupils"][number]): void {
    const { app } = this.teacher;
    const games = term.games.filter((game) => game.result && colorOf(game, id)).reverse();
    const line = (game: (typeof games)[number]): Piece =>
      button(
        `${weekName(app, game.day)} · ${resultInWords(app, game)}`,
        () => this.teacher.go("play", game.id),
        { isDisabled: !game.room },
      );
    app.showDialog({
      title: () => app.words.classes.term.gamesOf(name),
      content: () =>
        games.length > 0
          ? html`${games.map(line)}`
          : html`<p>${app.words.classes.term.noGames}</p>`,
    });
  }

  #table(term: Term, mondays: number[]): Piece {
    const { app } = this.teacher;
    const say = app.words.classes.term;
    const line = (pupil: Term["pupils"][number]): Piece =>
      html`<tr><th scope="row"><button type="button" @click=${() => this.#showGames(term, pupil)}><bdi>${pupil.name}</bdi></button></th><td>${pupil.step}</td>
        ${mondays.map((monday) => html`<td class="week">${weekInBrief(app, pupil.weeks[monday])}</td>`)}
      </tr>`;
    return html`<table>
      <thead><tr><th scope="col">${app.words.teach.results.pupil}</th><th scope="col">${say.columns.stepNow}</th>
        ${mondays.map((monday) => html`<th scope="col">${say.weekOf(weekName(app, monday))}</th>`)}</tr></thead>
      <tbody>${byName(app, term.pupils).map(line)}</tbody>
    </table>`;
  }

  main(): Piece {
    const { app } = this.teacher;
    const say = app.words.classes;
    const term = this.#read?.term;
    if (!term?.pupils.length) {
      return html`<p role="status">${term ? say.term.empty : app.words.classes.loading}</p>`;
    }
    const mondays = mondaysOf(term);
    const pages = Array.from(
      { length: Math.ceil(mondays.length / WEEKS_ON_A_PAGE) || 1 },
      (_, page) => mondays.slice(page * WEEKS_ON_A_PAGE, (page + 1) * WEEKS_ON_A_PAGE),
    );
    return html`<div class="grid term unprinted" tabindex="0" role="region" aria-label=${say.parts.term}
        ${ref(scrollToLatestWeek)}>${this.#table(term, mondays)}</div>
      <div class="grid term on-paper">${pages.map((weeks) => this.#table(term, weeks))}</div>
      <p class="quiet unprinted">${say.term.about}</p>
      <p class="quiet unprinted">${say.term.kept(this.#read?.keptDays ?? 0)}</p>`;
  }

  tools(): Piece[] {
    const { app, view } = this.teacher;
    const term = this.#read?.term;
    return term
      ? [printTool(app), spreadsheetTool(app, asFileName(view.name), () => termSheet(app, term))]
      : [];
  }
}
