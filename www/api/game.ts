import type { Core, Point } from "../generated/board.js";
import * as check from "./check.ts";
import { failure } from "./errors.ts";
import { loadEngine } from "./load-engine.ts";
import { startGame } from "./new-game.ts";
import { nameOf } from "./points.ts";
import { publicScore } from "./score.ts";
import type {
  Color,
  GameInfo,
  GameOptions,
  Group,
  MoveSuggestion,
  Phase,
  PlayedMove,
  RulesName,
  Score,
  Warning,
} from "./types.ts";

/** @internal The bindings behind a game, for Tengen's own pages. */
export let coreOf: (game: Game) => Core;
/** @internal Works on a game's bindings, then tells its listeners. */
export let change: <T>(game: Game, action: (core: Core) => T) => T;

/** @internal */
export let isDisposed: (game: Game) => boolean;

let adopted: { core: Core; warnings: Warning[] } | undefined;

/** @internal Wraps bindings that already hold a game. */
export function adopt(core: Core, warnings: Warning[] = []): Game {
  adopted = { core, warnings };
  return new Game();
}

/** A game of Go with its record. Points are named as players say them: `E5`. */
export class Game {
  #held: Core | undefined;
  readonly #warnings: readonly Warning[];
  readonly #listeners = new Set<() => void>();

  static {
    coreOf = (game) => game.#core;
    isDisposed = (game) => game.#held === undefined;
    change = (game, action) => game.#announce(action(game.#core));
  }

  constructor(options?: GameOptions) {
    const source = adopted;
    adopted = undefined;
    this.#held = source?.core ?? startGame(options);
    this.#warnings = source?.warnings ?? [];
  }

  /** Plays at a point, or passes. A refused move changes nothing, and throws with a `code`. */
  play(point: string): PlayedMove {
    const core = this.#core;
    const color = this.turn;
    const hasCaptured = core.play(check.text(point, "the move"));
    const played = core.lastPoint();
    return this.#announce({
      color,
      point: played < 0 ? "pass" : nameOf(played, core.height()),
      captured: hasCaptured ? this.#names(core.removed()) : [],
      moveNumber: core.moveNumber(),
    });
  }

  /** Steps back one move, which stays in the record. Returns false at the start. */
  undo(): boolean {
    return this.#announceIf(this.#core.undo());
  }

  /** Steps forward one move. Returns false at the end. */
  redo(): boolean {
    return this.#announceIf(this.#core.redo());
  }

  /** Goes to a move of the current line: 0 is the start, and a large number the end. */
  goTo(moveNumber: number): void {
    const isHuge = typeof moveNumber === "number" && moveNumber > check.LARGEST_WHOLE;
    const wanted = isHuge ? check.LARGEST_WHOLE : check.whole(moveNumber, "the move number");
    this.#announceIf(this.#core.seekMove(wanted));
  }

  /** Resigns for a side: by default, the one to move. */
  resign(color: Color = this.turn): void {
    this.#announce(this.#core.resign(check.isBlack(color, "the colour")));
  }

  /** Marks the groups of these stones as dead, and all others as alive. */
  markDead(stones: readonly string[]): void {
    this.#announce(this.#core.markDead(check.texts(stones, "the stones")));
  }

  /** Settles the result by the count as marked. */
  accept(): void {
    this.#announce(this.#core.accept());
  }

  /** Goes back to playing from the count or a result. Returns false where the rules allow none. */
  resume(): boolean {
    return this.#announceIf(this.#core.resume());
  }

  /** `[width, height]`. */
  get size(): [number, number] {
    return [this.#core.width(), this.#core.height()];
  }

  get turn(): Color {
    return this.#core.isBlacksTurn() ? "black" : "white";
  }

  /** Moves and passes up to here. */
  get moveNumber(): number {
    return this.#core.moveNumber();
  }

  get phase(): Phase {
    return this.#core.phase();
  }

  /** How many stones each side has captured. */
  get prisoners(): Record<Color, number> {
    return { black: this.#core.prisoners(true), white: this.#core.prisoners(false) };
  }

  /** The stones that are marked dead here. */
  get dead(): string[] {
    return this.#names(this.#core.dead());
  }

  /** The record's comment on this position. */
  get comment(): string {
    return this.#core.nodeText("C") ?? "";
  }

  get info(): GameInfo {
    const core = this.#core;
    return {
      black: core.rootText("PB") || null,
      white: core.rootText("PW") || null,
      komi: core.komi() ?? null,
      rules: core.rules() as RulesName,
      handicap: core.handicap(),
      result: core.rootText("RE") || null,
    };
  }

  /** What was repaired, guessed or found illegal when the game was read. */
  get warnings(): readonly Warning[] {
    return this.#warnings;
  }

  /** Top row first: `X` is Black, `O` White and `.` empty. */
  rows(): string[] {
    return this.#core.rows();
  }

  /** A side's groups, or both sides' with no argument. */
  groups(color?: Color): Group[] {
    if (color === undefined) {
      return [...this.groups("black"), ...this.groups("white")];
    }
    return this.#core.groups(check.isBlack(color, "the colour")).map((group) => ({
      color,
      stones: this.#names(group.stones),
      liberties: this.#names(group.liberties),
    }));
  }

  /** Counts the position as it stands. `dead` defaults to the stones marked in the game. */
  score(options?: { dead?: readonly string[] }): Score {
    const { dead } = check.options(options, "options");
    return publicScore(this.#core.score(dead === undefined ? dead : check.texts(dead, "dead")));
  }

  /** Suggests the dead stones of the position as it is at the call. It marks nothing. */
  async deadStones(options?: { signal?: AbortSignal }): Promise<string[]> {
    const signal = check.signal(check.options(options, "options").signal);
    const [transcript, height] = [this.#core.transcript(), this.#core.height()];
    const { dead } = await (await loadEngine()).judge(transcript, { signal });
    return dead.map((point) => nameOf(point, height));
  }

  /**
   * Asks the engine for a move, and does not play it. Levels run from 1 to 5, the default.
   * With a `seed` and no `timeLimit` (in milliseconds), the answer is repeatable.
   */
  async suggestMove(options?: {
    level?: number;
    seed?: number;
    timeLimit?: number;
    signal?: AbortSignal;
  }): Promise<MoveSuggestion> {
    const { level = 5, seed, timeLimit, signal } = check.options(options, "options");
    const request = {
      level: check.whole(level, "level", 1, 5),
      seed: check.optionalNumber(seed, "seed"),
      timeLimit: check.optionalNumber(timeLimit, "timeLimit"),
      signal: check.signal(signal),
    };
    if (this.phase === "over") {
      throw failure("game-over", "the game is over");
    }
    const [transcript, height] = [this.#core.transcript(), this.#core.height()];
    const { point, resigns, reason } = await (await loadEngine()).chooseMove(transcript, request);
    return {
      point: point === undefined ? "pass" : nameOf(point, height),
      resigns,
      reason: reason ?? null,
    };
  }

  /** This game alone, with its variations, as SGF. */
  toSgf(): string {
    return this.#core.sgf();
  }

  /** Calls the listener after every change. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    if (typeof listener !== "function") {
      throw check.badArgument("the listener", "a function");
    }
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
    };
  }

  /** Frees the game's memory now, rather than at garbage collection. It cannot be used again. */
  dispose(): void {
    this.#held?.free();
    this.#held = undefined;
    this.#announce(undefined);
    this.#listeners.clear();
  }

  get #core(): Core {
    if (!this.#held) {
      throw failure("disposed", "this game was disposed");
    }
    return this.#held;
  }

  #names(points: Point[]): string[] {
    const height = this.#core.height();
    return points.map((point) => nameOf(point, height));
  }

  #announce<T>(answer: T): T {
    if (this.#listeners.size > 0) {
      for (const listener of [...this.#listeners]) {
        try {
          listener();
        } catch (thrown) {
          // The change was made, so its caller must not see a failure.
          (globalThis.reportError ?? console.error)(thrown);
        }
      }
    }
    return answer;
  }

  #announceIf(hasChanged: boolean): boolean {
    return hasChanged && this.#announce(true);
  }
}
