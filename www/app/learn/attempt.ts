// One try at one step: it takes the board's clicks, and plays out what the judges find.

import { asFailure } from "../../api/errors.ts";
import type { Spot } from "../../element/canvas/scene.ts";
import type { Guide } from "../../element/guide.ts";
import type { Point } from "../../generated/board.js";
import type { App } from "../app.ts";
import { choicesFor, judgeCount } from "./judge/counts.ts";
import { figureOf } from "./judge/figures.ts";
import { hintMove, judgeMove } from "./judge/moves.ts";
import { judgeTaps, pointsTapped } from "./judge/taps.ts";
import { type Mark, marks, type Verdict, wrong } from "./judge/verdict.ts";
import { COUNT_TASKS, isOneOf, PLAY_TASKS, type Step, TAP_TASKS } from "./lesson.ts";
import { learnMessages } from "./messages.ts";
import { Playback } from "./playback.ts";
import { Grid, gameOf, isLegal, PASS } from "./position.ts";

export class Attempt implements Guide {
  readonly hidesOverlays = true;
  readonly hidesControls = true;
  /** The numbers to choose from, in a count. */
  readonly choices: number[];

  verdict: Verdict | undefined;
  chosen: string[] = [];
  hasWatched = false;

  readonly #grid: Grid;
  readonly #playback: Playback;
  #hint: string | undefined;
  #figure: Mark[] = [];
  /** The good moves of a sequence so far, from which another try carries on. */
  #earlier: string[] = [];

  constructor(
    private readonly app: App,
    readonly step: Step,
    private readonly onVerdict: (verdict: Verdict) => void,
  ) {
    this.#grid = new Grid(step.size);
    this.#playback = new Playback(app.board, this.#grid);
    this.choices = isOneOf(COUNT_TASKS, step.ask) ? choicesFor(step.ask, step) : [];
  }

  get result(): Verdict["result"] {
    return this.verdict?.result ?? "open";
  }

  get awaitsMove(): boolean {
    return (
      isOneOf(PLAY_TASKS, this.step.ask) && this.result === "open" && !this.#playback.isPlaying
    );
  }

  get sentence(): string {
    const { app, step, verdict } = this;
    const say = learnMessages(app);
    const told = verdict?.say(say.verdict);
    const hint = this.#hint && say.hintAt(this.#hint);
    const parts = {
      open: [
        hint ?? told ?? step.text[app.language],
        this.chosen.length > 0 && say.chosen(this.chosen.length),
      ],
      right: [say.right, told, step.praise?.[app.language]],
      wrong: [say.wrong, told],
    };
    return parts[this.result].filter(Boolean).join(app.board.messages.space);
  }

  get spots(): Spot[] {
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
    this.#playback.reset(this.#earlier);
    this.verdict = undefined;
    this.#hint = undefined;
    this.chosen = [];
    this.#figure = step.ask || step.play.length > 0 ? [] : figureOf(step);
    app.show(gameOf(step, this.#earlier));
    app.board.guide = this;
  }

  /** An explanation plays its moves on request, since the pupil must first read it. */
  watch(): void {
    this.start();
    this.hasWatched = true;
    this.#figure = figureOf(this.step);
    this.#playback.show(this.step.play);
  }

  stop(): void {
    this.#playback.reset();
  }

  readonly pick = (point: Point): void => {
    const { ask } = this.step;
    const name = this.app.board.name(point);
    if (this.#playback.isPlaying) {
      this.#playback.finish();
    } else if (this.result === "wrong") {
      // After a refutation the pupil sees another position, so most taps only clear it.
      const isPointedOut = this.verdict?.marks.some(({ at }) => at === name);
      this.start();
      this.app.board.pointAt(point, this.app.board.pointerKind);
      if (isPointedOut && !this.app.board.groupAt(point)) {
        this.play(name);
      }
    } else if (this.result === "open" && isOneOf(TAP_TASKS, ask)) {
      const points = pointsTapped(ask, this.app.board.shown, name);
      const others = this.chosen.filter((each) => !points.includes(each));
      this.chosen = this.chosen.includes(name) ? others : [...others, ...points];
      this.app.update();
    } else if (this.result === "open") {
      this.play(name);
    }
  };

  play(move: string): void {
    const { step, app } = this;
    const { ask } = step;
    if (!isOneOf(PLAY_TASKS, ask)) {
      return;
    }
    this.#earlier = [...this.#playback.moves];
    if (isLegal(app.board.shown, move)) {
      this.#playback.play(move);
      this.#conclude(() => judgeMove(ask, step, this.#earlier, move));
    } else {
      // The board refuses it, and shows why.
      app.board.play(this.#grid.pointOf(move));
    }
  }

  pass(): void {
    this.play(PASS);
  }

  check(): void {
    const { ask } = this.step;
    if (isOneOf(TAP_TASKS, ask)) {
      this.#conclude(() => judgeTaps(ask, this.step, this.chosen));
    }
  }

  answer(number: number): void {
    const { ask } = this.step;
    if (isOneOf(COUNT_TASKS, ask)) {
      this.#conclude(() => judgeCount(ask, this.step, number));
    }
  }

  hint(): void {
    const { ask } = this.step;
    this.#playback.finish();
    if (this.result === "wrong" || this.app.board.refusal) {
      this.start();
    }
    if (isOneOf(PLAY_TASKS, ask)) {
      this.#hint = this.#read(() => hintMove(ask, this.step, this.#playback.moves));
      this.app.update();
    }
  }

  prove(): void {
    const { verdict } = this;
    if (verdict?.proof) {
      this.verdict = { ...verdict, proof: undefined };
      this.#playback.show(verdict.proof);
    }
  }

  #conclude(judge: () => Verdict): void {
    const verdict = this.#read(judge);
    this.#hint = undefined;
    if (verdict) {
      this.verdict = verdict;
      this.#playback.show(verdict.line);
      this.onVerdict(verdict);
    }
  }

  /** A teacher's problem may be too wide to read out. */
  #read<T>(search: () => T): T | undefined {
    try {
      return search();
    } catch (thrown) {
      if (asFailure(thrown, "").code !== "too-hard") {
        throw thrown;
      }
      this.verdict = wrong((say) => say.tooHard);
      this.app.update();
      return undefined;
    }
  }
}
