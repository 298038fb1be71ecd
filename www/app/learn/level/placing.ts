// The problems that place a learner, on the board. They are no part of the practice.

import * as v from "valibot";
import { button, type Piece } from "../../../ui/controls.ts";
import type { Attempt } from "../../library/progress/attempts.ts";
import { changePractice, type Placement, readPractice } from "../../library/progress/practice.ts";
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

/** Back or a reload must not begin another placement. */
const Finished = v.object({ isPlaced: v.literal(true) });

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
    private readonly placement: Placement,
    private readonly problemAt: (listed: Listed) => Problem,
  ) {
    super(app, QUESTIONS);
  }

  protected firstIndex(): number {
    this.#keep();
    return this.placement.answers.length;
  }

  /** Each problem follows from the answers before it, so there is no stepping. */
  protected override open(index: number): void {
    if (index === this.placement.answers.length && index !== this.#posed) {
      this.#posed = index;
      super.open(index);
    }
  }

  protected bar(): ReturnType<Run["bar"]> {
    const { app, placement } = this;
    const pipOf = (_: unknown, index: number): Pip => {
      const answer = placement.answers[index];
      return answer ? (answer.isRight ? "solved" : "missed") : "open";
    };
    return {
      title: app.words.level.finding,
      pips: Array.from({ length: QUESTIONS }, pipOf),
      count: app.words.practice.count(this.index + 1, QUESTIONS),
      labels: { list: app.messages.yourPath },
      showList: () => app.go("learn"),
    };
  }

  protected pose(): ReturnType<Run["pose"]> {
    const { app, placement, onward } = this;
    const listed = nextQuestion(
      readPractice(app.library.progress),
      placement.answers,
      placement.seed,
    );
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
    const { answers } = this.placement;
    answers.push(answer);
    if (answers.length < QUESTIONS) {
      this.#keep();
      return;
    }
    writeVisit({ isPlaced: true });
    changePractice(this.app.library.progress, (practice) =>
      startAt(practice, levelFrom(answers), Date.now()),
    );
  }

  #keep(): void {
    changePractice(this.app.library.progress, (practice) => {
      practice.placement = structuredClone(this.placement);
    });
  }
}

/** One that was left half-way goes on. */
export async function placing(app: App): Promise<Screen> {
  if (readVisit(Finished)) {
    return goingTo("#learn");
  }
  const problemAt = await loadThemes(PLAIN_THEMES);
  const { placement = { seed: Math.floor(Math.random() * SEEDS), answers: [] } } = readPractice(
    app.library.progress,
  );
  return new Placing(app, structuredClone(placement), problemAt);
}
