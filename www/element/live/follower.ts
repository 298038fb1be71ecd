// Keeps a board at what its table has, for a player and a watcher alike.

import { commit, coreOf, type ReadonlyGame } from "../../api/game.ts";
import type { Color, Core } from "../../generated/board.js";
import { loadLiveWords } from "../../messages/live.ts";
import { type Piece, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import { loadExtras } from "../extras.ts";
import { latestMove } from "../narration.ts";
import { players } from "../panel/players.ts";
import type { Work } from "../work.ts";
import { besideName } from "./players.ts";
import { coreFrom, type Table } from "./table.ts";
import { Ticker } from "./ticker.ts";
import { MatchWords } from "./words.ts";

/** What the page round the board adds to a match. */
export interface MatchOptions {
  /** For a pupil, whose teacher pairs and ends the games. Only Pass and Resign are left. */
  isInClass?: boolean;
  hasCoach?(): boolean;
  /** What goes to the next game, where there is one to go to. */
  rematch(): (() => unknown) | undefined;
  /** What takes back a move that the other cannot have seen, if there is one. */
  withdraw?(): (() => void) | undefined;
  reviewButton?(isPrimary: boolean): Piece;
  /** What a player must do for the game to go on, such as send a link. */
  prompt?(): Part;
}

export class Follower {
  readonly ticker: Ticker;
  readonly words: MatchWords;
  #following: Work<never> | undefined;
  /** The table's record, as it was last put on the board. */
  #shown: string;
  #hasResult: boolean;
  #hasRematch: boolean;
  #language = "";

  constructor(
    private readonly board: Board,
    private readonly table: Table,
    private readonly page: MatchOptions,
  ) {
    this.ticker = new Ticker(board, table);
    this.words = new MatchWords(board, table, this.ticker);
    this.#shown = table.sgf;
    this.#hasResult = table.isOver;
    this.#hasRematch = page.rematch() !== undefined;
  }

  /** For each new view. An element that was out of the page has stopped all its work. */
  keepUp(): void {
    const { board } = this;
    const { language } = board.state.settings;
    if (!this.#following || this.#following.wasStopped) {
      this.#following = board.startWork("record", (signal) => this.#follow(signal));
    }
    if (language !== this.#language) {
      this.#language = language;
      void loadLiveWords(language).then(() => board.update());
    }
    loadExtras(board);
  }

  async #follow(signal: AbortSignal): Promise<never> {
    // The board is in the middle of a change, which the table's first news must not interrupt.
    await undefined;
    this.table.onChange(() => this.#takeNews(), signal);
    this.ticker.start(signal);
    this.table.follow?.(signal);
    return new Promise(() => undefined);
  }

  #takeNews(): void {
    const { board, table, page } = this;
    if (!board.hasGame) {
      return;
    }
    if (table.sgf !== this.#shown) {
      this.showTable();
    }
    if (table.isOver && !this.#hasResult) {
      board.reportResult();
    }
    this.#hasResult = table.isOver;
    // Those who are there when it is agreed go on at once. Whoever comes back later gets a button.
    if (!this.#hasRematch && table.seat && table.wasThere) {
      page.rematch()?.();
    }
    this.#hasRematch = page.rematch() !== undefined;
    this.ticker.tick();
    board.update();
  }

  /** Whatever was played on the board gives way to the table's game. A reader who has stepped back stays. */
  showTable(): void {
    const { board } = this;
    const game = board.state.game as ReadonlyGame;
    const { place, moveNumber } = coreOf(game).view(0, false, "");
    this.#shown = this.table.sgf;
    const replace = (core: Core): void => {
      core.replaceWith(coreFrom(this.#shown));
      if (!place.isAtGameEnd) {
        core.seek(place.depth);
      }
    };
    commit(game, replace, "page");
    board.commit();
    if (board.view.moveNumber > moveNumber) {
      board.reportMove();
    }
  }

  get isLookingBack(): boolean {
    return !this.board.view.place.isAtGameEnd;
  }

  /** `present` is what to say while the board shows the game as it stands. */
  sentence(present: () => Part[]): string {
    const { board, words } = this;
    const { moveNumber, place } = board.view;
    const last = moveNumber + place.lastDepth - place.depth;
    const parts = this.isLookingBack
      ? [words.say.lookingBack(moveNumber, last), ...latestMove(board)]
      : present();
    return board.join([
      words.trouble(),
      ...parts,
      this.ticker.isSlow && !this.table.trouble && words.say.sending,
    ]);
  }

  /** On a phone, a player's buttons for the count need their room. */
  players(): Piece {
    const { board, table, ticker, words } = this;
    const beside = (color: Color): Piece => besideName(table, ticker, color, words.say);
    return when(!board.view.count || !table.seat, () =>
      players(board, table.seat, table.now === undefined ? undefined : beside),
    );
  }
}
