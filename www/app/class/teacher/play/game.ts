// One game of the class on the teacher's board: to watch or play, to settle, and to review for all.

import { html } from "lit-html";
import { adopt } from "../../../../api/game.ts";
import {
  controllerAt,
  coreFrom,
  extras,
  GameController,
  lookAt,
  type Room,
} from "../../../../element/host.ts";
import type { Point } from "../../../../generated/board.js";
import { type ButtonOptions, button, type Piece, row, when } from "../../../../ui/controls.ts";
import { GameDocument } from "../../../library/document.ts";
import { keepOnce } from "../../../library/once.ts";
import type { Screen } from "../../../shell/screen.ts";
import { footBar, inBoardsBar, SYMBOLS } from "../../../widgets/foot-bar.ts";
import { allowPresenting, presentingLooks, presentTool } from "../../../widgets/presentation.ts";
import { colorOf, roomOf } from "../../games.ts";
import type { ClassGame } from "../../protocol.ts";
import { showToClass } from "../show/index.ts";
import { confirm, type Teacher } from "../teacher.ts";
import { endByEstimate, settle } from "./rulings.ts";

/** The teacher's own marks, on a copy, which the players can no longer change under them. */
class Settling extends GameController {
  readonly mode = "play";

  constructor(
    private readonly teacher: Teacher,
    private readonly room: Room,
    private readonly close: () => void,
  ) {
    super(teacher.app.board, { isLooking: true });
  }

  override click(point: Point | undefined): void {
    this.board.useTool("review", point);
  }

  sentence(): string {
    return this.board.join(this.countSentence());
  }

  override panel(): Piece {
    const say = this.teacher.app.words.classes;
    const finish = async (): Promise<void> => {
      await settle(this.teacher, this.room, this.board.view.dead);
      this.close();
    };
    return html`${row([
      button(say.play.settleSo, finish, { isPrimary: true, isDisabled: this.ending.awaitsMarks }),
      button(say.cancel, this.close),
    ])}${extras?.countTable(this.ending)}`;
  }
}

class GameScreen implements Screen {
  readonly name = "teach";
  readonly looks = presentingLooks;
  #isSettling = false;
  #isOpen = false;

  constructor(
    private readonly teacher: Teacher,
    private readonly game: ClassGame,
    private readonly room: Room,
  ) {}

  enter(signal: AbortSignal): void {
    this.#isOpen = true;
    allowPresenting(this.teacher.app, signal);
    this.#watch();
  }

  leave(): void {
    this.#isOpen = false;
  }

  #watch(): void {
    const { app } = this.teacher;
    const controller = controllerAt(app.board, this.room, {
      isInClass: true,
      rematch: () => undefined,
    });
    this.#isSettling = false;
    if (this.#isOpen) {
      app.show(adopt(coreFrom(this.room.sgf)), controller);
    }
  }

  #settle(): void {
    const { teacher, room } = this;
    this.#isSettling = true;
    teacher.app.show(
      adopt(coreFrom(room.confirmedSgf)),
      new Settling(teacher, room, () => this.#watch()),
    );
  }

  /** The review is of a copy, which goes into the teacher's own games. */
  async #review(): Promise<void> {
    const { library } = this.teacher.app;
    const document = new GameDocument([adopt(coreFrom(this.room.confirmedSgf))], "review");
    await library.get("game");
    await keepOnce(library, document);
    library.put(document);
    showToClass(this.teacher, "review/why");
  }

  slots(): Piece {
    return when(!this.#isSettling, () => html`${this.#mainActions()}${this.#lesserActions()}`);
  }

  #mainActions(): Piece {
    const { teacher, room, game } = this;
    const { app, view } = teacher;
    const say = app.words.classes;
    const calling = view.pupils.filter(({ id, wantsHelp }) => wantsHelp && colorOf(game, id));
    const helped = calling.map(({ id, name }) =>
      button(say.helpedPupil(name), () => teacher.order({ kind: "helped", pupil: id })),
    );
    const { phase, place } = app.board.view;
    const settle = button(say.play.settle, () => this.#settle(), { isPrimary: true });
    const review = button(say.play.review, () => this.#review(), { isPrimary: true });
    const main = room.isOver ? place.lastDepth > 0 && review : phase === "counting" && settle;
    const buttons = main ? [...helped, main] : helped;
    return when(buttons.length > 0, () => html`<div slot="top">${row(buttons)}</div>`);
  }

  #lesserActions(): Piece {
    const { teacher, room } = this;
    const { app } = teacher;
    const say = app.words.classes.play;
    const end = (): void =>
      confirm(teacher, [say.endOne, say.aboutEnding], () => endByEstimate(teacher, [room]));
    const isEmpty = app.board.view.place.lastDepth === 0;
    const duringGame = (endSymbol?: Piece, reviewSymbol?: Piece): Piece => {
      const ending = button(say.endOne, end, { symbol: endSymbol });
      const look: ButtonOptions = { symbol: reviewSymbol, isDisabled: isEmpty };
      const review = button(say.review, () => this.#review(), look);
      return when(!room.isOver, () => html`${ending}${review}`);
    };
    // A player's board in a class has no bar of its own, and a watcher's is filled by the steps.
    return room.seat
      ? footBar([duringGame(SYMBOLS.end, SYMBOLS.class), presentTool(app)])
      : html`${inBoardsBar([presentTool(app)])}<span slot="actions" class="actions">${duringGame()}</span>`;
  }
}

/** None if the class cannot be reached, or has no such game. One of an earlier day is in the term. */
export async function gameScreen(teacher: Teacher, id: number): Promise<Screen | undefined> {
  const { app, line } = teacher;
  const isWanted = (game: ClassGame): boolean => game.id === id && game.room !== null;
  try {
    await lookAt(line.view ? [] : [line], false);
    const game =
      line.view?.games.find(isWanted) ?? (await line.readTerm()).term.games.find(isWanted);
    const room = game && roomOf(app, line, game, colorOf(game, "teacher"));
    await lookAt(room ? [room] : [], false);
    return room && new GameScreen(teacher, game, room);
  } catch {
    return undefined;
  }
}
