import { html } from "lit-html";
import type { Color, Point, View } from "../../generated/board.js";
import { type Piece, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import { type Spot, spots } from "../canvas/scene.ts";
import { extras } from "../extras.ts";
import { PAGING_STEPS } from "../keyboard.ts";
import { PlayController, SYMBOLS } from "../modes/play.ts";
import { aboutPassing, answers } from "../modes/question.ts";
import { latestMove, result } from "../narration.ts";
import { playerName } from "../panel/players.ts";
import { type Aids, MatchButtons } from "./buttons.ts";
import { Follower, type MatchOptions } from "./follower.ts";
import type { Table } from "./table.ts";

/** A match as one of its players sees it. Nothing counts until the table has taken it. */
export class SeatController extends PlayController {
  override readonly stepKeys = PAGING_STEPS;
  readonly #follower: Follower;
  readonly #buttons: MatchButtons;
  #hasSuggested = false;

  constructor(
    board: Board,
    private readonly table: Table,
    private readonly seat: Color,
    private readonly page: MatchOptions,
  ) {
    super(board, { isFromFile: true, loadsEngineEarly: true });
    this.#follower = new Follower(board, table, page);
    this.#buttons = new MatchButtons(board, table, this.#follower, page, (question) =>
      this.ask(question),
    );
  }

  override onPosition(view: View): void {
    super.onPosition(view);
    this.#hasSuggested = false;
  }

  /** The first engine to find the dead stones gives both players their first marks. */
  override onView(view: View): void {
    super.onView(view);
    this.#follower.keepUp();
    if (view.phase === "counting" && !view.needsMarks && !this.#hasSuggested) {
      this.#hasSuggested = true;
      queueMicrotask(() => this.table.act({ kind: "suggest", dead: view.dead }));
    }
  }

  protected override get lonePlayer(): Color {
    return this.seat;
  }

  /** To say that it is time to pass is a hint too. */
  protected override mayBeOver(view: View): boolean {
    return this.table.standing.hasHints && super.mayBeOver(view);
  }

  override get nextStone(): Color | undefined {
    const { phase, turn } = this.board.view;
    const isOpen = phase === "playing" && !this.#follower.isLookingBack && !this.table.isClosed;
    return isOpen && turn === this.seat ? turn : undefined;
  }

  override click(point: Point | undefined): void {
    const { board, ending } = this;
    if (this.#follower.isLookingBack) {
      board.navigate((core) => core.goToGameEnd());
    } else if (board.view.phase === "counting" && point !== undefined && !ending.awaitsMarks) {
      this.table.act({ kind: "mark", stone: point, dead: !board.view.dead.includes(point) });
    } else if (
      this.nextStone &&
      point === undefined &&
      board.view.freeStones > 0 &&
      !this.question
    ) {
      this.ask(aboutPassing(board));
    } else if (this.nextStone) {
      this.#move(point);
    }
  }

  /** The board plays it first, since it can say why a move is refused. */
  #move(point: Point | undefined): void {
    const { board, table } = this;
    const send = (): unknown => table.act({ kind: "move", point }) || this.#follower.showTable();
    if (this.page.hasCoach?.() && table.standing.hasHints && extras) {
      this.coach ??= new extras.Coach(board);
      this.coach.watch(point, () => board.useTool("play", point) && this.coach?.check(send));
    } else if (board.useTool("play", point)) {
      send();
    }
  }

  override undo(): void {
    this.#buttons.takeBack();
  }

  override redo(): void {}

  override sentence(): string {
    const { words } = this.#follower;
    const standing = (): Part[] => {
      const offer = this.table.standing.offer && words.offer();
      const parts = {
        playing: () => (offer ? [offer] : this.#playingSentence()),
        counting: () => [...words.phrases(), ...this.#countingSentence()],
        over: () => this.#resultSentence(),
      };
      return [...parts[this.board.view.phase](), !this.table.isOver && this.page.prompt?.()];
    };
    return this.question?.sentence() || this.advice() || this.#follower.sentence(standing);
  }

  #playingSentence(): Part[] {
    const { board, ending, page } = this;
    const { words, ticker } = this.#follower;
    const past = [
      words.offer() || words.resumption() || board.join(latestMove(board)),
      ...ending.gapSentences(),
    ];
    if (!this.nextStone) {
      return this.table.trouble || ticker.isSlow || page.prompt?.()
        ? past
        : [...past, board.view.moveNumber === 0 && words.say.youPlay[this.seat], words.wait()];
    }
    return [
      ticker.isShort && words.say.short,
      ...past,
      ...this.turnSentence(this.table.standing.hasHints),
      words.isAlone && words.say.notJoined,
    ];
  }

  #countingSentence(): Part[] {
    const { count } = this.board.view;
    const agreement = this.#follower.words.count();
    const lead = this.board.messages.ending.lead(count?.outcome.winner, count?.outcome.margin ?? 0);
    return this.table.standing.players[this.seat].accepts
      ? [count?.isRecount && this.board.messages.sum.recount, lead, agreement]
      : [agreement, ...this.countSentence()];
  }

  #resultSentence(): Part[] {
    const { board, table } = this;
    if (!table.isOver) {
      return latestMove(board);
    }
    const hasWon = board.view.outcome?.winner === this.seat;
    return [hasWon && board.messages.ending.youWon, ...result(board)];
  }

  override tone(): "good" | "bad" | undefined {
    if (
      this.question ||
      this.coach?.doubt ||
      (this.table.trouble && !this.table.isOver) ||
      this.#follower.ticker.isShort
    ) {
      return "bad";
    }
    return this.table.isOver && this.board.view.outcome?.winner === this.seat ? "good" : undefined;
  }

  override marks(): Spot[] {
    const waiting = this.#follower.isLookingBack ? [] : this.table.waiting;
    const unconfirmed = waiting.flatMap(({ act }) =>
      act.kind === "move" ? (act.point ?? []) : [],
    );
    return [
      ...super.marks(),
      ...spots(unconfirmed, "dashed-ring", "accent"),
      ...spots(unconfirmed, "badge", "accent", "…"),
    ];
  }

  override heading(): Piece {
    return this.#follower.players();
  }

  override panel(): Piece {
    const { board, ending, question } = this;
    if (question) {
      return answers(board, question, () => this.ask(undefined));
    }
    if (this.coach?.doubt) {
      // The move has not been sent.
      const keep = (): void => {
        this.table.act({ kind: "move", point: board.view.lastMove?.point });
        board.restart();
      };
      return this.coach.buttons(() => this.#follower.showTable(), keep);
    }
    const totals = extras?.totals(board, (color) => playerName(board, color, this.seat));
    return html`${when(this.table.isOver && board.view.outcome, () => this.#buttons.afterwards())}${totals}${this.hintLine()}${this.#buttons.main(ending)}<slot name="advice"></slot>`;
  }

  override bar(): Piece {
    const { hasHints } = this.table.standing;
    const isPlaying = this.board.view.phase === "playing";
    const aids: Aids = {
      hint: (symbol?: Piece) => when(hasHints && isPlaying, () => this.hintButton(symbol)),
      estimate: when(hasHints && isPlaying && this.board.view.groups.length > 0, () =>
        this.estimateButton(),
      ),
      playOut: this.playOutButton({ symbol: SYMBOLS.playOut }),
    };
    return this.#buttons.bar(aids, this.question !== undefined);
  }
}
