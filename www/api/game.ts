import type { Core, Point } from "../generated/board.js";
import * as check from "./check.ts";
import type { Author, ReadonlyCore } from "./core.ts";
import { failure } from "./errors.ts";
import { TOP_LEVEL } from "./levels.ts";
import { inLargestBuild } from "./load-board.ts";
import { loadEngine } from "./load-engine.ts";
import { startGame } from "./new-game.ts";
import { moveName, nameOf } from "./points.ts";
import { publicScore } from "./score.ts";
import type {
  Analysis,
  Color,
  Estimate,
  GameInfo,
  GameOptions,
  Group,
  MoveSuggestion,
  OpenBorder,
  Phase,
  PlayedMove,
  Review,
  RulesName,
  Score,
  Warning,
} from "./types.ts";

/** What only the class can do, since it needs the private fields. */
interface Internals {
  heldBy(game: Game): Core | undefined;
  hold(game: Game, core: Core): void;
  listenersOf(game: Game): Map<unknown, Watcher>;
  announce<T>(game: Game, answer: T, author: Author): T;
  hasFields(value: object): boolean;
}

type Watcher = (author: Author) => void;

/** @internal A game whose record only `commit` changes. Its reader may still step through it. */
export type ReadonlyGame = Omit<Game, "play" | "resign" | "markDead" | "accept" | "resume">;

let internals: Internals;

function share(given: Internals): void {
  internals = given;
}

/** @internal An object that only inherits from `Game` is none. */
export function isGame(value: unknown): value is Game {
  return value instanceof Game && internals.hasFields(value);
}

function bindingsOf(game: ReadonlyGame): Core {
  const core = internals.heldBy(own(game));
  if (!core) {
    throw failure("disposed", "this game was disposed");
  }
  return core;
}

/** @internal The bindings behind a game, for Tengen's own pages to read. */
export const coreOf: (game: ReadonlyGame) => ReadonlyCore = bindingsOf;

/** @internal Changes a game through its bindings, then tells its listeners. */
export function commit<T>(
  game: ReadonlyGame,
  action: (core: Core) => T,
  author: Author = "person",
): T {
  return internals.announce(own(game), action(bindingsOf(game)), author);
}

/** @internal Gives the game every binding that has loaded since it was made. */
export function renew(game: ReadonlyGame): void {
  internals.hold(own(game), inLargestBuild(bindingsOf(game)));
}

/** @internal As `subscribe`, and the watcher hears who made each change. */
export function watch(game: ReadonlyGame, watcher: Watcher, key: unknown = watcher): () => void {
  const listeners = internals.listenersOf(own(game));
  listeners.set(key, watcher);
  return () => {
    listeners.delete(key);
  };
}

/** @internal */
export function isDisposed(game: ReadonlyGame): boolean {
  return internals.heldBy(own(game)) === undefined;
}

let adopted: { core: Core; warnings: Warning[] } | undefined;

/** @internal Wraps bindings that already hold a game. */
export function adopt(core: Core, warnings: Warning[] = []): Game {
  adopted = { core, warnings };
  return new Game();
}

/** Without this, a stranger would get a `TypeError` with no `code` from the private fields. */
function own(game: ReadonlyGame): Game {
  if (!isGame(game)) {
    throw check.badArgument("this", "a Game");
  }
  return game;
}

/** A listener's failure is reported, and is no failure of the work that it was told about. */
function callListener(listener: () => void): void {
  try {
    listener();
  } catch (thrown) {
    (globalThis.reportError ?? console.error)(thrown);
  }
}

/** A game of Go with its record. Points are named as players say them: `E5`. */
export class Game {
  #held: Core | undefined;
  readonly #warnings: readonly Warning[];
  readonly #listeners = new Map<unknown, Watcher>();

  // biome-ignore lint/correctness/noUnusedPrivateClassMembers: Safari 15 has no `static {}`.
  static #shared = share({
    heldBy: (game) => game.#held,
    hold: (game, core) => {
      game.#held = core;
    },
    listenersOf: (game) => game.#listeners,
    announce: (game, answer, author) => game.#announce(answer, author),
    hasFields: (value) => #held in value,
  });

  constructor(options?: GameOptions) {
    const source = adopted;
    adopted = undefined;
    this.#held = source?.core ?? startGame(options);
    this.#warnings = source?.warnings ?? [];
  }

  /** Plays at a point, or passes. A refused move changes nothing, and throws with a `code`. */
  play(point: string): PlayedMove {
    const core = bindingsOf(this);
    const color = core.isBlacksTurn() ? "black" : "white";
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
    return own(this).#announceIf(bindingsOf(this).undo());
  }

  /** Steps forward one move. Returns false at the end. */
  redo(): boolean {
    return own(this).#announceIf(bindingsOf(this).redo());
  }

  /** Goes to a move of the current line: 0 is the start, and a large number the end. */
  goTo(moveNumber: number): void {
    const isHuge = typeof moveNumber === "number" && moveNumber > check.LARGEST_WHOLE;
    const wanted = isHuge ? check.LARGEST_WHOLE : check.whole(moveNumber, "the move number");
    own(this).#announceIf(bindingsOf(this).seekMove(wanted));
  }

  /** Resigns for a side: by default, the one to move. */
  resign(color: Color = this.turn): void {
    own(this).#announce(bindingsOf(this).resign(check.isBlack(color, "the colour")));
  }

  /** Marks the groups of these stones as dead, and all others as alive. */
  markDead(stones: readonly string[]): void {
    own(this).#announce(bindingsOf(this).markDead(check.texts(stones, "the stones")));
  }

  /** Settles the result by the count as marked. */
  accept(): void {
    own(this).#announce(bindingsOf(this).accept());
  }

  /** Goes back to playing from the count or a result. Returns false where the rules allow none. */
  resume(): boolean {
    return own(this).#announceIf(bindingsOf(this).resume());
  }

  /** `[width, height]`. */
  get size(): [number, number] {
    return [bindingsOf(this).width(), bindingsOf(this).height()];
  }

  get turn(): Color {
    return bindingsOf(this).isBlacksTurn() ? "black" : "white";
  }

  /** Moves and passes up to here. */
  get moveNumber(): number {
    return bindingsOf(this).moveNumber();
  }

  get phase(): Phase {
    return bindingsOf(this).phase();
  }

  /** How many stones each side has captured. */
  get prisoners(): Record<Color, number> {
    return { black: bindingsOf(this).prisoners(true), white: bindingsOf(this).prisoners(false) };
  }

  /** The stones that are marked dead here. */
  get dead(): string[] {
    return own(this).#names(bindingsOf(this).dead());
  }

  /** The record's comment on this position. */
  get comment(): string {
    return bindingsOf(this).nodeField("comment") ?? "";
  }

  get info(): GameInfo {
    const core = bindingsOf(this);
    return {
      black: core.field("black") || null,
      white: core.field("white") || null,
      komi: core.komi() ?? null,
      rules: core.rules() as RulesName,
      handicap: core.handicap(),
      result: core.field("result") || null,
    };
  }

  /** What was repaired, guessed or found illegal when the game was read. */
  get warnings(): readonly Warning[] {
    return own(this).#warnings;
  }

  /** Top row first: `X` is Black, `O` White and `.` empty. */
  rows(): string[] {
    return bindingsOf(this).rows();
  }

  /** A side's groups, or both sides' with no argument. */
  groups(color?: Color): Group[] {
    if (color === undefined) {
      return [...this.groups("black"), ...this.groups("white")];
    }
    return bindingsOf(this)
      .groups(check.isBlack(color, "the colour"))
      .map((group) => ({
        color,
        stones: this.#names(group.stones),
        liberties: this.#names(group.liberties),
      }));
  }

  /** Counts the position as it stands. `dead` defaults to the stones marked in the game. */
  score(options?: { dead?: readonly string[] }): Score {
    const { dead } = check.options(options, "options");
    return publicScore(
      bindingsOf(this).score(dead === undefined ? dead : check.texts(dead, "dead")),
    );
  }

  /** Suggests the dead stones of the position as it is at the call. It marks nothing. */
  async deadStones(options?: { signal?: AbortSignal }): Promise<string[]> {
    const signal = check.signal(check.options(options, "options").signal);
    const [transcript, height] = [bindingsOf(this).transcript(), bindingsOf(this).height()];
    const { dead } = await (await loadEngine()).judge(transcript, { signal });
    return dead.map((point) => nameOf(point, height));
  }

  /**
   * Finds where each side must still close its border. `dead` defaults to the stones marked in
   * the game, or where nobody has marked, to those that `deadStones` suggests.
   */
  async openBorders(options?: {
    dead?: readonly string[];
    signal?: AbortSignal;
  }): Promise<OpenBorder[]> {
    const { dead, signal } = check.options(options, "options");
    const marks = bindingsOf(this).marks(dead === undefined ? dead : check.texts(dead, "dead"));
    const request = { marks, signal: check.signal(signal) };
    const [transcript, height] = [bindingsOf(this).transcript(), bindingsOf(this).height()];
    const { openBorders } = await (await loadEngine()).judge(transcript, request);
    return openBorders.map(({ point, color }) => ({ point: nameOf(point, height), color }));
  }

  /**
   * Follows the lead through the current line, from its start to its end, and finds the moves
   * that cost most. `onProgress` takes the share that is done, from 0 to 1.
   */
  async review(options?: {
    signal?: AbortSignal;
    onProgress?: (share: number) => void;
  }): Promise<Review> {
    const { signal, onProgress } = check.options(options, "options");
    if (onProgress !== undefined && typeof onProgress !== "function") {
      throw check.badArgument("onProgress", "a function");
    }
    const request = {
      signal: check.signal(signal),
      onProgress: ({ share }: { share: number }) => callListener(() => onProgress?.(share)),
    };
    const [line, height] = [bindingsOf(this).lineTranscript(false), bindingsOf(this).height()];
    const engine = await loadEngine();
    const review = await engine.review(line, request);
    request.onProgress({ share: 1 });
    return engine.namedReview(review, (point) => moveName(point, height));
  }

  /**
   * Finds the best few moves in the position as it is at the call, the best first.
   * With `deep`, it searches about twelve times as long.
   */
  async analyze(options?: { signal?: AbortSignal; deep?: boolean }): Promise<Analysis> {
    const { signal, deep } = check.options(options, "options");
    const request = { signal: check.signal(signal), isDeep: Boolean(deep) };
    const [transcript, height] = [bindingsOf(this).transcript(), bindingsOf(this).height()];
    const engine = await loadEngine();
    const analysis = await engine.analyze(transcript, request);
    return engine.namedAnalysis(analysis, (point) => moveName(point, height));
  }

  /** Estimates who leads, and who will own each point, in the position as it is at the call. */
  async estimate(options?: { signal?: AbortSignal }): Promise<Estimate> {
    const signal = check.signal(check.options(options, "options").signal);
    const transcript = bindingsOf(this).transcript();
    return (await loadEngine()).estimate(transcript, { signal });
  }

  /**
   * Asks the engine for a move, and does not play it. Levels run from 1 to 8, the default.
   * With a `seed` and no `timeLimit` (in milliseconds), the answer is repeatable.
   */
  async suggestMove(options?: {
    level?: number;
    seed?: number;
    timeLimit?: number;
    signal?: AbortSignal;
  }): Promise<MoveSuggestion> {
    const { level = TOP_LEVEL, seed, timeLimit, signal } = check.options(options, "options");
    const request = {
      level: check.whole(level, "level", 1, TOP_LEVEL),
      seed: check.optionalNumber(seed, "seed"),
      timeLimit: check.optionalNumber(timeLimit, "timeLimit"),
      signal: check.signal(signal),
    };
    if (this.phase === "over") {
      throw failure("game-over", "the game is over");
    }
    const [transcript, height] = [bindingsOf(this).transcript(), bindingsOf(this).height()];
    const { point, resigns, reason } = await (await loadEngine()).chooseMove(transcript, request);
    return { point: moveName(point, height), resigns, reason: reason ?? null };
  }

  /** This game alone, with its variations, as SGF. */
  toSgf(): string {
    return bindingsOf(this).sgf();
  }

  /** Calls the listener after every change. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    if (typeof listener !== "function") {
      throw check.badArgument("the listener", "a function");
    }
    return watch(this, () => listener(), listener);
  }

  /** Frees the game's memory now, rather than at garbage collection. It cannot be used again. */
  dispose(): void {
    own(this).#held?.free();
    this.#held = undefined;
    this.#announce(undefined);
    this.#listeners.clear();
  }

  #names(points: Point[]): string[] {
    const height = bindingsOf(this).height();
    return points.map((point) => nameOf(point, height));
  }

  #announce<T>(answer: T, author: Author = "person"): T {
    if (this.#listeners.size > 0) {
      for (const listener of [...this.#listeners.values()]) {
        callListener(() => listener(author));
      }
    }
    return answer;
  }

  #announceIf(hasChanged: boolean): boolean {
    return hasChanged && this.#announce(true);
  }
}
