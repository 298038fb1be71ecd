import { html } from "lit-html";
import type { Mistake, Point, Weighed } from "../api/engine/index.ts";
import { button, type Piece, row } from "../ui/controls.ts";
import type { Board, Part } from "./board.ts";
import { causeSentence, isMissedChance, loadWords, words } from "./causes.ts";
import * as engine from "./engine.ts";
import { lineButton } from "./preview.ts";
import type { Task, Work } from "./work.ts";

/** The check comes before every reply, so it must be quick. */
const VISITS = 24;
/** A blunder is large if it costs this many points, and this many more for each line of the board. */
const LARGE_LOSS = 4;
const LARGE_LOSS_PER_LINE = 0.4;

/** Looks at a person's move before the computer answers it. */
export class Coach {
  #next: Task<Weighed> | undefined;
  #checking: Work<Weighed> | undefined;

  constructor(private readonly board: Board) {}

  /** The blunder that it is asking about. */
  get doubt(): Mistake | undefined {
    const { size, captureTarget } = this.board.view;
    const large = captureTarget ? 0 : LARGE_LOSS + LARGE_LOSS_PER_LINE * size.width;
    const { isMistake, mistake } = this.#checking?.result ?? {};
    // To speak of a missed chance would be to give a hint that nobody asked for, and a
    // beginner gives up some area with most moves.
    const isExplained =
      mistake?.cause !== undefined && !isMissedChance(mistake) && mistake.cause !== "area-given-up";
    return isMistake && isExplained && mistake.loss >= large ? mistake : undefined;
  }

  get loading(): number | undefined {
    return this.#checking?.unfinishedShare;
  }

  /** Makes a move with `play`, and checks it if the computer is then to move. */
  watch(point: Point | undefined, play: () => void): void {
    const weigh = engine.weighing(this.board.core, { played: point, visits: VISITS });
    this.#next = async (signal, report) =>
      (await Promise.all([weigh(signal, report), loadWords(this.board)]))[0];
    play();
    this.#next = undefined;
  }

  /** Calls `goOn` at once, or when the move has passed the check. */
  check(goOn: () => void): void {
    if (this.#next) {
      this.#checking = this.board.startWork("position", this.#next, () => this.doubt || goOn());
    } else {
      goOn();
    }
  }

  forget(): void {
    this.#checking = undefined;
  }

  /** The line starts with the move, which is on the board already. */
  buttons(takeBack: () => void, keep: () => void): Piece {
    const { board, doubt } = this;
    const { coach, review } = words(board);
    const answers = row([
      button(coach.takeBack, takeBack, { isPrimary: true }),
      button(coach.keep, keep),
      doubt && lineButton(board, review.showLine, doubt.lines.played, { about: doubt, played: 1 }),
    ]);
    return html`<div class="question">${answers}</div>`;
  }

  sentence(): Part {
    const { board, doubt } = this;
    return doubt && board.join([words(board).coach.question, causeSentence(board, doubt)]);
  }
}
