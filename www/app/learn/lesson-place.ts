// A lesson on the board, one step at a time.

import { html } from "lit-html";
import { button, icon, type Piece, row, when } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import type { Place } from "../place.ts";
import { Attempt } from "./attempt.ts";
import type { Course } from "./course.ts";
import { startFirstGame } from "./games.ts";
import { mayPass } from "./judge/moves.ts";
import type { Verdict } from "./judge/verdict.ts";
import { isOneOf, type Lesson, PLAY_TASKS, type Step, TAP_TASKS } from "./lesson.ts";
import { learnMessages } from "./messages.ts";

const BACK_ICON = icon("m14 6-6 6 6 6");
const SKIP_ICON = icon("m10 6 6 6-6 6");
const LIST_ICON = icon("M9 7h11M9 12h11M9 17h11M4 7h.5M4 12h.5M4 17h.5");

export class LessonPlace implements Place {
  readonly name = "learn";

  #index = 0;
  #attempt: Attempt | undefined;
  readonly #listening = new AbortController();

  constructor(
    private readonly app: App,
    private readonly course: Course,
    private readonly lesson: Lesson,
  ) {}

  attributes(): { mode: string } {
    return { mode: "play" };
  }

  enter(): void {
    const options = { capture: true, signal: this.#listening.signal };
    addEventListener("keydown", (event) => this.app.dialog || this.#takeKey(event), options);
    this.#open(this.course.progress.placeIn(this.lesson));
    scrollTo(0, 0);
  }

  leave(): void {
    this.#listening.abort();
    this.#attempt?.stop();
  }

  slots(): Piece {
    const attempt = this.#attempt;
    return (
      attempt &&
      html`<div slot="top" class="lesson-bar ${attempt.result}">${this.#bar()}</div>
        <div slot="controls" class="lesson-controls" @click=${() => this.#passFocusOn()}>
          ${row(this.#controls(attempt))}
        </div>
        ${this.#reminder(attempt)}`
    );
  }

  /** The task, while a verdict or a refusal stands in its place. */
  #reminder({ step, result, sentence }: Attempt): Piece {
    const task = step.text[this.app.language];
    const isHidden = this.app.board.refusal || !sentence.startsWith(task);
    return when(
      isHidden && result !== "right",
      () => html`<p slot="bottom" class="quiet">${task}</p>`,
    );
  }

  #open(index: number): void {
    const { app, lesson } = this;
    const step = lesson.steps[index];
    if (step) {
      this.#attempt?.stop();
      this.#index = index;
      this.#attempt = new Attempt(app, step, (verdict) => this.#onVerdict(step, verdict));
      this.#attempt.start();
    }
  }

  /** A clicker turns the steps. The board's undo key is held back, as it would upset a sequence. */
  #takeKey(event: KeyboardEvent): void {
    const turn = { PageUp: -1, PageDown: 1 }[event.key];
    const isShortcut = event.ctrlKey || event.metaKey;
    if (turn && !isShortcut) {
      event.preventDefault();
      this.#open(this.#index + turn);
      this.#passFocusOn();
    } else if (isShortcut) {
      event.stopPropagation();
    }
  }

  #onVerdict(step: Step, { result }: Verdict): void {
    if (result === "right") {
      this.course.progress.solve(this.lesson, step);
    }
    if (result !== "open" && this.app.board.pointerKind === "keyboard") {
      this.#passFocusOn();
    }
  }

  /** Takes the focus to whatever is to be used next, once that has been drawn. */
  #passFocusOn(): void {
    queueMicrotask(() => {
      const { element } = this.app;
      const attempt = this.#attempt;
      const isBoardsTurn =
        attempt?.step.ask && attempt.result === "open" && !attempt.choices.length;
      const next = isBoardsTurn
        ? element.shadowRoot?.querySelector<HTMLElement>("[part=board]")
        : (element.querySelector<HTMLElement>(".lesson-controls .primary") ??
          element.querySelector<HTMLElement>(".lesson-controls button"));
      next?.focus({ preventScroll: true });
    });
  }

  #bar(): Piece {
    const { app, course, lesson } = this;
    const say = learnMessages(app);
    const index = this.#index;
    const pips = lesson.steps.map((step, each) => {
      const state = course.progress.isSolved(lesson, step) ? "solved" : step.ask ? "" : "told";
      return html`<i class="${state} ${each === index ? "current" : ""}"></i>`;
    });
    return html`${button(say.allLessons, () => app.go("learn"), { icon: LIST_ICON })}
      <div class="about">
        <h2>${lesson.title[app.language]}</h2>
        <span class="pips" role="img" aria-label=${say.step(index + 1, pips.length)}>${pips}</span>
      </div>
      ${button(say.back, () => this.#open(index - 1), { icon: BACK_ICON, isDisabled: index === 0 })}
      ${button(say.skip, () => this.#open(index + 1), { icon: SKIP_ICON, isDisabled: index === pips.length - 1 })}`;
  }

  #onward(): Piece {
    const { app, course, lesson } = this;
    const say = learnMessages(app);
    const primary = (label: string, go: () => void): Piece =>
      button(label, go, { isPrimary: true });
    if (this.#index < lesson.steps.length - 1) {
      return primary(say.next, () => this.#open(this.#index + 1));
    }
    if (!course.lessons.includes(lesson)) {
      return primary(say.finish, () => app.go("learn"));
    }
    const next = course.lessons[course.lessons.indexOf(lesson) + 1];
    return next
      ? primary(say.nextLesson(next.title[app.language]), () => app.go(`learn/${next.id}`))
      : primary(say.firstGame, () => startFirstGame(app));
  }

  #controls(attempt: Attempt): Piece[] {
    const say = learnMessages(this.app);
    const { ask, play } = attempt.step;
    const isMove = isOneOf(PLAY_TASKS, ask);
    const hint = when(isMove, () => button(say.hint, () => attempt.hint()));
    if (play.length > 0 && !attempt.hasWatched) {
      return [undefined, button(say.watch, () => attempt.watch(), { isPrimary: true })];
    }
    if (!ask) {
      return [when(play.length, () => button(say.replay, () => attempt.watch())), this.#onward()];
    }
    if (attempt.result === "right") {
      const hasProof = attempt.verdict?.proof?.length;
      return [when(hasProof, () => button(say.why, () => attempt.prove())), this.#onward()];
    }
    if (attempt.result === "wrong" || this.app.board.refusal) {
      return [hint, button(say.retry, () => attempt.start(), { isPrimary: true })];
    }
    if (isOneOf(TAP_TASKS, ask)) {
      return [undefined, button(say.check, () => attempt.check(), { isPrimary: true })];
    }
    return isMove
      ? [hint, when(mayPass(ask), () => button(say.pass, () => attempt.pass()))]
      : attempt.choices.map((number) => button(`${number}`, () => attempt.answer(number)));
  }
}
