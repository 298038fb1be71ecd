// A match whose players send each other links, as a table for the board.

import { Table } from "../../element/host.ts";
import {
  type Act,
  type Color,
  type Letter,
  LinkMatch,
  type Standing,
} from "../../generated/live.js";
import type { GameDocument } from "../library/document.ts";
import type { Library } from "../library/index.ts";
import { takeRecord } from "./record.ts";

/** A game that has no log yet is told again from its record. */
export function matchOf({ match, game }: GameDocument): LinkMatch {
  return match
    ? new LinkMatch(JSON.parse(match.log) as Letter)
    : LinkMatch.fromRecord(game.toSgf());
}

export class Correspondence extends Table {
  sgf = "";
  standing!: Standing;
  isOver = false;
  readonly #match: LinkMatch;

  constructor(
    private readonly library: Library,
    private readonly document: GameDocument,
    readonly seat: Color,
  ) {
    super();
    this.#match = matchOf(document);
    this.#keep({ sent: document.match?.sent ?? this.#match.number() });
  }

  /** Whether a link has been made of all that has happened. */
  get isShared(): boolean {
    const sent = this.document.match?.sent ?? 0;
    return sent > 0 && sent >= this.#match.number();
  }

  /** Whether the latest move is the player's own, and has been in no link. */
  get mayWithdraw(): boolean {
    const { latest } = this.standing;
    return !this.isShared && latest?.by === this.seat && latest.act.kind === "move";
  }

  act(act: Act): boolean {
    const fits = this.#match.act(this.seat, act);
    if (fits) {
      // The engine's marks are not the player's word on which colour is theirs.
      this.#keep(act.kind === "suggest" ? {} : { isSeatGuessed: undefined });
    }
    return fits;
  }

  withdraw(): void {
    this.#match.withdrawLatest();
    this.#keep({});
  }

  #keep(changes: Partial<GameDocument["match"]>): void {
    const { document } = this;
    const earlier = this.sgf || undefined;
    this.sgf = this.#match.sgf();
    this.standing = this.#match.standing(this.seat);
    this.isOver = this.#match.isOver();
    document.match = { ...document.match, ...changes, log: JSON.stringify(this.#match.letter()) };
    takeRecord(document, this.sgf, earlier);
    this.library.save(document, "page");
    this.announce();
  }
}
