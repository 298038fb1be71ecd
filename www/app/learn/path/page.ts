// The front page of Learn: what to do now, and the path.

import "../learn.css";
import "./path.css";
import { html } from "lit-html";
import { button, icon, type Piece } from "../../../ui/controls.ts";
import { joinButton } from "../../class/entrances.ts";
import type { Entry } from "../../library/entry.ts";
import { changePractice } from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { pageWithBar, tool } from "../../widgets/foot-bar.ts";
import { batchOf } from "../costs/batch.ts";
import { costsNews } from "../costs/news.ts";
import { showGamesForTwo } from "../course/games.ts";
import { showTeachersCorner } from "../course/teachers.ts";
import { showOpponents } from "../ladder/dialog.ts";
import { showLevel } from "../level/dialog.ts";
import { levelQuestion } from "../level/question.ts";
import { dayOf } from "../practice/cards.ts";
import { listedAs, loadProblem } from "../practice/problems.ts";
import { todayOf } from "../practice/schedule.ts";
import { Cheer } from "./cheer.ts";
import { givenSets } from "./given-sets.ts";
import { hasPractice, nowCard } from "./now.ts";
import { STEPS, type Stage, stageOf } from "./stages.ts";
import { type Arrival, standingOf, takeArrival } from "./steps.ts";
import { FLAG, trailOf } from "./trail.ts";

const NOTICE = "no-lesson";
const LEVEL_SYMBOL = icon("M4 20h5v-5h5v-5h6V5");
const TWO_STONES = icon("M3 12a4 4 0 1 0 9 0 4 4 0 1 0-9 0m9 0a4 4 0 1 0 9 0 4 4 0 1 0-9 0");

function lesserActions(app: App): Piece[] {
  const say = app.words.path.bar;
  return [
    tool(say.mistakes, "results", () => app.go("learn/mistakes")),
    button(say.opponents, () => showOpponents(app), { symbol: FLAG }),
    button(say.level, () => showLevel(app), { symbol: LEVEL_SYMBOL }),
    button(say.forTwo, () => showGamesForTwo(app), { symbol: TWO_STONES }),
    tool(say.teachers, "present", () => showTeachersCorner(app)),
  ];
}

export class PathPage implements Screen {
  readonly name = "learn";
  #arrival: Arrival = {};
  #cheer: Cheer | undefined;
  #glimpse: string[] | undefined;
  /** Until the learner opens or closes one, it is that of the next step. */
  #opened: { stage: Stage | undefined; nextId: string | undefined } | undefined;

  /** `isLost` is for an address that names no lesson. */
  constructor(
    private readonly app: App,
    private sets: Entry[],
    private readonly isLost: boolean,
  ) {}

  enter(): void {
    const { app } = this;
    if (this.isLost) {
      app.notices.tell(NOTICE, () => app.words.learn.noSuchLesson);
    }
    this.#arrival = takeArrival();
    this.#cheerFinishedStep();
    void this.#loadGlimpse();
    void batchOf(app).list();
    batchOf(app).resume();
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  leave(): void {
    this.app.notices.dismiss(NOTICE);
  }

  async onLibraryChange(): Promise<void> {
    void batchOf(this.app).list();
    this.sets = await this.app.library.games.list("learn");
    this.app.update();
    await this.#loadGlimpse();
  }

  page(): Piece {
    const { app } = this;
    const standing = standingOf(app);
    const { left } = this.#arrival;
    const next = standing.next(left);
    const open = (stage: Stage | undefined): void => {
      this.#opened = { stage, nextId: next?.id };
      app.update();
    };
    const isChosen = this.#opened && this.#opened.nextId === next?.id;
    const opened = isChosen ? this.#opened?.stage : next && stageOf(next);
    // Progress may be cleared while the moment is on show.
    const cheer = left && standing.isDone(left) ? this.#cheer : undefined;
    const hall = html`<div class="hall">
        <div class="stack">
          ${nowCard(app, { ...this.#arrival, standing, next, cheer, glimpse: this.#glimpse })}
          ${levelQuestion(app, standing)}${costsNews(app, standing)}${joinButton(app)}
        </div>
        <div class="stack">${givenSets(app, this.sets)}${trailOf(app, { standing, next, opened, open })}</div>
      </div>`;
    return pageWithBar(hall, lesserActions(app));
  }

  /** A step may also have been finished in a game, or by the day's problems. */
  #cheerFinishedStep(): void {
    const { app } = this;
    const standing = standingOf(app);
    const done = STEPS.filter((step) => standing.isDone(step));
    const uncheered = done.filter(({ id }) => standing.practice.steps[id] !== "cheered");
    const left = this.#arrival.left ?? uncheered.at(-1);
    this.#arrival = { ...this.#arrival, left };
    if (left && standing.isDone(left)) {
      const stage = stageOf(left);
      this.#cheer = new Cheer(app, stage, done.filter((step) => stageOf(step) === stage).length);
    }
    changePractice(app.library.progress, ({ steps }) => {
      for (const { id } of uncheered) {
        steps[id] = "cheered";
      }
    });
  }

  async #loadGlimpse(): Promise<void> {
    const [standing, day] = [standingOf(this.app), dayOf(new Date())];
    const { ids, done } = todayOf(standing.practice, day);
    const [first] = ids.flatMap((id) => (id in done ? [] : (listedAs(id) ?? [])));
    if (first && hasPractice(standing, day)) {
      // The card can do without its picture.
      this.#glimpse = (await loadProblem(first).catch(() => undefined))?.game.rows();
      this.app.update();
    }
  }
}
