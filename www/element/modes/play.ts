import { html, nothing } from "lit-html";
import { opposite } from "../../api/colors.ts";
import type { Author } from "../../api/core.ts";
import type { Choice } from "../../api/engine/index.ts";
import { adopt, commit, type Game } from "../../api/game.ts";
import type { Level } from "../../api/levels.ts";
import type { Color, Core, Point, View } from "../../generated/board.js";
import { type ButtonOptions, button, icon, type Piece, row, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import type { Spot } from "../canvas/scene.ts";
import type { Coach } from "../coach.ts";
import * as engine from "../engine.ts";
import { extras, loadExtras, requireExtras } from "../extras.ts";
import type { Hint } from "../hint.ts";
import { latestMove, nextMove, result } from "../narration.ts";
import { bar } from "../panel/bar.ts";
import { passButton, UNDO_ICON } from "../panel/buttons.ts";
import { playerName, players } from "../panel/players.ts";
import type { Work } from "../work.ts";
import { GameController } from "./game.ts";
import { aboutPassing, aboutResigning, answers, type Question } from "./question.ts";

/** Before this share of the board holds stones, a game is not worth checking for its end. */
const LATE_GAME_FILL = 0.25;
/** Nor is the engine fetched for that check until this share is stones and territory. */
const SETTLED_SHARE = 0.8;
/** Quick play starts no such check. */
const IDLE_MILLISECONDS = 250;

export interface PlayOptions {
  /** Then a game can be counted even if the connection has dropped since its start. */
  loadsEngineEarly?: boolean;
  /** Whether it is somebody's record, which being shown must not change. */
  isFromFile?: boolean;
  /** Whether the game's result may not be taken back. */
  isFinal?: boolean;
  /** Takes the next game, for a page that keeps the finished one. */
  playAgain?(game: Game): void;
  /** Whether a large blunder against the computer is asked about. */
  hasCoach?: boolean;
  /** For a page that can explain a finished game. */
  explainButton?(isPrimary: boolean): Piece;
  /** Takes the place of "Play again", where the page has better terms to offer. */
  nextGameButton?(isPrimary: boolean): Piece;
  /** What stands under the sentence during play, such as the ways in before a first move. */
  welcome?(): Piece;
}

export const SYMBOLS = {
  pass: icon("m6 5 9 7-9 7zM19 5v14"),
  hint: icon("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4"),
  resign: icon("M6 21V4h12l-3 4 3 4H6"),
  playOut: icon("m8 5 11 7-11 7z"),
};

/** A game, from its first move through the count to its result. */
export class PlayController extends GameController {
  readonly mode = "play";
  #reply: Work<Choice> | undefined;
  #hint: Work<Hint> | undefined;
  protected coach: Coach | undefined;
  #warmUp: Work<void> | undefined;
  /** What the person captured just before the computer's reply, which follows too soon to read it. */
  #justCaptured = 0;
  #revisionAtEntry = 0;
  protected question: Question | undefined;

  constructor(
    board: Board,
    private readonly options: PlayOptions = {},
  ) {
    super(board, { isFromFile: options.isFromFile });
  }

  override enter(core: Core, isChangeOfMode: boolean): void {
    this.#revisionAtEntry = core.revision();
    this.#warmUp = undefined;
    if (isChangeOfMode) {
      core.goToGameEnd();
    }
  }

  /** The moves of a game are not edits, which Undo in another mode would take back. */
  override leave(): void {
    const { core, game } = this.board;
    if (core.revision() !== this.#revisionAtEntry) {
      commit(game, (played) => played.forgetEdits(), "page");
    }
  }

  override onPosition(view: View): void {
    super.onPosition(view);
    this.#reply = undefined;
    this.#hint = undefined;
    this.#justCaptured = 0;
    this.question = undefined;
    this.coach?.forget();
    const { opponent } = this.board.state.settings;
    if (view.phase === "playing" && opponent?.color === view.turn) {
      const goOn = (): void => this.#askComputer(opponent.level);
      this.coach ? this.coach.check(goOn) : goOn();
    } else if (this.nextStone && !view.captureTarget && this.mayBeOver(view)) {
      this.ending.judge(IDLE_MILLISECONDS);
    }
    if (view.moveNumber > 0 && this.options.loadsEngineEarly) {
      this.#warmUp ??= this.board.startWork("record", engine.warmUp);
    }
    if (this.#warmUp || opponent) {
      loadExtras(this.board);
    }
  }

  override click(point: Point | undefined): void {
    if (this.#isWaiting) {
      return;
    }
    if (point === undefined && this.board.view.freeStones > 0 && !this.question) {
      this.ask(aboutPassing(this.board));
    } else if (this.options.hasCoach && extras) {
      this.coach ??= new extras.Coach(this.board);
      this.coach.watch(point, () => this.#play(point));
    } else {
      this.#play(point);
    }
  }

  override cancel(): void {
    if (this.question) {
      this.ask(undefined);
    } else if (this.coach?.doubt) {
      this.undo();
    }
  }

  /** Whether a person here has a move or a result to take back. */
  get canUndo(): boolean {
    const { moveNumber, lastMove, outcome, canResume } = this.board.view;
    const isOwn = lastMove !== undefined && (!this.#isComputer(lastMove.color) || moveNumber > 1);
    return !this.options.isFinal && (isOwn || (outcome !== undefined && canResume));
  }

  /** Takes back a result alone, and the computer's move or resignation with the move before it. */
  override undo(): void {
    if (!this.canUndo) {
      return;
    }
    const { outcome, canResume } = this.board.view;
    const gaveUp = outcome?.by === "resignation" && this.lonePlayer === outcome.winner;
    if (outcome && canResume && !(gaveUp && this.board.state.settings.opponent)) {
      this.board.edit((core) => core.takeBack());
    } else {
      this.#stepOverComputer((core) => core.takeBack());
    }
  }

  override redo(): void {
    this.#stepOverComputer((core) => core.putBack());
  }

  override get nextStone(): Color | undefined {
    const { phase, turn } = this.board.view;
    return phase === "playing" && !this.#isWaiting ? turn : undefined;
  }

  sentence(): string {
    const parts = {
      playing: () => this.#playingSentence(),
      counting: () => this.countSentence(),
      over: () => [this.#whoWon(), ...result(this.board)],
    };
    return (
      this.question?.sentence() || this.advice() || this.board.join(parts[this.board.view.phase]())
    );
  }

  override tone(): "good" | "bad" | undefined {
    if (this.coach?.doubt || this.question) {
      return "bad";
    }
    return this.board.view.phase === "over" && !this.#hasLost ? "good" : undefined;
  }

  override loading(): number | undefined {
    const own = this.#reply?.unfinishedShare ?? this.#hint?.unfinishedShare;
    return own ?? this.coach?.loading ?? super.loading();
  }

  override marks(): Spot[] {
    const hint = this.#shownHint;
    const doubt = this.coach?.doubt;
    return [
      ...super.marks(),
      ...(hint && extras ? extras.hintMarks(this.board, hint) : []),
      ...(doubt && extras ? extras.causeMarks(this.board, doubt) : []),
    ];
  }

  /** On a phone, the count needs the players' room. */
  override heading(): Piece {
    return when(!this.board.view.count, () => players(this.board, this.lonePlayer));
  }

  override get isCard(): boolean {
    return this.board.view.phase !== "playing";
  }

  override panel(): Piece {
    const buttons = {
      playing: () => this.#playingButtons(),
      counting: () => this.countButtons(nothing),
      over: () => this.#resultButtons(),
    };
    return buttons[this.board.view.phase]();
  }

  override footing(): Piece {
    return extras?.countTable(this.ending);
  }

  override bar(): Piece {
    const { board } = this;
    const { view } = board;
    const say = board.messages.button;
    const undo = button(say.takeBack, () => this.undo(), {
      symbol: UNDO_ICON,
      isDisabled: !this.canUndo,
      repeats: true,
    });
    if (view.phase === "counting") {
      return bar(board, [this.playOutButton({ symbol: SYMBOLS.playOut })], []);
    }
    if (view.phase === "over") {
      return bar(
        board,
        [when(this.canUndo, () => undo)],
        [when(this.canUndo, () => this.resumeButton())],
      );
    }
    const isTimeToPass = this.ending.judgement?.onlyNeutralLeft && this.nextStone !== undefined;
    const endVoid = (): void => board.finish((core) => core.endWithNoResult());
    const tools: Piece[] = [
      // It comes first, as it does after the game, so that a second tap is no pass.
      undo,
      passButton(board, { symbol: SYMBOLS.pass, isPrimary: isTimeToPass }),
      this.hintButton(SYMBOLS.hint),
      button(say.resign, () => this.ask(aboutResigning(board, this.lonePlayer ?? view.turn)), {
        symbol: SYMBOLS.resign,
        isDisabled: view.moveNumber === 0,
      }),
    ];
    const more: Piece[] = [
      when(view.groups.length > 0, () => this.estimateButton()),
      when(view.place.canPutBack, () => button(say.redo, () => this.redo())),
      when(view.repeats !== undefined, () => button(say.noResult, endVoid)),
    ];
    return bar(board, tools, more, this.question !== undefined);
  }

  protected mayBeOver({ groups, regions, size }: View): boolean {
    const area = size.width * size.height;
    const stones = groups.flatMap((group) => group.stones).length;
    const owned = regions.flatMap((region) => (region.color ? region.points : [])).length;
    const hasEngine = this.options.loadsEngineEarly || this.board.state.settings.opponent;
    const isWorthAsking = Boolean(hasEngine) || stones + owned >= SETTLED_SHARE * area;
    return stones >= LATE_GAME_FILL * area && isWorthAsking;
  }

  #isComputer(color: Color | undefined): boolean {
    return color !== undefined && this.board.state.settings.opponent?.color === color;
  }

  /** The colour of the one person here, unless both are. */
  protected get lonePlayer(): Color | undefined {
    const computer = this.board.state.settings.opponent?.color;
    return computer && opposite(computer);
  }

  get #hasLost(): boolean {
    const winner = this.board.view.outcome?.winner;
    return this.#isComputer(winner);
  }

  get #isWaiting(): boolean {
    const { phase, turn } = this.board.view;
    return phase === "playing" && this.#isComputer(turn);
  }

  #play(point: Point | undefined, author?: Author): void {
    if (this.board.useTool("play", point, author)) {
      this.board.reportResult();
    }
  }

  #askComputer(level: Level): void {
    const task = engine.move(this.board.core, level);
    this.#reply = this.board.startWork("position", task, (work) => this.#answer(work.result));
  }

  #answer(choice: Choice | undefined): void {
    const { lastMove } = this.board.view;
    if (choice?.resigns) {
      this.board.finish((core) => core.resign(core.isBlacksTurn()), "page");
    } else if (choice) {
      this.#play(choice.point, "page");
      this.#justCaptured = lastMove && !lastMove.isSuicide ? lastMove.removed.length : 0;
    }
  }

  #stepOverComputer(step: (core: Core) => boolean): void {
    const { game } = this.board;
    this.board.navigate((core) => {
      let hasMoved = step(core);
      while (hasMoved && this.#isComputer(game.turn)) {
        hasMoved = step(core);
      }
    });
  }

  protected hintButton(symbol?: Piece): Piece {
    const look: ButtonOptions = { symbol, isDisabled: !this.nextStone };
    return button(this.board.messages.button.hint, () => this.#askForHint(), look);
  }

  #askForHint(): void {
    this.estimator?.hide();
    if (!this.#hint?.isRunning) {
      const { board } = this;
      this.#hint = board.startWork("position", async (signal, report) => {
        const { findHint } = await requireExtras(board);
        signal.throwIfAborted();
        return findHint(board)(signal, report);
      });
    }
    this.board.commit();
  }

  #playAgain(): void {
    const game = adopt(this.board.core.rematch());
    if (this.options.playAgain) {
      this.options.playAgain(game);
    } else {
      this.board.show(game);
      this.board.emit("tengen-change", { moveNumber: 0 });
    }
  }

  protected advice(): Part {
    const { board } = this;
    const { move } = board.messages;
    if (this.#reply?.hasFailed || this.#hint?.hasFailed) {
      return board.engineFailure;
    }
    if (this.estimator?.isShown || !this.#hint) {
      return this.coach?.sentence() || this.estimateSentence();
    }
    const { result: hint } = this.#hint;
    return hint && extras ? board.join(extras.hintSentence(board, hint)) : move.thinking;
  }

  #whoWon(): Part {
    const winner = this.board.view.outcome?.winner;
    const say = this.board.messages.ending;
    return this.#hasLost ? say.computerWon : winner && winner === this.lonePlayer && say.youWon;
  }

  #playingSentence(): Part[] {
    const { board, ending } = this;
    const say = board.messages.move;
    const captured = this.#justCaptured && say.youCaptured(this.#justCaptured);
    const past = [captured, ...latestMove(board), ...ending.gapSentences()];
    if (this.#isComputer(board.view.turn)) {
      return [...past, say.thinking];
    }
    return [...past, ...this.turnSentence(true)];
  }

  /** For a person here who is to move. */
  protected turnSentence(mayAdvise: boolean): Part[] {
    const { board, ending } = this;
    const { nextPassEnds, counting } = board.view;
    const say = board.messages.move;
    const timeToPass = counting === "area" ? say.onlyNeutralByArea : say.onlyNeutral;
    const advice = mayAdvise && ending.judgement?.onlyNeutralLeft && timeToPass;
    return [
      ...nextMove(board, this.lonePlayer !== undefined),
      nextPassEnds ? say.secondPass : advice,
    ];
  }

  protected ask(question: Question | undefined): void {
    this.question = question;
    this.board.commit();
  }

  #playingButtons(): Piece {
    const { board } = this;
    if (this.question) {
      return answers(board, this.question, () => this.ask(undefined));
    }
    if (this.#reply?.hasFailed) {
      return row([
        button(board.messages.button.tryAgain, () => board.restart(), { isPrimary: true }),
      ]);
    }
    return this.coach?.doubt
      ? this.coach.buttons(
          () => this.undo(),
          () => board.restart(),
        )
      : (this.hintLine() ?? this.options.welcome?.());
  }

  protected hintLine(): Piece {
    const hint = this.#shownHint;
    return hint && extras?.hintButton(this.board, hint);
  }

  get #shownHint(): Hint | undefined {
    return this.estimator?.isShown ? undefined : this.#hint?.result;
  }

  #resultButtons(): Piece {
    const { board } = this;
    const hasLost = this.#hasLost;
    const say = board.messages.button;
    const explain = this.options.explainButton?.(hasLost);
    const isPrimary = !(hasLost && explain);
    const again =
      this.options.nextGameButton?.(isPrimary) ??
      button(say.playAgain, () => this.#playAgain(), { isPrimary });
    const strip = extras?.totals(board, (color) => playerName(board, color, this.lonePlayer));
    return html`${strip}${row([explain, again])}<slot name="advice"></slot>`;
  }
}
