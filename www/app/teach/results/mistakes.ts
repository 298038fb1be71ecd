// One problem on the board, with the class's wrong moves and how many made each.

import { html } from "lit-html";
import type { Spot } from "../../../element/host.ts";
import type { Point } from "../../../generated/board.js";
import { button, type Piece, row, when } from "../../../ui/controls.ts";
import { RESULTS } from "../../sets/receiving.ts";
import type { App } from "../../shell/app.ts";
import { type Activity, type Classroom, heading } from "../activity.ts";
import { ShownProblem, shownCaption } from "../showing.ts";
import { type Column, countOf, tableOf, wrongMoveName } from "./table.ts";

interface WrongMove {
  number: number;
  point?: Point;
  count: number;
}

function mistakesIn({ attempts }: Column): WrongMove[] {
  const byMove = new Map<string, WrongMove>();
  for (const wrong of attempts.flatMap((attempt) => attempt?.wrong ?? [])) {
    const key = `${wrong.number} ${wrong.point}`;
    byMove.set(key, { ...wrong, count: (byMove.get(key)?.count ?? 0) + 1 });
  }
  return [...byMove.values()].sort((a, b) => b.count - a.count);
}

class ShownMistakes extends ShownProblem {
  readonly mistakes: WrongMove[];

  constructor(app: App, column: Column) {
    super(app, column.page);
    this.mistakes = mistakesIn(column);
  }

  /** A later mistake shows once the right moves before it have been played. */
  override marks(): Spot[] {
    const { moveNumber, place } = this.board.view;
    const isOnCourse = moveNumber === 0 || this.solution[moveNumber - 1]?.node === place.node;
    return this.mistakes.flatMap(({ number, point, count }): Spot[] =>
      isOnCourse && number === moveNumber + 1 && point !== undefined
        ? [
            { point, kind: "text", tone: "alert", text: `×${count}` },
            { point, kind: "ring", tone: "alert" },
          ]
        : [],
    );
  }

  /** With the reply that the teacher foresaw, if any. */
  play({ number, point }: WrongMove): void {
    this.board.navigate((core) => core.goToNode(this.solution[number - 2]?.node ?? 0));
    if (this.board.useTool("explore", point)) {
      this.board.navigate((core) => core.step(1));
    }
  }
}

export function showingMistakes(room: Classroom): Activity | undefined {
  const { app, document: set } = room;
  const { columns } = tableOf(app, set);
  const rank = columns.findIndex(({ index }) => index === set.index);
  const column = columns[rank];
  if (!column) {
    return undefined;
  }
  const controller = new ShownMistakes(app, column);
  const turn = (steps: number): void => {
    const next = columns[rank + steps];
    if (next) {
      set.index = next.index;
      room.start(showingMistakes(room));
    }
  };
  const slots = (): Piece => {
    const [say, sets] = [app.words.teach.results, app.words.sets];
    const { attempts } = column;
    const buttons = controller.mistakes.map((mistake) =>
      button(`${wrongMoveName(app, column.page, mistake)} × ${mistake.count}`, () =>
        controller.play(mistake),
      ),
    );
    return html`<div slot="top" class="stack">
        ${heading(room, say.problem(column.index + 1), () => app.go(RESULTS))}${shownCaption(app)}
      </div>
      <div slot="controls" class="stack divided">
        <p>${say.rightAtOnce(countOf(attempts, "right"), attempts.filter(Boolean).length)} ${buttons.length > 0 ? say.aboutCounts : say.noWrongMoves}</p>
        ${when(buttons.length > 0, () => row(buttons))}
        ${row([
          button(sets.previousPage, () => turn(-1), { isDisabled: rank === 0 }),
          button(sets.nextPage, () => turn(1), { isDisabled: rank === columns.length - 1 }),
        ])}
      </div>`;
  };
  return {
    takeover: { controller, copy: controller.copy },
    step: (steps) => controller.step(steps) || turn(steps),
    slots,
  };
}
