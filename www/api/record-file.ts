import type { Core, Field, Reader } from "../generated/board.js";
import { adopt, coreOf, type Game, isDisposed } from "./game.ts";
import type { Warning } from "./types.ts";

const MOST_ILLEGAL_MOVES_NAMED = 20;

/** @internal A file that has been read. Each of its games is opened when it is first asked for. */
export class RecordFile {
  readonly count: number;
  readonly #opened: Game[] = [];

  /** `known` has each game's warnings, if the file was turned into SGF for the reader. */
  constructor(
    private readonly reader: Reader,
    readonly encoding?: string,
    private readonly known?: readonly Warning[][],
  ) {
    this.count = reader.count();
  }

  /** Counted from 0, and less than `count`. */
  game(index: number): Game {
    this.#opened[index] ??= this.#open(index);
    return this.#opened[index];
  }

  field(index: number, name: Field): string | undefined {
    const game = this.#opened[index];
    return game && !isDisposed(game) ? coreOf(game).field(name) : this.reader.field(index, name);
  }

  /** Opens them all, and is not to be used again. */
  allGames(): [Game, ...Game[]] {
    const games = Array.from({ length: this.count }, (_, index) => this.game(index));
    this.reader.free();
    return games as [Game, ...Game[]];
  }

  #open(index: number): Game {
    const core = this.reader.take(index) as Core;
    const warnings: Warning[] = [...(this.known?.[index] ?? this.reader.warnings(index))];
    const illegalMoves = core.illegalMoves().slice(0, MOST_ILLEGAL_MOVES_NAMED);
    if (illegalMoves.length > 0) {
      warnings.push({ code: "illegal-move", detail: illegalMoves.join(", ") });
    }
    return adopt(core, warnings);
  }
}
