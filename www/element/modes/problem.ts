import { html } from "lit-html";
import type { ReadonlyCore } from "../../api/core.ts";
import type { Answer } from "../../api/exercise.ts";
import type { Color, Core, Point, View } from "../../generated/board.js";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import { type Spot, spots } from "../canvas/scene.ts";
import { Controller, type Layer } from "../controller.ts";
import { judge, loadJudge } from "../judge.ts";
import { latestMove } from "../narration.ts";
import { comment } from "../panel/comment.ts";
import type { Settings } from "../settings.ts";
import { Attempt, type Happening } from "./attempt.ts";

/** These hide what lies under them. */
const COVERING: Spot["kind"][] = ["text", "cross", "dot"];

/** A page that asks something: what the board says and shows of a pupil's tries at it. */
export class ProblemController extends Controller {
  readonly mode = "problem";
  readonly attempt: Attempt;
  #language = "";

  constructor(protected readonly board: Board) {
    super();
    this.attempt = new Attempt(board, (what, answer) => this.onHappening?.(what, answer));
  }

  protected onHappening?(what: Happening, answer?: Answer): void;

  override enter(core: Core): void {
    this.attempt.begin(core);
  }

  override leave(): void {
    this.attempt.end();
  }

  override goToMove(core: Core): void {
    this.enter(core);
  }

  override onPosition(): void {
    this.attempt.resume();
  }

  override onView(): void {
    const { language } = this.board.state.settings;
    if (judge && language !== this.#language) {
      this.#language = language;
      this.board.startWork("record", () => loadJudge(language));
    }
  }

  override beforeTap(): void {
    this.attempt.takeBackMiss();
  }

  override click(point: Point | undefined): void {
    this.attempt.choose(point);
  }

  override view(core: ReadonlyCore, { numberedMoves }: Settings): View {
    const view = core.viewWithSetup(
      this.attempt.isShowingSolution ? core.moveNumber() : numberedMoves,
      false,
    );
    const covering = this.#explanation().filter(({ kind }) => COVERING.includes(kind));
    const covered = [...covering.map(({ point }) => point), core.goal() && view.lastMove?.point];
    return { ...view, marks: view.marks.filter(({ point }) => !covered.includes(point)) };
  }

  override get clicks(): Controller["clicks"] {
    return this.attempt.isFreeMove ? "move" : "pick";
  }

  override get nextStone(): Color | undefined {
    const { isOpen, isFreeMove } = this.attempt;
    return isOpen && isFreeMove ? this.board.core.sideToSolve() : undefined;
  }

  /** The highlight of a group would count its liberties for the pupil. */
  override get hides(): Layer[] {
    const isAnsweredByLooking = this.attempt.asks === "tap" || this.attempt.asks === "count";
    return isAnsweredByLooking ? ["count", "aids", "overlays"] : ["count", "aids"];
  }

  sentence(): string {
    const { attempt, board } = this;
    const { engineFailed, move } = board.messages;
    return board.join([
      ...this.#parts(),
      attempt.isThinking && move.thinking,
      attempt.lacksJudge && engineFailed,
    ]);
  }

  override tone(): "good" | "bad" | undefined {
    const { verdict, isShowingSolution, hasMissed } = this.attempt;
    const isRight = verdict?.ruling === "right" && !isShowingSolution;
    return isRight ? "good" : verdict && hasMissed ? "bad" : undefined;
  }

  override marks(): Spot[] {
    const { hint, verdict, letters } = this.attempt;
    const offered = this.board.view.lastMove ? [] : letters.map(({ point }) => point);
    const { color, removed = [] } = this.board.view.lastMove ?? {};
    return [
      // A bare letter is hard to find on a large board.
      ...spots(offered, "halo", "accent"),
      // Where the captives stood, so that the last picture tells what happened.
      ...spots(verdict?.line ? removed : [], "dashed-ring", color === "black" ? "white" : "black"),
      ...this.#explanation(),
      ...spots(hint?.point === undefined ? [] : [hint.point], "dashed-ring", "accent"),
    ];
  }

  override panel(): Piece {
    const { board, attempt } = this;
    const say = board.messages.button;
    const isUntouched =
      board.view.moveNumber === 0 && !attempt.verdict && !attempt.isShowingSolution;
    const buttons = html`${row(this.answerButtons())}${row([
      button(say.tryAgain, () => attempt.startOver(), {
        isPrimary: this.tone() === "bad",
        isDisabled: isUntouched,
      }),
      this.hintButton(),
      button(say.solution, () => attempt.showSolution(), {
        isDisabled: attempt.asks === "nothing",
      }),
    ])}`;
    const question = board.core.question();
    const praise = this.tone() === "good" && attempt.description?.praise;
    const note = comment(board, this.storedRemarks() || praise || question);
    return question ? html`${note}${buttons}` : html`${buttons}${note}`;
  }

  /** What is asked, while nothing has been tried. */
  protected task(): Part {
    const { core, messages } = this.board;
    const solver = core.sideToSolve();
    return (
      this.attempt.asks === "move" &&
      (core.question() ? messages.move.turn(solver) : messages.problem.open(solver))
    );
  }

  protected hintSentence(point: Point | undefined): string {
    const { board } = this;
    return point === undefined
      ? board.messages.hint.pass
      : board.messages.hint.move(board.name(point));
  }

  /** The first words on an answer that is right, or was shown to be wrong. */
  protected lead(isRight: boolean): string {
    const say = this.board.messages.problem;
    return isRight ? say.solved : this.attempt.isFreeMove ? say.failed : say.wrong;
  }

  /** What the record says of the latest try. Where the goal has overruled it, that no longer holds. */
  protected storedRemarks(): string {
    const { core } = this.board;
    const { hasMissed, since } = this.attempt;
    return hasMissed || core.isOnRightLine() ? core.remarksSince(since) : "";
  }

  protected hintButton(isDisabled = !this.nextStone): Piece {
    const { attempt, board } = this;
    const isOffered = attempt.isFreeMove || attempt.asks === "nothing";
    return when(isOffered, () =>
      button(board.messages.button.hint, () => attempt.showHint(), { isDisabled }),
    );
  }

  /** What an answer needs beside the board. */
  protected answerButtons(): Piece[] {
    const { attempt, board } = this;
    if (attempt.letters.length > 0) {
      const options = { isDisabled: !attempt.isOpen };
      return attempt.letters.map(({ text, point }) =>
        button(text, () => attempt.choose(point), options),
      );
    }
    if (attempt.asks === "move") {
      const options = { isDisabled: !this.nextStone };
      return attempt.mayPass
        ? [button(board.messages.button.pass, () => attempt.choose(undefined), options)]
        : [];
    }
    if (!judge || !attempt.description || attempt.verdict) {
      return [];
    }
    const check = (): void => attempt.submit({ taps: attempt.chosen });
    return attempt.asks === "tap"
      ? [
          button(judge.words(board).check, check, {
            isPrimary: true,
            isDisabled: attempt.chosen.length === 0,
          }),
        ]
      : attempt.description.choices.map((count) =>
          button(`${count}`, () => attempt.submit({ count })),
        );
  }

  #parts(): Part[] {
    const { board } = this;
    const { verdict, hint, chosen, asks, isShowingSolution, since } = this.attempt;
    const say = board.messages.problem;
    const { lastMove, place } = board.view;
    const [last] = place.depth > 0 ? latestMove(board) : [];
    const solver = board.core.sideToSolve();
    const remark = verdict?.remark && judge?.sentenceOf(board, verdict.remark);
    const reply = lastMove?.color !== solver && last;
    if (hint) {
      return [this.hintSentence(hint.point)];
    }
    if (isShowingSolution || asks === "nothing") {
      return isShowingSolution ? [say.showing, asks === "move" ? last : remark] : [say.noAnswer];
    }
    if (verdict?.ruling === "not-given") {
      // A move that the author has answered or remarked on is one that they call wrong.
      return [
        reply,
        Boolean(reply || board.core.remarksSince(since)) && say.wrong,
        say.notGiven,
        remark,
      ];
    }
    if (verdict && verdict.ruling !== "open") {
      return [this.lead(verdict.ruling === "right"), remark];
    }
    if (asks !== "move" || board.view.moveNumber === 0) {
      return [this.task(), chosen.length > 0 && judge?.words(board).chosen(chosen.length)];
    }
    return remark ? [remark] : [last, reply && say.goOn(solver)];
  }

  /** The marks that do not depend on the view. */
  #explanation(): Spot[] {
    const { verdict, description, chosen, player } = this.attempt;
    const figure = description?.moves.length === 0 ? description.figure : [];
    const found = judge?.spotsOf(player.isPlaying ? [] : (verdict?.marks ?? figure)) ?? [];
    const isFree = ({ point }: Spot): boolean =>
      found.every((spot) => spot.point !== point || !COVERING.includes(spot.kind));
    const isLifting = this.board.core.goal() === "tap-dead";
    const picked = spots(
      verdict ? [] : chosen,
      isLifting ? "cross" : "dot",
      isLifting ? "ink" : "accent",
    );
    return [...player.numbers.filter(isFree), ...picked, ...found];
  }
}
