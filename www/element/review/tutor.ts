import { html } from "lit-html";
import { COLORS } from "../../api/colors.ts";
import type { Mistake, Point } from "../../api/engine/index.ts";
import { adopt } from "../../api/game.ts";
import type { Color } from "../../api/types.ts";
import { button, choice, type Piece, row, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import type { Scene, Spot } from "../canvas/scene.ts";
import { nameOrPass, reviewWords } from "../causes.ts";
import { bothLines, isPreviewed } from "../preview.ts";
import type { Work } from "../work.ts";
import { Candidates } from "./candidates.ts";
import { GameReview, type Shelf } from "./game-review.ts";
import { graph } from "./graph.ts";
import { withComingStone } from "./marks.ts";
import { leadSentence, loserOf, story } from "./story.ts";
import { Study } from "./study.ts";
import {
  details,
  findVerdict,
  headline,
  thoroughVisits,
  type Verdict,
  verdictMarks,
} from "./verdict.ts";

export interface TutorOptions {
  /** The colour of the one person here, whose mistakes alone are listed. */
  side?: Color;
  shelf?: Shelf;
  onReview?(review: GameReview): void;
}

/** What the engine adds to a review: the game's story and mistakes, and answers to "what if?". */
export class Tutor {
  readonly review: GameReview;
  readonly #candidates: Candidates;
  #chosenSide: Color | undefined;
  /** The story opens the review, and gives way once the reader moves. */
  #tellsStory = true;
  #node: number | undefined;
  /** The last move of the game itself that was on the board. */
  #here = 0;
  /** About a move that the reader asked for, from the node that they were at. */
  #question: { work: Work<Verdict>; from: number } | undefined;

  constructor(
    private readonly board: Board,
    private readonly options: TutorOptions = {},
  ) {
    this.review = new GameReview(board, options.shelf, () => options.onReview?.(this.review));
    this.#candidates = new Candidates(board);
  }

  get side(): Color {
    return this.options.side ?? this.#chosenSide ?? loserOf(this.board, this.review.leads);
  }

  onPosition(): void {
    const { place, moveNumber } = this.board.view;
    this.#tellsStory &&= (this.#node ?? place.node) === place.node;
    this.#here =
      place.isOnMainLine || this.#node === undefined
        ? moveNumber
        : Math.min(this.#here, moveNumber);
    this.#node = place.node;
    this.#question = undefined;
    this.#candidates.search();
  }

  stop(): void {
    this.review.work?.stop();
    this.#candidates.work?.stop();
    this.#question?.work.stop();
  }

  get #hasGame(): boolean {
    return this.review.leads.length > 1;
  }

  get #isTelling(): boolean {
    return this.#tellsStory && this.review.result !== undefined && this.#hasGame;
  }

  get #verdict(): Verdict | undefined {
    if (this.#question || this.#isTelling) {
      return this.#question?.work.result;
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

  get #mistake(): Mistake | undefined {
    const verdict = this.#verdict;
    return verdict?.kind === "mistake" ? verdict.mistake : undefined;
  }

  get #hasFailed(): boolean {
    const works = [this.#candidates.work, this.#question?.work];
    const lacksReview = this.review.work?.hasFailed && !this.review.result;
    return Boolean(lacksReview) || works.some((work) => work?.hasFailed);
  }

  get isCard(): boolean {
    return this.#isTelling || this.#question !== undefined || this.#verdict !== undefined;
  }

  get loading(): number | undefined {
    return this.#candidates.work?.unfinishedShare;
  }

  headline(): string | undefined {
    const verdict = this.#verdict;
    return verdict && headline(this.board, verdict);
  }

  /** `usual` is what a review without the engine says here. */
  sentence(usual: Part[]): Part[] {
    const { board, review } = this;
    const [say, verdict, { lead }] = [reviewWords(board), this.#verdict, this.#candidates];
    if (verdict) {
      return [details(board, verdict)];
    }
    if (this.#isTelling) {
      return [story(board, review, this.side)];
    }
    if (this.#hasFailed || this.#question) {
      return [this.#hasFailed ? board.engineFailure : say.weighing];
    }
    if (this.#tellsStory && (review.isTooLong || review.work?.isRunning)) {
      return [review.isTooLong ? say.tooLong : say.working];
    }
    // A count is exact, and Capture Go has no lead in points.
    const isEstimated = lead !== undefined && !board.view.outcome && !board.view.captureTarget;
    return [...usual, isEstimated && leadSentence(board, lead)];
  }

  marks(): Spot[] {
    const verdict = this.#verdict;
    if (verdict) {
      return verdictMarks(this.board, verdict);
    }
    return this.isCard || this.board.view.count ? [] : this.#candidates.marks();
  }

  /** Territory would be taken for the area that a card speaks of. */
  shading(): Spot[] | undefined {
    return this.#verdict && [];
  }

  restage(scene: Scene): Scene {
    const mistake = this.#mistake;
    return mistake ? withComingStone(scene, mistake) : scene;
  }

  /** None until there is something to draw. */
  graph(): Piece {
    const { board, review } = this;
    const mistakes = review.mistakesOf(this.side);
    const here = Math.min(this.#here, review.leads.length - 1);
    const seek = (moveNumber: number): void => this.#seek(moveNumber);
    return this.#hasGame && !board.view.captureTarget
      ? graph(board, { leads: review.leads, here, mistakes, seek })
      : undefined;
  }

  /** The story, the mistakes and the move that was well played, or the work's progress. */
  moments(): Piece {
    const { board, review } = this;
    const say = reviewWords(board);
    if (!review.result || !this.#hasGame) {
      const share = review.work?.progress ?? 0;
      return when(
        review.work?.isRunning,
        () =>
          html`<div class="moments"><progress aria-label=${say.working} value=${share}></progress></div>`,
      );
    }
    const verdict = this.#verdict;
    const shown = verdict?.kind === "good" ? verdict.neglect : verdict?.mistake;
    const chip = (moment: Mistake, topic: string): Piece =>
      button(`${moment.moveNumber} · ${topic}`, () => this.#show(moment), {
        isPressed: moment === shown,
      });
    const good = review.wellPlayedBy(this.side);
    return html`<div class="moments" part="moments" role="group" aria-label=${say.moments}>
      ${button(say.story, () => this.#tell(this.#chosenSide), { isPressed: this.#isTelling })}
      ${review.mistakesOf(this.side).map((each) => chip(each, each.cause ? say.topics[each.cause] : say.mistake))}
      ${good && chip(good, say.good)}
    </div>`;
  }

  buttons(): Piece {
    const { board } = this;
    const [say, verdict, question] = [reviewWords(board), this.#verdict, this.#question];
    const tryAgain = (action: () => void): Piece =>
      button(board.messages.button.tryAgain, action, { isPrimary: true });
    const about = verdict?.kind === "good" ? verdict.neglect : verdict?.mistake;
    const lines = about ? bothLines(board, about) : [];
    if (this.#isTelling) {
      return this.#storyButtons();
    }
    if (this.#hasFailed && !verdict) {
      return row([tryAgain(() => this.#retry())]);
    }
    if (question) {
      return row([
        button(say.back, () => this.#return(question.from), { isPrimary: true }),
        ...lines,
      ]);
    }
    const mistake = this.#mistake;
    return verdict
      ? row([mistake && tryAgain(() => this.#study(mistake)), ...lines])
      : when(!board.view.count, () => this.#whatIf());
  }

  list(): Piece {
    return when(!this.#isTelling && !this.board.view.count, () =>
      this.#candidates.list(this.#mistake),
    );
  }

  #storyButtons(): Piece {
    const { board, side } = this;
    const say = reviewWords(board);
    const first = this.review.result?.mistakes.find(({ color }) => color === side);
    const sides = COLORS.map((color) =>
      button(board.messages.side[color], () => this.#tell(color), { isPressed: color === side }),
    );
    return row([
      first && button(say.seeMove(first.moveNumber), () => this.#show(first), { isPrimary: true }),
      when(!this.options.side, () => choice(say.whose, sides)),
    ]);
  }

  /** About the move whose line is on show, or else about the last move and the best answer. */
  #whatIf(): Piece {
    const { board } = this;
    const say = reviewWords(board);
    const { lastMove, turn, place } = board.view;
    const choices = this.#candidates.choices();
    const chosen = choices.find(({ line }) => isPreviewed(board, line));
    const play = (label: string, move = chosen): Piece =>
      button(label, () => move && board.useTool("review", move.point), { isDisabled: !move });
    const ask = (point: Point | undefined, stepsBack: number): Piece =>
      button(say.ask(nameOrPass(board, point)), () => this.#ask(point, stepsBack));
    if (chosen) {
      return row([ask(chosen.point, 0), play(say.play(nameOrPass(board, chosen.point)))]);
    }
    const wasChoice =
      lastMove && !lastMove.brokenRule && lastMove.color !== turn && place.depth > 0;
    return row([
      wasChoice ? ask(lastMove.point, 1) : undefined,
      play(say.answer(turn), choices[0]),
    ]);
  }

  #ask(point: Point | undefined, stepsBack: number): void {
    const { board } = this;
    const from = board.view.place.node;
    board.navigate((core) => core.seekMove(core.moveNumber() - stepsBack));
    this.#tellsStory = false;
    // The review's own card has had a longer search.
    if (!this.#mistake || this.#mistake.point !== point) {
      const task = findVerdict(board.core, point, thoroughVisits(board.view));
      this.#question = { work: board.startWork("position", task), from };
    }
    board.update();
  }

  #return(node: number): void {
    this.#question?.work.stop();
    this.#question = undefined;
    this.board.navigate((core) => core.goToNode(node));
  }

  #retry(): void {
    if (this.review.work?.hasFailed) {
      this.review.retry();
    }
    this.board.restart();
  }

  #tell(side: Color | undefined): void {
    [this.#tellsStory, this.#chosenSide, this.#question] = [true, side, undefined];
    this.board.commit();
  }

  #seek(moveNumber: number): void {
    [this.#tellsStory, this.#question] = [false, undefined];
    this.board.navigate((core) => {
      core.goToGameEnd();
      core.seekMove(moveNumber);
    });
  }

  #show({ moveNumber }: Mistake): void {
    this.#seek(moveNumber - 1);
  }

  #study(mistake: Mistake): void {
    const { board } = this;
    const say = reviewWords(board);
    const mistakes = this.review.mistakesOf(mistake.color);
    const next = mistakes.find(({ moveNumber }) => moveNumber > mistake.moveNumber);
    const goOn = (to: Mistake): void => {
      board.endTrial();
      this.#show(to);
    };
    const onward = (isRight: boolean): Piece =>
      isRight && next
        ? button(say.nextMistake, () => goOn(next), { isPrimary: true })
        : button(say.back, () => goOn(mistake), { isPrimary: isRight });
    board.startTrial(adopt(board.core.playOn()), new Study(board, mistake, { onward }));
  }
}
