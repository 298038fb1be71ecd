// A run of problems on the board: today's, or a theme's.

import { html } from "lit-html";
import { adopt, coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { readFile } from "../../../api/records.ts";
import type { Controller, PageLook } from "../../../element/host.ts";
import { button, type Piece, when } from "../../../ui/controls.ts";
import { mistakeFrom } from "../../library/mistake.ts";
import type { Attempt } from "../../library/progress/attempts.ts";
import {
  changePractice,
  type OwnMistake,
  type Practice,
  readPractice,
} from "../../library/progress/practice.ts";
import { Study } from "../../review/mistakes/study.ts";
import { Answering } from "../../sets/answering.ts";
import { hashOf } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { listenToClicker } from "../../widgets/clicker.ts";
import { type Pip, stepBar } from "../../widgets/step-bar.ts";
import { Example } from "./example.ts";
import { type Problem, questionOf, themeTitle } from "./problems.ts";
import { dayOf, recordTry } from "./schedule.ts";

export const PROGRESS = "learn/practice";
const SYMMETRIES = 8;

export type Item = Problem | ({ id: string } & OwnMistake);

export interface Plan {
  title(): string;
  items: Item[];
  isDone(practice: Practice, item: Item): boolean;
}

export class Run implements Screen {
  readonly name = "learn";
  #index = 0;
  #game: ReadonlyGame | undefined;
  /** How each problem has gone in this visit. */
  readonly #attempts = new Map<string, Attempt>();
  /** As it was on arrival, so that a problem keeps its look when one steps back to it. */
  readonly #before: Practice;

  constructor(
    private readonly app: App,
    private readonly plan: Plan,
  ) {
    this.#before = readPractice(app.library.progress);
  }

  attributes(): { overlays: string } {
    return { overlays: "groups" };
  }

  looks(): PageLook[] {
    return ["steps"];
  }

  enter(signal: AbortSignal): void {
    const { items, isDone } = this.plan;
    listenToClicker(this.app, (steps) => this.#open(this.#index + steps), signal);
    this.#open(
      Math.max(
        items.findIndex((item) => !isDone(this.#before, item)),
        0,
      ),
    );
    scrollTo(0, 0);
  }

  slots(): Piece {
    const { app, plan } = this;
    const [say, sets] = [app.words.practice, app.words.sets];
    const practice = readPractice(app.library.progress);
    const item = plan.items[this.#index];
    const pipOf = (each: Item): Pip => {
      const outcome = practice.cards[each.id]?.run ? "solved" : "missed";
      const isExample = "isExample" in each && each.isExample;
      return isExample ? "told" : plan.isDone(practice, each) ? outcome : "open";
    };
    const problem = item && "theme" in item ? item : undefined;
    const exampleTitle = problem?.isExample && say.example(themeTitle(app, problem.theme));
    const bar = stepBar({
      title: problem ? exampleTitle || plan.title() : say.ownGame,
      pips: plan.items.map(pipOf),
      index: this.#index,
      count: sets.count(this.#index + 1, plan.items.length),
      labels: { list: say.progress, back: sets.previousPage, forward: sets.nextPage },
      showList: () => app.go(PROGRESS),
      goTo: (index) => this.#open(index),
    });
    // The theme would be a hint, so it is named afterwards.
    const isSettled =
      problem && (this.#attempts.get(problem.id)?.outcome ?? "skipped") !== "skipped";
    return html`${bar}${when(isSettled, () => problem && html`<p slot="bottom" class="quiet">${themeTitle(app, problem.theme)} · ${say.grade(problem.grade)}</p>`)}`;
  }

  #open(index: number): void {
    const item = this.plan.items[index];
    const before = this.#game;
    if (item) {
      this.#index = index;
      this.#game = "theme" in item ? this.#posed(item) : readFile(item.sgf).games[0];
      this.app.show(this.#game, this.#controllerOf(item, this.#game));
      before?.dispose();
    }
  }

  /** A problem that was met on another day is turned, and every other time has its colours swapped. */
  #posed({ id, game, isExample }: Problem): ReadonlyGame {
    const card = this.#before.cards[id];
    const day = dayOf(new Date());
    const isKnown = card !== undefined && !isExample && (card.seen !== day || card.run > 0);
    const symmetry = isKnown ? 1 + ((hashOf(id) + day) % (SYMMETRIES - 1)) : 0;
    return adopt(coreOf(game).turned(symmetry, isKnown && card.run % 2 === 0));
  }

  #controllerOf(item: Item, game: ReadonlyGame): Controller {
    const { app } = this;
    const attempts = this.#attempts;
    const onward = (isPrimary: boolean): Piece => this.#onward(isPrimary);
    if (!("theme" in item)) {
      return new Study(app, mistakeFrom(item.mistake), {
        onward,
        onTry: (isRight) => this.#record(item, isRight),
      });
    }
    if (item.isExample) {
      return new Example(app, item, onward, () => this.#record({ id: item.id }, true));
    }
    return new Answering(app, {
      question: () => questionOf(app, game),
      get attempt() {
        return attempts.get(item.id);
      },
      record: (attempt) => {
        attempts.set(item.id, attempt);
        this.#record(item, attempt.outcome === "right");
      },
      onward,
    });
  }

  #record(item: { id: string; grade?: number }, isRight: boolean): void {
    changePractice(this.app.library.progress, (practice) =>
      recordTry(practice, item, isRight, dayOf(new Date())),
    );
  }

  #onward(isPrimary: boolean): Piece {
    const say = this.app.words.sets;
    const options = { isPrimary };
    return this.#index < this.plan.items.length - 1
      ? button(say.next, () => this.#open(this.#index + 1), options)
      : button(say.finish, () => this.app.go(PROGRESS), options);
  }
}
