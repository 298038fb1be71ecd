// One try at one step: it takes the board's clicks, and plays out what the judges find.

import { asFailure } from "../../../api/errors.ts";
import { Controller, type Layer, type Spot } from "../../../element/host.ts";
import type { Color, Point } from "../../../generated/board.js";
import type { App } from "../../shell/app.ts";
import { choicesFor, judgeCount } from "./judge/counts.ts";
import { figureOf } from "./judge/figures.ts";
import { hintMove, judgeMove } from "./judge/moves.ts";
import { judgeTaps, pointsTapped } from "./judge/taps.ts";
import { type Mark, marks, type Verdict, wrong } from "./judge/verdict.ts";
import { COUNT_GOALS, inLanguage, isOneOf, PLAY_GOALS, type Step, TAP_GOALS } from "./lesson.ts";
import { Playback } from "./playback.ts";
import { Grid, gameOf, isLegal, PASS, withGame } from "./position.ts";

export class StepController extends Controller {
  readonly mode = "play";
  /** The numbers to choose from, in a count. */
  readonly choices: number[];

  verdict: Verdict | undefined;
  chosen: string[] = [];
  hasWatched = false;

  readonly #grid: Grid;
  readonly #playback: Playback;
  #hint: string | undefined;
  #isUnjudged = false;
  #figure: Mark[] = [];
  /** The good moves of a sequence so far, from which another try carries on. */
  #earlier: string[] = [];
  /** The question that a judge is working on. A fight is read by the engine, which takes a moment. */
  #pending: Promise<unknown> | undefined;

  constructor(
    private readonly app: App,
    readonly step: Step,
    private readonly onVerdict: (verdict: Verdict) => void,
  ) {
    super();
    this.#grid = new Grid(step.size);
    this.#playback = new Playback(app.board, this.#grid);
    this.choices = isOneOf(COUNT_GOALS, step.ask) ? choicesFor(step.ask, step) : [];
  }

  get result(): Verdict["result"] {
    return this.verdict?.result ?? "open";
  }

  get isJudging(): boolean {
    return this.#pending !== undefined;
  }

  override get clicks(): "pick" {
    return "pick";
  }

  override get nextStone(): Color | undefined {
    const isOpen = this.result === "open" && !this.#playback.isPlaying && !this.isJudging;
    return isOpen && isOneOf(PLAY_GOALS, this.step.ask) ? this.app.board.view.turn : undefined;
  }

  /** The highlight and the shading could give an answer away. */
  override get hides(): Layer[] {
    return ["overlays", "aids"];
  }

  sentence(): string {
    const { app, step, verdict } = this;
    const say = app.words.learn;
    const told = verdict?.say(say.verdict);
    const hint = this.#hint && say.hintAt(this.#hint);
    const parts = {
      open: [
        hint ?? told ?? inLanguage(step.text, app.language),
        this.chosen.length > 0 && say.chosen(this.chosen.length),
      ],
      right: [say.right, told, inLanguage(step.praise, app.language)],
      wrong: [!this.#isUnjudged && say.wrong, told],
    };
    return app.board.join(parts[this.result]);
  }

  override tone(): "good" | "bad" | undefined {
    return ({ right: "good", wrong: "bad", open: undefined } as const)[this.result];
  }

  override marks(): Spot[] {
    const shown = this.#playback.isPlaying ? [] : (this.verdict?.marks ?? this.#figure);
    const chosen =
      this.step.ask === "tap-dead"
        ? marks(this.chosen, "cross", "ink")
        : marks(this.chosen, "dot", "accent");
    const drawn = [
      ...(this.verdict ? [] : chosen),
      ...marks(this.#hint ? [this.#hint] : [], "dashed-ring", "accent"),
      ...shown,
    ];
    const covered = drawn.filter(({ kind }) => ["text", "cross", "dot"].includes(kind));
    const isFree = ({ at }: Mark): boolean => covered.every((mark) => mark.at !== at);
    const { board } = this.app;
    const last = board.view.lastMove?.point;
    // The latest stone has its circle, and a captured one is marked no more.
    const spared = [...this.#playback.taken, last === undefined ? PASS : board.name(last)];
    const triangles = this.step.marked.filter((point) => !spared.includes(point));
    const beneath = [...marks(triangles, "triangle", "ink"), ...this.#playback.marks];
    return [...beneath.filter(isFree), ...drawn].flatMap(({ at, ...spot }) => {
      const point = this.#grid.pointOf(at);
      return point === undefined ? [] : { ...spot, point };
    });
  }

  /** Sets the position up, for the first try or another. */
  start(): void {
    const { app, step } = this;
    app.show(gameOf(step, this.#earlier), this);
    this.#playback.reset(this.#earlier);
    this.#pending = undefined;
    this.verdict = undefined;
    this.#isUnjudged = false;
    this.#hint = undefined;
    this.chosen = [];
    this.#figure = step.ask || step.play.length > 0 ? [] : figureOf(step);
  }

  /** An explanation plays its moves on request, since the pupil must first read it. */
  watch(): void {
    this.start();
    this.hasWatched = true;
    this.#figure = figureOf(this.step);
    this.#playback.show(this.step.play);
  }

  override leave(): void {
    this.#pending = undefined;
    this.#playback.reset();
  }

  override click(point: Point): void {
    const { ask } = this.step;
    const name = this.app.board.name(point);
    if (this.isJudging) {
      return;
    }
    if (this.#playback.isPlaying) {
      this.#playback.finish();
    } else if (this.result === "wrong") {
      // After a refutation the pupil sees another position, so most taps only clear it.
      const isPointedOut = this.verdict?.marks.some(({ at }) => at === name);
      this.start();
      this.app.board.pointAt(point);
      if (isPointedOut && !this.app.board.groupAt(point)) {
        this.play(name);
      }
    } else if (this.result === "open" && isOneOf(TAP_GOALS, ask)) {
      const points = pointsTapped(ask, this.app.board.game, name);
      const others = this.chosen.filter((each) => !points.includes(each));
      this.chosen = this.chosen.includes(name) ? others : [...others, ...points];
      this.app.board.update();
    } else if (this.result === "open") {
      this.play(name);
    }
  }

  play(move: string): void {
    const { step, app } = this;
    const { ask } = step;
    if (!isOneOf(PLAY_GOALS, ask) || this.isJudging) {
      return;
    }
    this.#earlier = [...this.#playback.moves];
    if (withGame(step, this.#earlier, (game) => isLegal(game, move))) {
      this.#playback.play(move);
      this.#conclude(judgeMove(ask, step, this.#earlier, move));
    } else {
      // The board refuses it, and shows why.
      app.board.useTool("play", this.#grid.pointOf(move));
    }
  }

  pass(): void {
    this.play(PASS);
  }

  check(): void {
    const { ask } = this.step;
    if (isOneOf(TAP_GOALS, ask)) {
      this.#conclude(judgeTaps(ask, this.step, this.chosen));
    }
  }

  answer(number: number): void {
    const { ask } = this.step;
    if (isOneOf(COUNT_GOALS, ask)) {
      this.#show(judgeCount(ask, this.step, number));
    }
  }

  hint(): void {
    const { ask } = this.step;
    if (this.isJudging) {
      return;
    }
    this.#playback.finish();
    if (this.result === "wrong" || this.app.board.state.refusal) {
      this.start();
    }
    if (isOneOf(PLAY_GOALS, ask)) {
      this.#await(hintMove(ask, this.step, this.#playback.moves), (move) => {
        this.#hint = move;
      });
    }
  }

  prove(): void {
    const { verdict } = this;
    if (verdict?.proof) {
      this.verdict = { ...verdict, proof: undefined };
      this.#playback.show(verdict.proof);
    }
  }

  #conclude(judging: Promise<Verdict>): void {
    this.#hint = undefined;
    this.#await(judging, (verdict) => this.#show(verdict));
  }

  #show(verdict: Verdict): void {
    this.verdict = verdict;
    this.#playback.show(verdict.line);
    this.onVerdict(verdict);
  }

  /** An answer that comes after the pupil has moved on is dropped. */
  #await<T>(question: Promise<T>, onAnswer: (answer: T) => void): void {
    const settle = (finish: () => void): void => {
      if (this.#pending === question) {
        this.#pending = undefined;
        finish();
        this.app.board.update();
      }
    };
    this.#pending = question;
    this.app.board.update();
    question.then(
      (answer) => settle(() => onAnswer(answer)),
      (thrown) => settle(() => this.#giveUp(thrown)),
    );
  }

  /** A teacher's problem may be too wide to read out, and the engine may not have loaded. */
  #giveUp(thrown: unknown): void {
    const isTooHard = asFailure(thrown, "").code === "too-hard";
    this.#isUnjudged = true;
    this.verdict = wrong((say) => (isTooHard ? say.tooHard : say.noEngine));
  }
}
