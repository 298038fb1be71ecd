// The course as pages for a teacher's set. The judges work out the lines of each exercise.

import { adopt, coreOf, type Game } from "../../../api/game.ts";
import type { App } from "../../app.ts";
import { WRITTEN_ANSWER } from "../../sets/file.ts";
import { goToFace } from "../../sets/pages.ts";
import type { Shelf } from "../../sets/shelf.ts";
import { Course } from "./course.ts";
import { countSentence } from "./judge/counts.ts";
import { hintMove, judgeMove } from "./judge/moves.ts";
import { tapAnswer } from "./judge/taps.ts";
import type { Verdict } from "./judge/verdict.ts";
import {
  COUNT_TASKS,
  isOneOf,
  type Lesson,
  PLAY_TASKS,
  type PlayTask,
  type Step,
  TAP_TASKS,
} from "./lesson.ts";
import { learnMessages } from "./messages.ts";
import { emptyPoints, Grid, groupsAt, isLegal, libertiesOf, withGame } from "./position.ts";

/** A pupil in a set cannot pass, and where nearly any move is right there is no problem. */
const UNSUITED: PlayTask[] = ["play-point", "play-wait", "play-finish"];
/** Where the stones are lost anyway, every move works. Past so many, only the best one is followed. */
const MOST_MOVES_FOLLOWED = 40;
const LONGEST_CHASE = 60;

function boardOf(app: App, step: Step): Game {
  const page = withGame(step, [], (game) => adopt(coreOf(game).snapshot()));
  const [core, grid] = [coreOf(page), new Grid(step.size)];
  for (const name of step.marked) {
    core.click(grid.pointOf(name), "triangle");
  }
  core.setRootText("C", step.text[app.language]);
  return page;
}

class Lines {
  readonly #grid: Grid;
  #followed = 0;

  constructor(
    private readonly app: App,
    private readonly page: Game,
    private readonly step: Step,
    private readonly task: PlayTask,
  ) {
    this.#grid = new Grid(step.size);
  }

  /**
   * Every first move that works, and the wrong ones that fill a liberty of the marked stones.
   * Later moves are the best one, and those on the liberties.
   */
  async addAfter(earlier: string[]): Promise<void> {
    const { step, task } = this;
    const [moves, near] = withGame(step, earlier, (game) => [
      emptyPoints(game).filter((point) => isLegal(game, point)),
      libertiesOf(groupsAt(game, step.marked)),
    ]);
    // The first line is the one that is shown, so it is the one that gets on with the fight.
    const best = await hintMove(task, step, earlier);
    const hasRoom = this.#followed < MOST_MOVES_FOLLOWED;
    const others = moves.filter(
      (move) => move !== best && (earlier.length === 0 || (hasRoom && near.includes(move))),
    );
    const judged: [string, Verdict][] = [];
    for (const move of [...moves.filter((each) => each === best), ...others]) {
      judged.push([move, await judgeMove(task, step, earlier, move)]);
    }
    for (const [move, verdict] of judged.filter(([, { result }]) => result !== "wrong")) {
      const line = [...earlier, move, ...verdict.line];
      this.#play(line);
      if (verdict.result === "open" && line.length < LONGEST_CHASE) {
        this.#followed++;
        await this.addAfter(line);
      } else if (verdict.result === "right") {
        coreOf(this.page).toggleRight();
        coreOf(this.page).setComment(step.praise?.[this.app.language] ?? "");
      }
    }
    for (const [move, { result, line }] of earlier.length === 0 ? judged : []) {
      if (result === "wrong" && near.includes(move)) {
        this.#play([move, ...line.slice(0, 1)]);
      }
    }
  }

  #play(line: string[]): void {
    this.page.goTo(0);
    for (const move of line) {
      coreOf(this.page).click(this.#grid.pointOf(move), "explore");
    }
  }
}

/** An exercise that is answered by taps or by a number becomes a position with its answer in words. */
async function pageOf(app: App, step: Step): Promise<Game> {
  const page = boardOf(app, step);
  const [core, { ask }] = [coreOf(page), step];
  core.setPageKind(isOneOf(PLAY_TASKS, ask));
  if (isOneOf(PLAY_TASKS, ask)) {
    await new Lines(app, page, step, ask).addAfter([]);
  } else if (isOneOf(TAP_TASKS, ask)) {
    // The lesson's own words speak of tapping, which a page and a worksheet do not offer.
    core.setRootText("C", learnMessages(app).onPaper[ask](step.color));
    core.setRootText(WRITTEN_ANSWER, tapAnswer(ask, step).join(" "));
  } else if (isOneOf(COUNT_TASKS, ask)) {
    core.setRootText(WRITTEN_ANSWER, countSentence(ask, step)(learnMessages(app).verdict));
  } else {
    for (const move of step.play) {
      core.click(new Grid(step.size).pointOf(move), "explore");
    }
  }
  goToFace(core);
  core.forgetEdits();
  return page;
}

async function pagesOf(app: App, { steps }: Lesson): Promise<Game[]> {
  // A page does not know the move before it, which is what makes a ko.
  const suited = steps.filter(({ ask, lastMove }) => !isOneOf(UNSUITED, ask) && !lastMove);
  const pages: Game[] = [];
  for (const step of suited) {
    pages.push(await pageOf(app, step));
  }
  return pages;
}

export function lessonShelves(app: App): Shelf[] {
  const course = new Course(app.library.store);
  return [...course.lessons, ...course.own].map((lesson) => ({
    title: lesson.title[app.language],
    load: () => pagesOf(app, lesson),
  }));
}
