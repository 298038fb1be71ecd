// A run of problems on the board.

import { html } from "lit-html";
import type { ReadonlyGame } from "../../../api/game.ts";
import { readFile } from "../../../api/records.ts";
import { type Controller, Study } from "../../../element/host.ts";
import { turned } from "../../../generated/exercise.js";
import type { Piece } from "../../../ui/controls.ts";
import { mistakeFrom } from "../../library/mistake.ts";
import type { Attempt } from "../../library/progress/attempts.ts";
import { changePractice, type OwnMistake, readPractice } from "../../library/progress/practice.ts";
import { Answering } from "../../sets/answering.ts";
import { hashOf } from "../../sets/keys.ts";
import { pagesIn } from "../../sets/pages.ts";
import { usualQuestion } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import type { Pip } from "../../widgets/step-bar.ts";
import { Run } from "../run.ts";
import { dayOf, recordTry } from "./cards.ts";
import { Example } from "./example.ts";
import { type Problem, remarkOf, themeTitle } from "./problems.ts";

const SYMMETRIES = 8;

export type Item = Problem | ({ id: string } & OwnMistake);

interface Plan {
  title(): string;
  items: Item[];
  first: number;
  /** For each item that has been met in this run, whether it was right at once. */
  done(): Record<string, boolean>;
  onPage?(index: number): void;
  onTry?(id: string, isRight: boolean): void;
  end(): void;
  /** Where the run was chosen, unless that is the path. */
  list?: { label(): string; address: string };
}

/** One sight of a problem, of which the first try counts. */
interface Meeting {
  symmetry: number;
  swapsColors: boolean;
  wasRight?: boolean;
  attempt?: Attempt;
}

export function isExample(item: Item): boolean {
  return "theme" in item && item.isExample;
}

/** A worked example is not counted, and so has the number of the problem that follows it. */
function problemsIn(items: Item[]): number {
  return items.filter((item) => !isExample(item)).length;
}

export class Practising extends Run {
  readonly #meetings = new Map<string, Meeting>();

  constructor(
    app: App,
    private readonly plan: Plan,
  ) {
    super(app, plan.items.length);
  }

  get #item(): Item {
    return this.plan.items[this.index] as Item;
  }

  protected firstIndex(): number {
    return this.plan.first;
  }

  /** Next passes over what is done. The arrows do not. */
  protected override nextIndex(): number {
    const { items, done } = this.plan;
    const next = items.findIndex(({ id }, index) => index > this.index && !(id in done()));
    return next < 0 ? items.length : next;
  }

  protected bar(): ReturnType<Run["bar"]> {
    const { app, plan } = this;
    const [say, sets] = [app.words.practice, app.words.sets];
    const [item, done] = [this.#item, plan.done()];
    const pipOf = (each: Item): Pip => {
      const outcome = done[each.id] ? "solved" : "missed";
      return isExample(each) ? "told" : each.id in done ? outcome : "open";
    };
    const problem = "theme" in item ? item : undefined;
    const exampleTitle = problem?.isExample && say.example(themeTitle(app, problem.theme));
    return {
      title: problem || plan.list ? exampleTitle || plan.title() : say.ownGame,
      pips: plan.items.map(pipOf),
      count: say.count(problemsIn(plan.items.slice(0, this.index)) + 1, problemsIn(plan.items)),
      labels: {
        list: plan.list?.label() ?? app.messages.yourPath,
        back: sets.previousPage,
        forward: sets.nextPage,
      },
      showList: () => app.go(plan.list?.address ?? "learn"),
    };
  }

  /** The theme would be a hint, so it is named afterwards. */
  protected override notes(): Piece {
    const [{ app }, item] = [this, this.#item];
    const isSettled = (this.#meetings.get(item.id)?.attempt?.outcome ?? "skipped") !== "skipped";
    return isSettled && "theme" in item
      ? html`<p slot="bottom" class="quiet">${themeTitle(app, item.theme)} · ${app.words.practice.grade(item.grade)}</p>`
      : undefined;
  }

  protected pose(): ReturnType<Run["pose"]> {
    const item = this.#item;
    const meeting = this.#meet(item);
    const game =
      "theme" in item
        ? pagesIn(turned(item.game.toSgf(), meeting.symmetry, meeting.swapsColors))[0]
        : readFile(item.sgf).games[0];
    this.plan.onPage?.(this.index);
    return [game, this.#controllerOf(item, meeting, game)];
  }

  protected ending(): ReturnType<Run["ending"]> {
    return [this.app.words.sets.finish, () => this.plan.end()];
  }

  /**
   * Stepping back shows a problem as it was, unless it was missed. One that has been met before is
   * turned, and every other time has its colours swapped.
   */
  #meet(item: Item): Meeting {
    const { id } = item;
    const earlier = this.#meetings.get(id);
    if (earlier && earlier.wasRight !== false) {
      return earlier;
    }
    const card = readPractice(this.app.library.progress).cards[id];
    const isTurned = card !== undefined && "theme" in item && !item.isExample;
    const turns = earlier?.symmetry || hashOf(id) + (card?.seen ?? 0);
    const meeting = {
      symmetry: isTurned ? 1 + (turns % (SYMMETRIES - 1)) : 0,
      swapsColors: isTurned && card.run % 2 === 0,
    };
    this.#meetings.set(id, meeting);
    return meeting;
  }

  #controllerOf(item: Item, meeting: Meeting, game: ReadonlyGame): Controller {
    const { app, onward } = this;
    const record = (isRight: boolean): void => this.#record(item, meeting, isRight);
    if (!("theme" in item)) {
      return new Study(app.board, mistakeFrom(item.mistake), { onward, onTry: record });
    }
    if (item.isExample) {
      return new Example(app, item, onward, () => record(true));
    }
    return new Answering(app, {
      words: () => ({ question: usualQuestion(app, game) }),
      remarkOn: ({ code }) => remarkOf(app, code),
      get attempt() {
        return meeting.attempt;
      },
      record(attempt) {
        meeting.attempt = attempt;
        record(attempt.outcome === "right");
      },
      onward,
    });
  }

  #record(item: Item, meeting: Meeting, isRight: boolean): void {
    if (meeting.wasRight !== undefined) {
      return;
    }
    meeting.wasRight = isRight;
    const grade = "theme" in item && !item.isExample ? item.grade : undefined;
    this.plan.onTry?.(item.id, isRight);
    changePractice(this.app.library.progress, (practice) =>
      recordTry(practice, { id: item.id, grade }, isRight, dayOf(new Date())),
    );
  }
}
