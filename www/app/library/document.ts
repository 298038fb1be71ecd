import { opposite } from "../../api/colors.ts";
import { commit, coreOf, type ReadonlyGame } from "../../api/game.ts";
import type { Color } from "../../api/types.ts";
import { readResult } from "../../generated/board.js";
import type { Bookmark, Details, DocumentScreen } from "./entry.ts";
import { perRevision } from "./per-revision.ts";

export function addressOf(screen: DocumentScreen): string {
  return screen === "learn" ? "learn/set" : screen;
}

export function computerOf(opponent: string | undefined): Color | undefined {
  return opponent ? (opponent.includes("black") ? "black" : "white") : undefined;
}

export function winnerOf(game: ReadonlyGame): Color | undefined {
  return readResult(game.info.result ?? "")?.winner;
}

/** The colour that is played here, as far as that is known without the players' names. */
export function ownColorOf({ opponent, link, side }: Details): Color | undefined {
  const computer = computerOf(opponent);
  return computer ? opposite(computer) : (link?.color ?? side);
}

/** Fixed handicap stones are in the record from its start. Free ones are played. */
export function hasFreeHandicap(game: ReadonlyGame): boolean {
  return game.info.handicap > 1 && !coreOf(game).setsUp(true);
}

export function randomId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export const sgfOf = perRevision((game) => game.toSgf());

export type Games = readonly [ReadonlyGame, ...ReadonlyGame[]];

/** What the user has open: one game, or a collection with one of its games chosen. */
export class GameDocument implements Details {
  id = randomId();
  index = 0;
  name = "";
  opponent?: string;
  joinedAt?: number;
  origin?: string;
  link?: Details["link"];
  match?: Details["match"];
  side?: Color;
  setId?: string;
  alias?: string;
  notes?: Details["notes"];
  /** Whether it is a new game that no person has changed yet. */
  isDraft = false;
  /** Whether someone asked for this game, as against the empty board that the page opens with. */
  isChosen = false;
  /** The file as it was opened, so that it can be read again in another encoding. */
  source: { bytes: Uint8Array; encoding: string | undefined } | undefined;

  #games: Games;
  /** Keeps `revision` growing when games come and go. */
  #revisionOffset = 0;

  constructor(
    games: Games,
    public screen: DocumentScreen,
  ) {
    this.#games = games;
  }

  get games(): Games {
    return this.#games;
  }

  set games(games: Games) {
    const next = this.revision + 1;
    this.#games = games;
    this.#revisionOffset += next - this.revision;
  }

  get game(): ReadonlyGame {
    return this.games[this.index] ?? this.games[0];
  }

  get bookmark(): Bookmark {
    return { screen: this.screen, index: this.index, node: coreOf(this.game).place() };
  }

  set bookmark({ screen, index, node }: Bookmark) {
    Object.assign(this, { screen, index });
    commit(this.game, (core) => core.goToPlace(node), "page");
  }

  /** Differs whenever the SGF does. */
  get revision(): number {
    return this.games.reduce((sum, game) => sum + coreOf(game).revision(), this.#revisionOffset);
  }

  /** Every game of it. Only those that changed are written again. */
  toSgf(): string {
    return this.games.map(sgfOf).join("");
  }

  dispose(): void {
    for (const game of this.games) {
      game.dispose();
    }
  }
}

export function draftOf(game: ReadonlyGame, screen: DocumentScreen): GameDocument {
  return Object.assign(new GameDocument([game], screen), { isDraft: true });
}
