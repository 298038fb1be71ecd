// One problem on the board, with the class's wrong moves and how many made each.

import { html } from "lit-html";
import { type Answer, judge } from "../../../api/exercise.ts";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { LinePlayer, type Spot, spots, type Task } from "../../../element/host.ts";
import type { Point } from "../../../generated/board.js";
import type { Verdict } from "../../../generated/exercise.js";
import { button, type Piece } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import { PASS, UNKNOWN_MOVE } from "../../library/progress/attempts.ts";
import { isAnsweredByMoves } from "../../sets/pages.ts";
import { RESULTS } from "../../sets/receiving.ts";
import type { App } from "../../shell/app.ts";
import { footBar, tool } from "../../widgets/foot-bar.ts";
import { presentTool } from "../../widgets/presentation.ts";
import { type Activity, type Classroom, heading } from "../activity.ts";
import { ShownProblem, shownCaption } from "../showing.ts";
import {
  type Column,
  countOf,
  judgeTable,
  pointName,
  type Table,
  tableOf,
  wrongAnswerName,
} from "./table.ts";

interface Mistake {
  answer: Answer;
  count: number;
}

function mistakesIn({ attempts }: Column): Mistake[] {
  const byAnswer = new Map<string, Mistake>();
  for (const answer of attempts.flatMap((attempt) => attempt?.wrong ?? [])) {
    const key = JSON.stringify(answer);
    byAnswer.set(key, { answer, count: (byAnswer.get(key)?.count ?? 0) + 1 });
  }
  return [...byAnswer.values()].sort((a, b) => b.count - a.count);
}

/** A later mistake is named with the moves that led to it. */
function nameOf(app: App, page: ReadonlyGame, answer: Answer): string {
  if ("count" in answer) {
    return app.words.teach.results.number(`${answer.count}`);
  }
  const isKnownLine = "moves" in answer && !answer.moves.includes(UNKNOWN_MOVE);
  return isKnownLine
    ? answer.moves.map((point) => pointName(app, page, point)).join(" ")
    : wrongAnswerName(app, page, answer);
}

class ShownMistakes extends ShownProblem {
  readonly mistakes: Mistake[];
  readonly #player: LinePlayer;
  #tapped: Point[] = [];

  constructor(app: App, column: Column) {
    super(app, column.page);
    this.mistakes = mistakesIn(column);
    this.#player = new LinePlayer(app.board);
  }

  override leave(): void {
    this.#player.stop();
  }

  override step(steps: number): boolean {
    this.#player.stop();
    this.#tapped = [];
    return super.step(steps);
  }

  override click(point: Point | undefined): void {
    this.#player.stop();
    super.click(point);
  }

  /** A later mistake shows once the moves before it have been played. */
  override marks(): Spot[] {
    const played = this.board.core.triedMoves().join();
    const counts = this.mistakes.flatMap(({ answer, count }): Spot[] => {
      const moves = "moves" in answer ? answer.moves : [];
      const point = moves.at(-1) ?? PASS;
      return point !== PASS && moves.slice(0, -1).join() === played
        ? [
            { point, kind: "text", tone: "alert", text: `×${count}` },
            { point, kind: "ring", tone: "alert" },
          ]
        : [];
    });
    return [...super.marks(), ...counts, ...spots(this.#tapped, "ring", "alert")];
  }

  /** With the refutation that the pupil saw, or else the reply that the teacher foresaw. */
  play(answer: Answer): void {
    const { board } = this;
    this.step(-Infinity);
    this.#tapped = "taps" in answer ? answer.taps : [];
    const moves = "moves" in answer && !answer.moves.includes(UNKNOWN_MOVE) ? answer.moves : [];
    if (
      moves.length > 0 &&
      moves.every((point) => board.useTool("explore", point === PASS ? undefined : point))
    ) {
      const task: Task<Verdict> = (signal) => judge(this.page.toSgf(), answer, signal);
      board.startWork("position", task, ({ result }) =>
        result?.line.length
          ? this.#player.playMoves(result.line, "explore")
          : board.navigate((core) => core.step(1)),
      );
    }
  }
}

/** Where the mistakes are shown: in Teach, or in a class. */
interface Stage {
  app: App;
  table(): Table;
  /** Goes on to the problem on another page. */
  turnTo(index: number): void;
  close(): void;
}

export async function prepareMistakes(
  app: App,
  set: GameDocument,
): Promise<(room: Classroom) => Activity | undefined> {
  await judgeTable(tableOf(app, set), new AbortController().signal);
  return (room) => {
    const stage: Stage = {
      app,
      table: () => tableOf(app, set),
      turnTo(index) {
        set.index = index;
        room.start(showingMistakes(stage, index));
      },
      close: () => app.go(RESULTS),
    };
    return showingMistakes(stage, set.index);
  };
}

export function showingMistakes(stage: Stage, page: number): Activity | undefined {
  const { app } = stage;
  const { columns } = stage.table();
  const rank = columns.findIndex(({ index }) => index === page);
  const column = columns[rank];
  if (!column) {
    return undefined;
  }
  const controller = new ShownMistakes(app, column);
  const turn = (steps: number): void => {
    const next = columns[rank + steps];
    if (next) {
      stage.turnTo(next.index);
    }
  };
  const turner = (label: string, symbol: "previous" | "next", steps: number): Piece =>
    tool(label, symbol, () => turn(steps), { isDisabled: !columns[rank + steps], repeats: true });
  const slots = (): Piece => {
    const [say, sets] = [app.words.teach.results, app.words.sets];
    const { attempts } = column;
    const tally = say.rightAtOnce(countOf(attempts, "right"), attempts.filter(Boolean).length);
    const legend = isAnsweredByMoves(coreOf(column.page)) ? say.aboutCounts : "";
    const buttons = controller.mistakes.map(({ answer, count }) =>
      button(`${nameOf(app, column.page, answer)} × ${count}`, () => controller.play(answer)),
    );
    return html`<div slot="top" class="stack">
        ${heading(app, say.problem(column.index + 1), stage.close)}${shownCaption(app)}
        <p class="quiet">${app.board.join([tally, buttons.length > 0 ? legend : say.noWrongMoves])}</p>
        <div class="chips">${buttons}</div>
      </div>
      ${footBar([
        turner(sets.previousPage, "previous", -1),
        turner(sets.nextPage, "next", 1),
        presentTool(app),
      ])}`;
  };
  return {
    takeover: { controller, copy: controller.copy },
    step: (steps) => controller.step(steps) || turn(steps),
    slots,
  };
}
