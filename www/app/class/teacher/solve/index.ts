// Solve: the grid of a set fills as pupils work, and says who is stuck.

import "../../../teach/results/results.css";
import { html } from "lit-html";
import { every } from "../../../../element/host.ts";
import { button, type Piece, when } from "../../../../ui/controls.ts";
import { asFileName } from "../../../../ui/download.ts";
import { select } from "../../../../ui/select.ts";
import type { Homework } from "../../../learn/homework/homework.ts";
import { isInLocalNetwork } from "../../../sets/reach.ts";
import { baseAddress, worksOnlyHere } from "../../../share/links.ts";
import { grid } from "../../../teach/results/grid.ts";
import { sheetOf } from "../../../teach/results/sheet.ts";
import type { Table } from "../../../teach/results/table.ts";
import { printTool } from "../../../teach/set-page.ts";
import { tool } from "../../../widgets/foot-bar.ts";
import { setPresenting } from "../../../widgets/presentation.ts";
import { type Sheet, spreadsheetTool } from "../../../widgets/spreadsheet.ts";
import type { GivenSet } from "../../protocol.ts";
import type { Panel } from "../frame.ts";
import type { Teacher } from "../teacher.ts";
import { showGiving } from "./giving.ts";
import { type ClassRow, classTable, isStuck, pagesOf } from "./table.ts";

/** Time alone can make a pupil stuck. */
const LOOK_MILLISECONDS = 10_000;

export class SolvePanel implements Panel {
  #pages: { of: string; homework: Homework } | undefined;

  /** With no set, it is the one that was given last. */
  constructor(
    private readonly teacher: Teacher,
    private readonly id: string | undefined,
  ) {}

  get #set(): GivenSet | undefined {
    const sets = this.teacher.line.view?.sets;
    return sets?.find(({ id }) => id === this.id) ?? sets?.at(-1);
  }

  get #homework(): Homework | undefined {
    const set = this.#set;
    return this.#pages?.of === `${set?.id} ${set?.edition}` && set?.work
      ? this.#pages.homework
      : undefined;
  }

  enter(signal: AbortSignal): void {
    const { line } = this.teacher;
    every(LOOK_MILLISECONDS, () => this.#keepUp(), signal);
    line.watch(this.id);
    line.onChange(() => this.#keepUp(), signal);
    void this.#keepUp();
  }

  async #keepUp(): Promise<void> {
    const set = this.#set;
    const homework = set && (await pagesOf(this.teacher, set).catch(() => undefined));
    if (homework && set.id === this.#set?.id) {
      this.#pages = { of: `${set.id} ${set.edition}`, homework };
    }
    this.teacher.app.update();
  }

  main(): Piece {
    const { teacher } = this;
    const { app } = teacher;
    const say = app.words.classes.solve;
    const [set, homework] = [this.#set, this.#homework];
    if (!set || !homework) {
      return html`<p role="status">${set ? app.words.classes.loading : say.nothingYet}</p>`;
    }
    const showProblem = (index: number): void => {
      setPresenting(app, true);
      teacher.go("solve", set.id, index);
    };
    const parts = {
      showProblem,
      aside: (pupil: ClassRow) => this.#standing(pupil, set, homework),
      aboutGaps: say.aboutGaps,
      pageOf: ({ work, pupil }: ClassRow) =>
        work?.since && !work.isDone && pupil?.isHere ? work.page : undefined,
    };
    return html`<div class="results stack"><h3>${set.title || app.words.sets.untitled}</h3>
      ${grid(app, classTable(teacher, set, homework), parts)}
      <p class="quiet unprinted">${app.board.join([say.aboutMistakes, this.#aboutHomework(set)])}</p>
    </div>`;
  }

  #aboutHomework({ isOpen }: GivenSet): string {
    const say = this.teacher.app.words.classes.solve;
    const isOutOfReach = isInLocalNetwork(baseAddress()) || worksOnlyHere(baseAddress());
    return !isOpen ? say.isClosed : isOutOfReach ? say.isOpenHere : say.isOpen;
  }

  #standing(row: ClassRow, set: GivenSet, homework: Homework): Piece {
    const { teacher } = this;
    const say = teacher.app.words.classes;
    const { pupil, work, attempts, isCode } = row;
    if (isCode) {
      const credit = (id: number): unknown =>
        teacher.order({ kind: "credit", pupil: id, set: set.id, attempts });
      return (
        pupil && button(say.solve.credit(pupil.name), () => credit(pupil.id), { isQuiet: true })
      );
    }
    if (isStuck(row, homework, teacher.line.now)) {
      return html`<b class="calling">${say.solve.stuck}</b>`;
    }
    return html`<span class="quiet">${work?.isDone ? say.solve.finished : pupil?.isHere ? "" : say.away}</span>`;
  }

  aside(): Piece {
    const { teacher } = this;
    const { app, view } = teacher;
    const say = app.words.classes.solve;
    const [set, homework] = [this.#set, this.#homework];
    const give = button(say.give, () => showGiving(teacher), { isPrimary: !set?.isOpen });
    if (!set || !homework) {
      return give;
    }
    const table = classTable(teacher, set, homework);
    const options = [...view.sets]
      .reverse()
      .map(({ id, title }) => [id, title || app.words.sets.untitled] as const);
    return html`${this.#summary(table, homework)}${give}
      ${when(options.length > 1, () => select(say.earlier, options, set.id, (id) => teacher.go("solve", id)))}`;
  }

  tools(): Piece[] {
    const { teacher } = this;
    const { app, view } = teacher;
    const [set, homework] = [this.#set, this.#homework];
    if (!set || !homework) {
      return [];
    }
    const close = (): unknown => teacher.order({ kind: "close-set", set: set.id });
    const sheet = (): Sheet => sheetOf(app, classTable(teacher, set, homework));
    return [
      tool(app.words.classes.solve.close, "lock", close, { isDisabled: !set.isOpen }),
      printTool(app),
      spreadsheetTool(app, asFileName(set.title || view.name), sheet),
    ];
  }

  #summary({ pupils }: Table<ClassRow>, homework: Homework): Piece {
    const { app, line } = this.teacher;
    const say = app.words.classes.solve;
    const own = pupils.filter(({ isCode }) => !isCode);
    const stuck = own.filter((row) => isStuck(row, homework, line.now));
    return html`<section class="card stack">
      <h3>${say.progress(own.filter(({ work }) => work?.isDone).length, own.length)}</h3>
      <ul class="stack" aria-live="polite">${stuck.map(({ label, work }) => html`<li class="calling">${say.stuckAt(label, (work?.page ?? 0) + 1)}</li>`)}</ul>
    </section>`;
  }
}
