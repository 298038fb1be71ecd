// A lesson on the board, one step at a time.

import { html } from "lit-html";
import type { PageLook } from "../../../element/host.ts";
import { button, type Piece, row, when } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import { celebrateSolving } from "../../shell/moments.ts";
import type { Screen } from "../../shell/screen.ts";
import { type Pip, type Steps, stepBar } from "../../widgets/step-bar.ts";
import { StepController } from "./attempt.ts";
import type { Course } from "./course.ts";
import { startFirstGame } from "./games.ts";
import { mayPass } from "./judge/moves.ts";
import type { Verdict } from "./judge/verdict.ts";
import { inLanguage, isOneOf, type Lesson, PLAY_GOALS, type Step, TAP_GOALS } from "./lesson.ts";

export class LessonScreen implements Screen {
  readonly name = "learn";

  #index = 0;
  #attempt: StepController | undefined;

  constructor(
    private readonly app: App,
    private readonly course: Course,
    private readonly lesson: Lesson,
  ) {}

  looks(): PageLook[] {
    return ["steps"];
  }

  enter(signal: AbortSignal): void {
    const options = { capture: true, signal };
    addEventListener("keydown", (event) => this.app.dialog || this.#takeKey(event), options);
    this.#open(this.course.progress.stepToOpen(this.lesson));
    scrollTo(0, 0);
  }

  slots(): Piece {
    const attempt = this.#attempt;
    return (
      attempt &&
      html`${this.#bar()}
        <div slot="controls" class="lesson-controls" aria-busy=${attempt.isJudging} @click=${() => this.#passFocusOn()}>
          ${row(this.#controls(attempt))}
        </div>
        ${this.#reminder(attempt)}`
    );
  }

  /** The task, while a verdict or a refusal stands in its place. */
  #reminder(attempt: StepController): Piece {
    const { step, result } = attempt;
    const task = inLanguage(step.text, this.app.language);
    const isHidden = this.app.board.state.refusal || !attempt.sentence().startsWith(task);
    return when(
      isHidden && result !== "right",
      () => html`<p slot="bottom" class="quiet">${task}</p>`,
    );
  }

  #open(index: number): void {
    const { app, lesson } = this;
    const step = lesson.steps[index];
    if (step) {
      this.#index = index;
      this.#attempt = new StepController(app, step, (verdict) => this.#onVerdict(step, verdict));
      this.#attempt.start();
    }
  }

  /** A clicker turns the steps. */
  #takeKey(event: KeyboardEvent): void {
    const turn = { PageUp: -1, PageDown: 1 }[event.key];
    const isShortcut = event.ctrlKey || event.metaKey;
    if (turn && !isShortcut) {
      event.preventDefault();
      this.#open(this.#index + turn);
      this.#passFocusOn();
    }
  }

  #onVerdict(step: Step, { result }: Verdict): void {
    if (result === "right") {
      this.course.progress.solve(this.lesson, step);
      celebrateSolving(this.app);
    }
    if (result !== "open" && this.app.board.state.pointer.kind === "keyboard") {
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
        ? element
        : (element.querySelector<HTMLElement>(".lesson-controls .primary") ??
          element.querySelector<HTMLElement>(".lesson-controls button"));
      next?.focus({ preventScroll: true });
    });
  }

  #bar(): Piece {
    const { app, course, lesson } = this;
    const say = app.words.learn;
    const pipOf = (step: Step): Pip =>
      course.progress.isSolved(lesson, step) ? "solved" : step.ask ? "open" : "told";
    const steps: Steps = {
      title: inLanguage(lesson.title, app.language),
      pips: lesson.steps.map(pipOf),
      index: this.#index,
      count: say.step(this.#index + 1, lesson.steps.length),
      labels: { list: say.allLessons, back: say.back, forward: say.skip },
      showList: () => app.go("learn"),
      goTo: (index) => this.#open(index),
    };
    return stepBar(steps);
  }

  #onward(): Piece {
    const { app, course, lesson } = this;
    const say = app.words.learn;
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
      ? primary(say.nextLesson(inLanguage(next.title, app.language)), () =>
          app.go(`learn/${next.id}`),
        )
      : primary(say.firstGame, () => startFirstGame(app));
  }

  #controls(attempt: StepController): Piece[] {
    const say = this.app.words.learn;
    const { ask, play } = attempt.step;
    const isMove = isOneOf(PLAY_GOALS, ask);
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
    if (attempt.result === "wrong" || this.app.board.state.refusal) {
      return [hint, button(say.retry, () => attempt.start(), { isPrimary: true })];
    }
    if (isOneOf(TAP_GOALS, ask)) {
      return [undefined, button(say.check, () => attempt.check(), { isPrimary: true })];
    }
    return isMove
      ? [hint, when(mayPass(ask), () => button(say.pass, () => attempt.pass()))]
      : attempt.choices.map((number) => button(`${number}`, () => attempt.answer(number)));
  }
}
