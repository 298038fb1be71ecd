// A problem before the class. It works on a copy, so what the class suggests is no new answer.

import { html } from "lit-html";
import type { ReadonlyCore } from "../../api/core.ts";
import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import { EditController, judge, type Layer, type Spot } from "../../element/host.ts";
import type { LineMove, View } from "../../generated/board.js";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import {
  foundSolution,
  isAnsweredByMoves,
  rightLines,
  solutionOf,
  solvedCopyOf,
} from "../sets/pages.ts";
import { answerInWords, namesTheTurn, usualQuestion } from "../sets/wording.ts";
import type { App } from "../shell/app.ts";
import { footBar, tool } from "../widgets/foot-bar.ts";
import { presentTool } from "../widgets/presentation.ts";
import { BACK_ICON, FORWARD_ICON } from "../widgets/step-bar.ts";
import type { Activity, Classroom } from "./activity.ts";
import { addPage } from "./pages/strip.ts";

/** A longer caption in the largest type would push the buttons off the screen. */
const SHORT_CAPTION = 80;

function captionOf(app: App): string {
  const { core, game } = app.board;
  return core.caption() || usualQuestion(app, game);
}

export function shownCaption(app: App): Piece {
  const text = captionOf(app);
  return when(
    text,
    () => html`<p class="shown-caption ${text.length > SHORT_CAPTION ? "long" : ""}">${text}</p>`,
  );
}

/** The page's number and caption, and the way to its neighbours. */
export function presentedPage(room: Classroom): Piece {
  const { index, games } = room.document;
  const say = room.app.words.sets;
  const turn = (label: string, icon: Piece, to: number): Piece =>
    button(label, () => room.turnTo(to), { icon, isDisabled: !games[to], repeats: true });
  return html`<div slot="top" class="stack">
    <div class="activity">
      <h2>${say.count(index + 1, games.length)}</h2>
      ${turn(say.previousPage, BACK_ICON, index - 1)}${turn(say.nextPage, FORWARD_ICON, index + 1)}
    </div>
    ${shownCaption(room.app)}
  </div>`;
}

/** Both colours are played by hand, and a clicker steps through the solution. */
export class ShownProblem extends EditController {
  readonly copy: ReadonlyGame;
  protected readonly solution: LineMove[];
  readonly #rightEnds: Set<number | undefined>;
  /** Whether the points or the number that the page asks for are on show. */
  #isRevealed = false;

  constructor(
    protected readonly app: App,
    protected readonly page: ReadonlyGame,
  ) {
    super(app.board);
    this.copy = solvedCopyOf(page);
    const core = coreOf(this.copy);
    this.solution = isAnsweredByMoves(core) ? solutionOf(core) : [];
    this.#rightEnds = new Set(rightLines(core.answerLines()).map((line) => line.at(-1)?.node));
  }

  override get isSettingUp(): boolean {
    return false;
  }

  override view(core: ReadonlyCore): View {
    return core.viewWithSetup(core.moveNumber(), false);
  }

  override get hides(): Layer[] {
    return ["count", "aids"];
  }

  override marks(): Spot[] {
    const marks = this.#isRevealed ? foundSolution(this.page)?.marks : undefined;
    const isAtStart = this.board.view.place.depth === 0;
    return judge && marks && isAtStart ? judge.spotsOf(marks) : [];
  }

  override sentence(): string {
    if (!isAnsweredByMoves(this.board.core) && this.board.view.place.depth === 0) {
      return this.#isRevealed ? answerInWords(this.app, this.page) : "";
    }
    if (this.board.view.place.depth === 0 && namesTheTurn(captionOf(this.app))) {
      return "";
    }
    const isSolved = this.tone() === "good";
    return isSolved ? this.board.messages.problem.solved : super.sentence();
  }

  override tone(): "good" | undefined {
    return this.#rightEnds.has(this.board.view.place.node) ? "good" : undefined;
  }

  override panel(): Piece {
    const { board } = this;
    const say = this.app.words.teach.problem;
    const isAtStart = board.view.place.depth === 0 && !this.#isRevealed;
    const isByMoves = isAnsweredByMoves(board.core);
    const isAtEnd = isByMoves ? this.#played() === this.solution.length : this.#isRevealed;
    return row([
      button(board.messages.edit.backToSetup, () => this.step(-Infinity), {
        isDisabled: isAtStart,
      }),
      button(isByMoves ? say.nextMove : this.app.words.sets.showAnswer, () => this.step(1), {
        isDisabled: isAtEnd,
        // While a class follows the board, its bar has the main action.
        isPrimary: !isAtEnd && this.app.companions.size === 0,
        repeats: true,
      }),
    ]);
  }

  /** Returns false at either end. Off the solution, a step forward returns to the start. */
  step(steps: number): boolean {
    const played = this.#played();
    if (played === undefined) {
      this.board.navigate((core) => (steps === -1 ? core.step(-1) : core.seek(0)));
      return true;
    }
    if (!isAnsweredByMoves(this.board.core)) {
      const wasRevealed = this.#isRevealed;
      this.#isRevealed = steps > 0;
      this.board.update();
      return wasRevealed !== this.#isRevealed;
    }
    const wanted = Math.min(Math.max(played + steps, 0), this.solution.length);
    this.board.navigate((core) => core.goToNode(this.solution[wanted - 1]?.node ?? 0));
    return wanted !== played;
  }

  /** How many moves of the solution are on the board, if no others are. */
  #played(): number | undefined {
    const { node, depth } = this.board.view.place;
    const index = this.solution.findIndex((move) => move.node === node);
    return index >= 0 || depth === 0 ? index + 1 : undefined;
  }
}

export function showingProblem(room: Classroom): Activity {
  const { app, document } = room;
  const controller = new ShownProblem(app, document.game);
  return {
    isAtRest: true,
    takeover: { controller, copy: controller.copy },
    step: (steps) => controller.step(steps) || room.turnTo(document.index + steps),
    slots() {
      const add = tool(app.words.teach.pages.add, "add", () => addPage(room));
      return html`${presentedPage(room)}${footBar([add, presentTool(app, room.present)])}`;
    },
  };
}
