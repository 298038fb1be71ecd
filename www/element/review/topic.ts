import { COLORS } from "../../api/colors.ts";
import type { Mistake, Point } from "../../api/engine/index.ts";
import type { Color } from "../../api/types.ts";
import type { Board } from "../board.ts";
import type { Work } from "../work.ts";
import { Candidates } from "./candidates.ts";
import { GameReview, type Shelf } from "./game-review.ts";
import { loserOf } from "./story.ts";
import { findVerdict, thoroughVisits, type Verdict } from "./verdict.ts";

export interface TopicOptions {
  /** The colour of the one person here, whose mistakes alone are listed. */
  side?: Color;
  shelf?: Shelf;
  onReview?(review: GameReview): void;
}

/** What a review is speaking of: the game's story, one move, or just the position on the board. */
export class Topic {
  readonly review: GameReview;
  readonly candidates: Candidates;
  /** The story opens the review, and gives way once the reader moves. */
  wantsStory = true;
  /** The last move of the game itself that was on the board. */
  here = 0;
  /** About a move that the reader asked for, from the node that they were at. */
  question: { work: Work<Verdict>; from: number } | undefined;
  #chosenSide: Color | undefined;
  #node: number | undefined;

  constructor(
    private readonly board: Board,
    readonly options: TopicOptions,
  ) {
    this.review = new GameReview(board, options.shelf, () => options.onReview?.(this.review));
    this.candidates = new Candidates(board, () => this.review.work?.isRunning === true);
  }

  /** Whose mistakes are listed. */
  get side(): Color {
    return this.options.side ?? this.#chosenSide ?? loserOf(this.board, this.review.leads);
  }

  get hasGame(): boolean {
    return this.review.leads.length > 1;
  }

  get isStory(): boolean {
    return this.wantsStory && this.review.result !== undefined && this.hasGame;
  }

  /** On the move that was asked about, or on the game's next one if the review has named it. */
  get verdict(): Verdict | undefined {
    if (this.question || this.isStory) {
      return this.question?.work.result;
    }
    const { place, moveNumber } = this.board.view;
    const isNext = (each: Mistake): boolean =>
      place.isOnMainLine && each.moveNumber === moveNumber + 1;
    const mistake = COLORS.flatMap((color) => this.review.mistakesOf(color)).find(isNext);
    const neglect = this.review.wellPlayedBy(this.side);
    if (mistake) {
      return { kind: "mistake", mistake };
    }
    return neglect && isNext(neglect)
      ? { kind: "good", point: neglect.better, neglect, isPraised: true }
      : undefined;
  }

  get mistake(): Mistake | undefined {
    const { verdict } = this;
    return verdict?.kind === "mistake" ? verdict.mistake : undefined;
  }

  /** The two moves that the verdict holds against each other. */
  get comparison(): Mistake | undefined {
    const { verdict } = this;
    return verdict?.kind === "good" ? verdict.neglect : verdict?.mistake;
  }

  get hasFailed(): boolean {
    const lacksReview = this.review.work?.hasFailed && !this.review.result;
    const works = [this.candidates.work, this.question?.work];
    return Boolean(lacksReview) || works.some((work) => work?.hasFailed);
  }

  onPosition(): void {
    const { place, moveNumber } = this.board.view;
    const isInGame = place.isOnMainLine || this.#node === undefined;
    this.wantsStory &&= (this.#node ?? place.node) === place.node;
    this.here = isInGame ? moveNumber : Math.min(this.here, moveNumber);
    this.#node = place.node;
    this.question = undefined;
    this.candidates.search();
  }

  stop(): void {
    this.review.work?.stop();
    this.candidates.work?.stop();
    this.question?.work.stop();
  }

  retry(): void {
    if (this.review.work?.hasFailed) {
      this.review.retry();
    }
    this.board.restart();
  }

  tellStory(side = this.#chosenSide): void {
    this.#dropQuestion();
    [this.wantsStory, this.#chosenSide] = [true, side];
    this.board.commit();
  }

  /** Goes to a move of the game itself. */
  seek(moveNumber: number): void {
    this.#dropQuestion();
    this.wantsStory = false;
    this.board.navigate((core) => {
      core.goToGameEnd();
      core.seekMove(moveNumber);
    });
  }

  show({ moveNumber }: Mistake): void {
    this.seek(moveNumber - 1);
  }

  /** About a move here, or with a step back, about the one that led here. */
  ask(point: Point | undefined, stepsBack: 0 | 1): void {
    const { board } = this;
    const from = board.view.place.node;
    this.wantsStory = false;
    board.navigate((core) => stepsBack && core.undo());
    // The review's own card has had a longer search.
    if (!this.mistake || this.mistake.point !== point) {
      const task = findVerdict(board.core, point, thoroughVisits(board.view));
      this.question = { work: board.startWork("position", task), from };
    }
    board.update();
  }

  leaveQuestion(): void {
    const from = this.question?.from;
    this.#dropQuestion();
    this.board.navigate((core) => from !== undefined && core.goToNode(from));
  }

  #dropQuestion(): void {
    this.question?.work.stop();
    this.question = undefined;
  }
}
