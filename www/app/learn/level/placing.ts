// The problems that place a learner, on the board. They are no part of the practice.

import * as v from "valibot";
import { button, type Piece } from "../../../ui/controls.ts";
import type { Attempt } from "../../library/progress/attempts.ts";
import { changePractice, readPractice } from "../../library/progress/practice.ts";
import { Answering, type Asker } from "../../sets/answering.ts";
import { copyOf } from "../../sets/pages.ts";
import { usualQuestion } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import type { Pip } from "../../widgets/step-bar.ts";
import { arrive } from "../path/steps.ts";
import type { Listed } from "../practice/listed.ts";
import { loadThemes, type Problem } from "../practice/problems.ts";
import { goingTo, Run } from "../run.ts";
import { readVisit, writeVisit } from "../visit.ts";
import {
  type Answered,
  levelFrom,
  nextQuestion,
  PLAIN_THEMES,
  QUESTIONS,
  startAt,
} from "./placement.ts";

const SEEDS = 1000;

const Visit = v.object({
  seed: v.number(),
  answers: v.array(v.object({ id: v.string(), isRight: v.boolean() })),
});
type Visit = v.InferOutput<typeof Visit>;

/** There is one try, and no hint. */
class Question extends Answering {
  protected override buttons(): Piece[] {
    const { attempt, app, asker } = this;
    const isOver = attempt.hasMissed || this.tone() !== undefined || attempt.isShowingSolution;
    return isOver || asker.attempt
      ? [asker.onward(true)]
      : [button(app.words.level.dontKnow, () => attempt.showSolution())];
  }
}

class Placing extends Run {
  #posed: number | undefined;

  constructor(
    app: App,
    private readonly visit: Visit,
    private readonly problemAt: (listed: Listed) => Problem,
  ) {
    super(app, QUESTIONS);
  }

  protected firstIndex(): number {
    writeVisit(this.visit);
    return this.visit.answers.length;
  }

  /** Each problem follows from the answers before it, so there is no stepping. */
  protected override open(index: number): void {
    if (index === this.visit.answers.length && index !== this.#posed) {
      this.#posed = index;
      super.open(index);
    }
  }

  protected bar(): ReturnType<Run["bar"]> {
    const { app, visit } = this;
    const pipOf = (_: unknown, index: number): Pip => {
      const answer = visit.answers[index];
      return answer ? (answer.isRight ? "solved" : "missed") : "open";
    };
    return {
      title: app.words.level.finding,
      pips: Array.from({ length: QUESTIONS }, pipOf),
      count: app.words.sets.count(this.index + 1, QUESTIONS),
      labels: { list: app.messages.yourPath },
      showList: () => app.go("learn"),
    };
  }

  protected pose(): ReturnType<Run["pose"]> {
    const { app, visit, onward } = this;
    const listed = nextQuestion(readPractice(app.library.progress), visit.answers, visit.seed);
    const game = copyOf(this.problemAt(listed).game);
    const asker: Asker & { attempt?: Attempt } = {
      words: () => ({ question: usualQuestion(app, game) }),
      record: (attempt) => {
        if (!asker.attempt) {
          asker.attempt = attempt;
          this.#take({ id: listed.id, isRight: attempt.outcome === "right" });
        }
      },
      onward,
    };
    return [game, new Question(app, asker)];
  }

  protected ending(): ReturnType<Run["ending"]> {
    const { app } = this;
    const finish = (): void => {
      history.replaceState(null, "", "#learn");
      arrive(app, { isPlaced: true });
    };
    return [app.words.level.seeLevel, finish];
  }

  /** The last answer sets the level, whether or not the learner stays to hear it. */
  #take(answer: Answered): void {
    const { answers } = this.visit;
    answers.push(answer);
    writeVisit(this.visit);
    if (answers.length === QUESTIONS) {
      changePractice(this.app.library.progress, (practice) =>
        startAt(practice, levelFrom(answers), Date.now()),
      );
    }
  }
}

export async function placing(app: App): Promise<Screen> {
  const visit = readVisit(Visit) ?? { seed: Math.floor(Math.random() * SEEDS), answers: [] };
  if (visit.answers.length >= QUESTIONS) {
    return goingTo("#learn");
  }
  return new Placing(app, visit, await loadThemes(PLAIN_THEMES));
}
