// The course as pages for a teacher's set. The judges work out the lines of each exercise.

import { adopt, coreOf, type ReadonlyGame } from "../../../api/game.ts";
import type { Core } from "../../../generated/board.js";
import { WRITTEN_ANSWER } from "../../sets/file.ts";
import { goToFace } from "../../sets/pages.ts";
import type { Shelf } from "../../sets/shelf.ts";
import type { App } from "../../shell/app.ts";
import { Course } from "./course.ts";
import { countSentence } from "./judge/counts.ts";
import { hintMove, judgeMove } from "./judge/moves.ts";
import { tapAnswer } from "./judge/taps.ts";
import type { Verdict } from "./judge/verdict.ts";
import {
  COUNT_GOALS,
  inLanguage,
  isOneOf,
  type Lesson,
  PLAY_GOALS,
  type PlayGoal,
  type Step,
  TAP_GOALS,
} from "./lesson.ts";
import { emptyPoints, Grid, groupsAt, isLegal, libertiesOf, withGame } from "./position.ts";

/** A pupil in a set cannot pass, and where nearly any move is right there is no problem. */
const UNSUITED: PlayGoal[] = ["play-point", "play-wait", "play-finish"];
/** Where the stones are lost anyway, every move works. Past so many, only the best one is followed. */
const MOST_MOVES_FOLLOWED = 40;
const LONGEST_CHASE = 60;

function boardOf(app: App, step: Step): Core {
  const core = withGame(step, [], (game) => coreOf(game).snapshot());
  const grid = new Grid(step.size);
  for (const name of step.marked) {
    core.click(grid.pointOf(name), "triangle");
  }
  core.setRootText("C", inLanguage(step.text, app.language));
  return core;
}

class Lines {
  readonly #grid: Grid;
  #followed = 0;

  constructor(
    private readonly app: App,
    private readonly page: Core,
    private readonly step: Step,
    private readonly goal: PlayGoal,
  ) {
    this.#grid = new Grid(step.size);
  }

  /**
   * Every first move that works, and the wrong ones that fill a liberty of the marked stones.
   * Later moves are the best one, and those on the liberties.
   */
  async addAfter(earlier: string[]): Promise<void> {
    const { step, goal } = this;
    const [moves, near] = withGame(step, earlier, (game) => [
      emptyPoints(game).filter((point) => isLegal(game, point)),
      libertiesOf(groupsAt(game, step.marked)),
    ]);
    // The first line is the one that is shown, so it is the one that gets on with the fight.
    const best = await hintMove(goal, step, earlier);
    const hasRoom = this.#followed < MOST_MOVES_FOLLOWED;
    const others = moves.filter(
      (move) => move !== best && (earlier.length === 0 || (hasRoom && near.includes(move))),
    );
    const judged: [string, Verdict][] = [];
    for (const move of [...moves.filter((each) => each === best), ...others]) {
      judged.push([move, await judgeMove(goal, step, earlier, move)]);
    }
    for (const [move, verdict] of judged.filter(([, { result }]) => result !== "wrong")) {
      const line = [...earlier, move, ...verdict.line];
      this.#play(line);
      if (verdict.result === "open" && line.length < LONGEST_CHASE) {
        this.#followed++;
        await this.addAfter(line);
      } else if (verdict.result === "right") {
        this.page.toggleRight();
        this.page.setComment(inLanguage(step.praise, this.app.language));
      }
    }
    for (const [move, { result, line }] of earlier.length === 0 ? judged : []) {
      if (result === "wrong" && near.includes(move)) {
        this.#play([move, ...line.slice(0, 1)]);
      }
    }
  }

  #play(line: string[]): void {
    this.page.seekMove(0);
    for (const move of line) {
      this.page.click(this.#grid.pointOf(move), "explore");
    }
  }
}

/** An exercise that is answered by taps or by a number becomes a position with its answer in words. */
async function pageOf(app: App, step: Step): Promise<ReadonlyGame> {
  const core = boardOf(app, step);
  const { ask } = step;
  core.setPageKind(isOneOf(PLAY_GOALS, ask));
  if (isOneOf(PLAY_GOALS, ask)) {
    await new Lines(app, core, step, ask).addAfter([]);
  } else if (isOneOf(TAP_GOALS, ask)) {
    // The lesson's own words speak of tapping, which a page and a worksheet do not offer.
    core.setRootText("C", app.words.learn.onPaper[ask](step.color));
    core.setRootText(WRITTEN_ANSWER, tapAnswer(ask, step).join(" "));
  } else if (isOneOf(COUNT_GOALS, ask)) {
    core.setRootText(WRITTEN_ANSWER, countSentence(ask, step)(app.words.learn.verdict));
  } else {
    for (const move of step.play) {
      core.click(new Grid(step.size).pointOf(move), "explore");
    }
  }
  goToFace(core);
  core.forgetEdits();
  return adopt(core);
}

async function pagesOf(app: App, { steps }: Lesson): Promise<ReadonlyGame[]> {
  // A page does not know the move before it, which is what makes a ko.
  const suited = steps.filter(({ ask, lastMove }) => !isOneOf(UNSUITED, ask) && !lastMove);
  const pages: ReadonlyGame[] = [];
  for (const step of suited) {
    pages.push(await pageOf(app, step));
  }
  return pages;
}

export function lessonShelves(app: App): Shelf[] {
  const course = new Course(app.library.progress);
  return [...course.lessons, ...course.own].map((lesson) => ({
    title: inLanguage(lesson.title, app.language),
    load: () => pagesOf(app, lesson),
  }));
}
