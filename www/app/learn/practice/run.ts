// A run of problems on the board: today's, or a theme's.

import { html } from "lit-html";
import type { ReadonlyGame } from "../../../api/game.ts";
import { readFile } from "../../../api/records.ts";
import { type Controller, Study } from "../../../element/host.ts";
import { turned } from "../../../generated/exercise.js";
import type { Piece } from "../../../ui/controls.ts";
import { mistakeFrom } from "../../library/mistake.ts";
import type { Attempt } from "../../library/progress/attempts.ts";
import {
  changePractice,
  type OwnMistake,
  type Practice,
  readPractice,
} from "../../library/progress/practice.ts";
import { Answering } from "../../sets/answering.ts";
import { hashOf } from "../../sets/keys.ts";
import { pagesIn } from "../../sets/pages.ts";
import { usualQuestion } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import type { Pip } from "../../widgets/step-bar.ts";
import { Run } from "../run.ts";
import { Example } from "./example.ts";
import { type Problem, themeTitle } from "./problems.ts";
import { dayOf, recordTry } from "./schedule.ts";

export const PROGRESS = "learn/practice";
const SYMMETRIES = 8;

export type Item = Problem | ({ id: string } & OwnMistake);

export interface Plan {
  title(): string;
  items: Item[];
  isDone(practice: Practice, item: Item): boolean;
}

export class Practising extends Run {
  /** How each problem has gone in this visit. */
  readonly #attempts = new Map<string, Attempt>();
  /** As it was on arrival, so that a problem keeps its look when one steps back to it. */
  readonly #before: Practice;

  constructor(
    app: App,
    private readonly plan: Plan,
  ) {
    super(app, plan.items.length);
    this.#before = readPractice(app.library.progress);
  }

  get #item(): Item {
    return this.plan.items[this.index] as Item;
  }

  protected firstIndex(): number {
    const { items, isDone } = this.plan;
    return Math.max(
      items.findIndex((item) => !isDone(this.#before, item)),
      0,
    );
  }

  protected bar(): ReturnType<Run["bar"]> {
    const { app, plan } = this;
    const [say, sets] = [app.words.practice, app.words.sets];
    const practice = readPractice(app.library.progress);
    const item = this.#item;
    const pipOf = (each: Item): Pip => {
      const outcome = practice.cards[each.id]?.run ? "solved" : "missed";
      const isExample = "isExample" in each && each.isExample;
      return isExample ? "told" : plan.isDone(practice, each) ? outcome : "open";
    };
    const problem = "theme" in item ? item : undefined;
    const exampleTitle = problem?.isExample && say.example(themeTitle(app, problem.theme));
    return {
      title: problem ? exampleTitle || plan.title() : say.ownGame,
      pips: plan.items.map(pipOf),
      count: sets.count(this.index + 1, plan.items.length),
      labels: { list: say.progress, back: sets.previousPage, forward: sets.nextPage },
      showList: () => app.go(PROGRESS),
    };
  }

  /** The theme would be a hint, so it is named afterwards. */
  protected override notes(): Piece {
    const [{ app }, item] = [this, this.#item];
    const isSettled = (this.#attempts.get(item.id)?.outcome ?? "skipped") !== "skipped";
    return isSettled && "theme" in item
      ? html`<p slot="bottom" class="quiet">${themeTitle(app, item.theme)} · ${app.words.practice.grade(item.grade)}</p>`
      : undefined;
  }

  protected pose(): ReturnType<Run["pose"]> {
    const item = this.#item;
    const game = "theme" in item ? this.#posed(item) : readFile(item.sgf).games[0];
    return [game, this.#controllerOf(item, game)];
  }

  protected ending(): ReturnType<Run["ending"]> {
    return [this.app.words.sets.finish, () => this.app.go(PROGRESS)];
  }

  /** A problem that was met on another day is turned, and every other time has its colours swapped. */
  #posed({ id, game, isExample }: Problem): ReadonlyGame {
    const card = this.#before.cards[id];
    const day = dayOf(new Date());
    const isKnown = card !== undefined && !isExample && (card.seen !== day || card.run > 0);
    const symmetry = isKnown ? 1 + ((hashOf(id) + day) % (SYMMETRIES - 1)) : 0;
    return pagesIn(turned(game.toSgf(), symmetry, isKnown && card.run % 2 === 0))[0];
  }

  #controllerOf(item: Item, game: ReadonlyGame): Controller {
    const { app, onward } = this;
    const attempts = this.#attempts;
    if (!("theme" in item)) {
      return new Study(app.board, mistakeFrom(item.mistake), {
        onward,
        onTry: (isRight) => this.#record(item, isRight),
      });
    }
    if (item.isExample) {
      return new Example(app, item, onward, () => this.#record({ id: item.id }, true));
    }
    return new Answering(app, {
      words: () => ({ question: usualQuestion(app, game) }),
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
}
