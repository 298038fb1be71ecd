// Looks ahead to see whether stones can be captured, so that no answer has to be listed.
// It only chooses which moves to try: the core says what is legal and what comes off.

import { failure } from "../../../api/errors.ts";
import type { Game } from "../../../api/game.ts";
import type { Color, Group, PlayedMove } from "../../../api/types.ts";
import { after, forbiddenTo, Grid, groupsAt, libertiesOf, other, PASS } from "../position.ts";

/** In the open, stones have got away once they have this many liberties. */
const SAFE_LIBERTIES = 3;
/** The most moves that the attacker may take: enough for a ladder across 9×9, or a large eye. */
const LONGEST_CHASE = 16;
const LONGEST_SIEGE = 10;
/** In a chase, a move that is no atari counts as this many more, which leaves room for one net. */
const QUIET_MOVE_COST = 8;
/** Keeps a problem that is too wide from freezing the page. */
const MOST_TRIES = 30_000;

/** The attacker is known to fail with `tooFew` moves, and to succeed with `enough`. */
interface Bounds {
  tooFew: number;
  enough: number;
}

export class Fight {
  readonly #known = new Map<string, Bounds>();
  readonly #names: string[];
  readonly #neighbors: Map<string, string[]>;
  readonly #depth: number;
  #tries = 0;

  /** The attacker wins by taking any of the targets. With no area, it is a chase in the open. */
  constructor(
    readonly game: Game,
    readonly targets: readonly string[],
    readonly defender: Color,
    readonly area: readonly string[] = [],
  ) {
    const grid = new Grid(game.size);
    this.#names = grid.names;
    this.#neighbors = new Map(grid.names.map((name) => [name, grid.beside(name)]));
    this.#depth = area.length > 0 ? LONGEST_SIEGE : LONGEST_CHASE;
  }

  get groups(): Group[] {
    return groupsAt(this.game, this.targets, this.defender);
  }

  /** The targets' liberties that the attacker may not fill. */
  get eyes(): string[] {
    return forbiddenTo(this.game, other(this.defender), libertiesOf(this.groups));
  }

  takes(move: PlayedMove): boolean {
    return move.captured.some((stone) => this.targets.includes(stone));
  }

  /** Whether the attacker wins after a move by either side, which is on the board. */
  isLostAfter(move: PlayedMove): boolean {
    return this.#fallsAfter(move, this.#depth);
  }

  /** Plays the quickest capture against the longest resistance. The attacker must be winning. */
  playCapture(): string[] {
    const line: string[] = [];
    for (let move = this.bestMove(); move !== undefined; move = this.bestMove()) {
      line.push(move);
      if (this.takes(this.game.play(move))) {
        break;
      }
    }
    return line;
  }

  /** Plays the defence, and in the open every atari that follows. The defender must be winning. */
  playEscape(): string[] {
    const line: string[] = [];
    let move = this.bestMove();
    while (move !== undefined && move !== PASS && line.length < 2 * this.#depth) {
      line.push(move);
      this.game.play(move);
      move = this.game.turn === this.defender ? this.bestMove() : this.#hardestAtari();
    }
    return line;
  }

  /** The best move for the side to play. An attacker who cannot win has none. */
  bestMove(): string | undefined {
    const isDefending = this.game.turn === this.defender;
    return isDefending ? (this.#safestMove() ?? this.#stubbornestMove()) : this.#quickestMove();
  }

  #quickestMove(): string | undefined {
    for (let depth = 0; depth <= this.#depth; depth++) {
      const move = this.#moves().find((each) => this.#fallsTo(each, depth));
      if (move) {
        return move;
      }
    }
    return undefined;
  }

  /** Of the moves that hold, the one whose success is plainest to see. */
  #safestMove(): string | undefined {
    const clarity = (): number => {
      const liberties = Math.min(...this.groups.map((group) => group.liberties.length));
      return this.area.length > 0 ? this.eyes.length : liberties;
    };
    const moves = ranked(this.#moves(), (move) => after(this.game, move, clarity) ?? 0);
    return moves.find((move) => this.#fallsTo(move, this.#depth) === false);
  }

  #stubbornestMove(): string | undefined {
    const lasts = (move: string): number => {
      let depth = 0;
      while (depth < this.#depth && this.#fallsTo(move, depth) === false) {
        depth++;
      }
      return depth;
    };
    return ranked(this.#moves(), lasts)[0];
  }

  #hardestAtari(): string | undefined {
    const libertiesAfterReply = (): number | undefined =>
      after(this.game, this.#safestMove() ?? PASS, () => libertiesOf(this.groups).length);
    const ataris = this.area.length > 0 ? [] : libertiesOf(this.#weakGroups());
    const isSound = (move: string): boolean | undefined =>
      after(this.game, move, () => libertiesOf(groupsAt(this.game, [move])).length > 1);
    const pressure = (move: string): number => -(after(this.game, move, libertiesAfterReply) ?? 0);
    return ranked(ataris.filter(isSound), pressure)[0];
  }

  /** Whether, after this move, `depth` more attacking moves capture. Nothing if it is refused. */
  #fallsTo(move: string, depth: number): boolean | undefined {
    if (++this.#tries > MOST_TRIES) {
      throw failure("too-hard", "the fight has too many variations to read");
    }
    return after(this.game, move, (played) => this.#fallsAfter(played, depth));
  }

  #fallsAfter(last: PlayedMove, depth: number): boolean {
    if (this.takes(last) || depth === 0) {
      return this.takes(last);
    }
    // What the last move took is part of the key, because it may have begun a ko.
    const key = `${this.game.rows()}${last.color}${last.captured}`;
    const bounds = this.#known.get(key) ?? { tooFew: 0, enough: Number.POSITIVE_INFINITY };
    this.#known.set(key, bounds);
    if (depth > bounds.tooFew && depth < bounds.enough) {
      bounds[this.#search(last.color === this.defender, depth) ? "enough" : "tooFew"] = depth;
    }
    return depth >= bounds.enough;
  }

  #search(isAttacking: boolean, depth: number): boolean {
    const weak = this.#weakGroups();
    if (weak.every((group) => group.liberties.length > depth)) {
      return false;
    }
    if (isAttacking) {
      return this.#moves(weak).some((move) => this.#fallsTo(move, depth - 1));
    }
    const isQuiet = this.area.length === 0 && weak.every((group) => group.liberties.length > 1);
    const left = isQuiet ? depth - QUIET_MOVE_COST : depth;
    return left > 0 && this.#moves(weak).every((move) => this.#fallsTo(move, left) !== false);
  }

  /** The targets that are still in danger, largest first. */
  #weakGroups(): Group[] {
    return this.groups
      .filter((group) => this.area.length > 0 || group.liberties.length < SAFE_LIBERTIES)
      .sort((a, b) => b.stones.length - a.stones.length);
  }

  /** The moves worth trying, likeliest first. The core may refuse some. */
  #moves(weak = this.#weakGroups()): string[] {
    const passes = this.game.turn === this.defender ? [PASS] : [];
    const attackers = this.area.length > 0 ? [] : this.game.groups(other(this.defender));
    const cells = this.game.rows().join("");
    const moves =
      this.area.length > 0
        ? [...passes, ...libertiesOf(weak), ...this.area]
        : [...weak.flatMap((group) => this.#chaseMoves(group, attackers)), ...passes];
    return [...new Set(moves)].filter(
      (move) => move === PASS || cells[this.#names.indexOf(move)] === ".",
    );
  }

  /** A group's liberties, those of the weak stones round it, and the points that could net it. */
  #chaseMoves({ stones, liberties }: Group, attackers: Group[]): string[] {
    const around = (points: string[]): string[] =>
      points.flatMap((point) => this.#neighbors.get(point) ?? []);
    const touched = around(stones);
    const chasers = attackers.filter(
      (group) =>
        group.liberties.length <= liberties.length &&
        group.stones.some((stone) => touched.includes(stone)),
    );
    return [
      ...liberties,
      ...libertiesOf(chasers),
      ...(liberties.length > 1 ? around(liberties) : []),
    ];
  }
}

/** Highest first. Moves that rate the same keep their order. */
function ranked(moves: string[], rate: (move: string) => number): string[] {
  const rated = moves.map((move) => ({ move, rating: rate(move) }));
  return rated.sort((a, b) => b.rating - a.rating).map(({ move }) => move);
}
