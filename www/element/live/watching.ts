import { html } from "lit-html";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import { extras } from "../extras.ts";
import { ARROW_STEPS, PAGING_STEPS } from "../keyboard.ts";
import { GameController } from "../modes/game.ts";
import { latestMove, result } from "../narration.ts";
import { bar } from "../panel/bar.ts";
import { stepButtons } from "../panel/buttons.ts";
import { playerName } from "../panel/players.ts";
import { downloadButton } from "../panel/record.ts";
import { Follower, type MatchOptions } from "./follower.ts";
import type { Table } from "./table.ts";

/** A match as a watcher sees it. The marks are the players', so it never asks the engine. */
export class WatchController extends GameController {
  readonly mode = "play";
  override readonly stepKeys = { ...PAGING_STEPS, ...ARROW_STEPS };
  readonly #follower: Follower;

  constructor(
    board: Board,
    private readonly table: Table,
    private readonly page: MatchOptions,
  ) {
    super(board, { isLooking: true });
    this.#follower = new Follower(board, table, page);
  }

  override onPosition(): void {}

  override onView(): void {
    this.#follower.keepUp();
  }

  override click(): void {}

  override get nextStone(): undefined {
    return undefined;
  }

  sentence(): string {
    return this.#follower.sentence(() => this.#present());
  }

  #present(): Part[] {
    const { board } = this;
    const { words } = this.#follower;
    const { phase, turn, count, needsMarks } = board.view;
    const { move, ending } = board.messages;
    const lead = count && !needsMarks && ending.lead(count.outcome.winner, count.outcome.margin);
    return {
      playing: [words.say.watching, ...latestMove(board), move.turn(turn)],
      counting: [words.say.counting, lead],
      over: [...result(board), words.ruling()],
    }[phase];
  }

  override tone(): "bad" | undefined {
    return this.table.trouble && !this.table.isOver ? "bad" : undefined;
  }

  override heading(): Piece {
    return this.#follower.players();
  }

  override get isCard(): boolean {
    return this.board.view.phase !== "playing";
  }

  override panel(): Piece {
    const { board, page } = this;
    const { words } = this.#follower;
    const goOn = page.rematch();
    const rematch = goOn && button(words.say.toRematch, goOn);
    return html`${extras?.totals(board, (color) => playerName(board, color))}
      ${when(this.table.isOver, () => row([page.reviewButton?.(true), rematch]))}`;
  }

  override footing(): Piece {
    return when(!this.board.view.needsMarks, () => extras?.countTable(this.ending));
  }

  override bar(): Piece {
    return bar(this.board, stepButtons(this.board), [downloadButton(this.board)]);
  }
}
