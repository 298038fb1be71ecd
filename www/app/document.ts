import { coreOf, type Game } from "../api/game.ts";

export type DocumentPlace = "play" | "review" | "teach";

export function randomId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** What the user has open: one game, or a collection with one of its games chosen. */
export class GameDocument {
  id = randomId();
  index = 0;
  /** The file's name, if it came from one. */
  name = "";
  /** The element's `opponent` attribute, in a game against the computer. */
  opponent: string | undefined;
  /** The file as it was opened, so that it can be read again in another encoding. */
  source: { bytes: Uint8Array; encoding: string | undefined } | undefined;

  readonly #texts = new WeakMap<Game, { revision: number; sgf: string }>();

  constructor(
    readonly games: readonly [Game, ...Game[]],
    public place: DocumentPlace,
  ) {}

  get game(): Game {
    return this.games[this.index] ?? this.games[0];
  }

  /** Whether it holds nothing that anyone could miss. */
  get isBlank(): boolean {
    const isEmpty = this.game.moveNumber === 0 && coreOf(this.game).revision() === 0;
    return this.isFresh && isEmpty;
  }

  /** Whether it was started on an empty board, and not opened from somewhere. */
  isFresh = false;

  /** Differs whenever the SGF does. */
  get revision(): number {
    return this.games.reduce((sum, game) => sum + coreOf(game).revision(), 0);
  }

  /** Every game of it. Only those that changed are written again. */
  toSgf(): string {
    const texts = this.games.map((game) => {
      const revision = coreOf(game).revision();
      const known = this.#texts.get(game);
      const text = known?.revision === revision ? known : { revision, sgf: game.toSgf() };
      this.#texts.set(game, text);
      return text.sgf;
    });
    return texts.join("");
  }
}
