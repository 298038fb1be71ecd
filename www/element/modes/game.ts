import type { ReadonlyCore } from "../../api/core.ts";
import { adopt } from "../../api/game.ts";
import type { Color, Point, View } from "../../generated/board.js";
import { type ButtonOptions, button, type Piece, row, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import type { Spot } from "../canvas/scene.ts";
import { Controller } from "../controller.ts";
import { Ending, type EndingOptions } from "../ending.ts";
import type { Estimator } from "../estimate.ts";
import { extras, loadExtras, requireExtras } from "../extras.ts";
import { bar } from "../panel/bar.ts";
import gameStyles from "../panel/game.css?inline";
import type { Settings } from "../settings.ts";
import type { Work } from "../work.ts";

/** What the modes have in common in which a position can be counted. */
export abstract class GameController extends Controller {
  protected readonly ending: Ending;
  /** There is none until an estimate is first asked for. */
  protected estimator: Estimator | undefined;
  #fetchingEstimator: Work<unknown> | undefined;

  constructor(
    protected readonly board: Board,
    options: EndingOptions = {},
  ) {
    super();
    board.host.addStyles(gameStyles);
    this.ending = new Ending(board, options);
  }

  override onPosition(view: View): void {
    this.ending.onPosition(view);
    this.#fetchingEstimator = undefined;
    // A reader follows the estimate through the record. A player asks for it each time.
    const isFollowing = this.estimator?.isShown && this.ending.isLooking;
    if (isFollowing && view.phase !== "counting" && !view.captureTarget) {
      this.estimator?.show();
    } else {
      this.estimator?.hide();
    }
  }

  override onView(view: View): void {
    this.ending.onView(view);
    if (view.count) {
      loadExtras(this.board);
    }
  }

  override undo(): void {
    this.board.edit((core) => core.undoEdit());
  }

  override redo(): void {
    this.board.edit((core) => core.redoEdit());
  }

  override view(core: ReadonlyCore, { numberedMoves }: Settings): View {
    return core.view(numberedMoves, false, this.ending.recount ?? "");
  }

  override get clicks(): Controller["clicks"] {
    return this.board.view.phase === "counting" ? "pick" : "move";
  }

  override get nextStone(): Color | undefined {
    return this.clicks === "move" ? this.board.view.turn : undefined;
  }

  override explain(point: Point): string | undefined {
    return this.estimator?.explain(point) ?? this.ending.explain(point);
  }

  override marks(): Spot[] {
    return this.ending.marks();
  }

  override shading(): Spot[] | undefined {
    return this.estimator?.shading();
  }

  override loading(): number | undefined {
    return this.estimator?.loading ?? this.ending.loading;
  }

  override bar(): Piece {
    return when(this.board.shows("aids"), () => bar(this.board, [], []));
  }

  get #canAccept(): boolean {
    return !this.ending.isLooking && !this.board.view.isCountRequested;
  }

  protected countSentence(): Part[] {
    const { ending } = this;
    const { view, messages } = this.board;
    const say = messages.ending;
    const canAccept = this.#canAccept;
    const bothPassed = canAccept && view.nextPassEnds;
    if (ending.isWaiting) {
      return [bothPassed && say.bothPassed, say.judging];
    }
    const { judgement } = ending;
    const hasGaps = ending.gaps.length > 0;
    const lead = say.lead(view.count?.outcome.winner, view.count?.outcome.margin ?? 0);
    if (bothPassed && !hasGaps && ending.isPremature) {
      return [say.premature, lead];
    }
    const isUnsure = judgement?.groups.some((group) => group.fate === "unsure");
    const isOpen = judgement?.onlyNeutralLeft === false && ending.unownedPoints.length > 0;
    const unfinished = hasGaps
      ? [...ending.gapSentences(), say.closeGaps]
      : [isUnsure ? say.unsure : canAccept && (isOpen || judgement?.isWinnerInDoubt) && say.early];
    const verdict = [view.count?.isRecount && messages.sum.recount, lead];
    return [
      view.needsMarks ? say.byHand : judgement?.isRough && say.rough,
      ...(judgement?.isWinnerInDoubt
        ? [say.inDoubt, ...unfinished, ...verdict]
        : [...verdict, ...unfinished, !hasGaps && (canAccept ? say.check : say.adjust)]),
    ];
  }

  #toggleEstimate(): void {
    const { board } = this;
    this.#fetchingEstimator = board.startWork(
      "record",
      () => requireExtras(board),
      ({ result }) => {
        this.estimator ??= result && new result.Estimator(board);
        this.estimator?.toggle();
      },
    );
  }

  protected estimateSentence(): Part {
    return this.#fetchingEstimator?.hasFailed
      ? this.board.engineFailure
      : this.estimator?.sentence();
  }

  protected estimateButton(): Piece {
    const { estimator, board } = this;
    return when(!board.view.captureTarget, () =>
      button(board.messages.button.estimate, () => this.#toggleEstimate(), {
        isPressed: estimator?.isShown ?? false,
      }),
    );
  }

  protected resumeButton(isPrimary = false): Piece {
    const { view, messages } = this.board;
    const label = view.isCountRequested ? messages.button.closeCount : messages.button.resume;
    return when(view.canResume, () => button(label, () => this.ending.resume(), { isPrimary }));
  }

  protected playOutButton(look: ButtonOptions): Piece {
    const { board } = this;
    const playOut = (): unknown =>
      extras && board.startTrial(adopt(board.core.trial()), new extras.TrialController(board));
    return extras && button(board.messages.button.playOut, playOut, look);
  }

  protected countButtons(playOut = this.playOutButton({ isQuiet: true })): Piece {
    const { ending, board } = this;
    const say = board.messages.button;
    const { isUnfinished } = ending;
    const accept = button(say.accept, () => ending.accept(), {
      isPrimary: !isUnfinished,
      isDisabled: ending.awaitsMarks,
    });
    return row([
      when(this.#canAccept, () => accept),
      when(this.#canAccept || board.view.isCountRequested, () => this.resumeButton(isUnfinished)),
      playOut,
    ]);
  }
}
