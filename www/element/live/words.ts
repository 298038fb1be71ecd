// What a board says about a match, beside what it says about any game.

import { COLORS, opposite } from "../../api/colors.ts";
import type { Color } from "../../generated/live.js";
import type { LiveMessages } from "../../messages/en/live.ts";
import { liveWords } from "../../messages/live.ts";
import type { Board, Part } from "../board.ts";
import type { Table } from "./table.ts";
import type { Ticker } from "./ticker.ts";

export class MatchWords {
  constructor(
    private readonly board: Board,
    private readonly table: Table,
    private readonly ticker: Ticker,
  ) {}

  get say(): LiveMessages {
    return liveWords(this.board.state.settings.language);
  }

  nameOf(color: Color): string {
    return this.table.standing.players[color].name || this.board.messages.side[color];
  }

  /** The other player. For a watcher it is White. */
  get other(): Color {
    return opposite(this.table.seat ?? "black");
  }

  /** What comes before all else: trouble with the server, or with what was sent to it. */
  trouble(): Part {
    const { trouble, hasLostMove, waiting, standing } = this.table;
    const { say } = this;
    // A finished game needs no server.
    if (this.table.isOver && waiting.length === 0) {
      return undefined;
    }
    if (trouble === "unreachable") {
      return waiting.length > 0 ? say.offlineWithUnsent : say.offline;
    }
    return (
      (trouble && say.fault(trouble)) ||
      (hasLostMove && say.tooLate) ||
      (standing.isFull && say.full)
    );
  }

  /** A standing offer, or what has become of the last one. */
  offer(): Part {
    const { seat, standing } = this.table;
    const { offer, latest, players } = standing;
    const { say } = this;
    const name = this.nameOf(this.other);
    if (!seat || this.table.isClosed) {
      return undefined;
    }
    if (offer) {
      return offer.by === seat ? say.youAsked(name) : say.asks[offer.proposal](name);
    }
    const wasTakenBack =
      latest?.act.kind === "answer" && latest.act.agrees && !this.board.view.outcome;
    return (players[seat].refused && say.refused(name)) || (wasTakenBack && say.takenBack);
  }

  resumption(): Part {
    const { latest } = this.table.standing;
    return (
      latest?.act.kind === "resume" &&
      latest.by === this.other &&
      this.say.resumed(this.nameOf(this.other))
    );
  }

  /** Whether the other has been gone for so long that the game can be ended without them. */
  get hasOtherLeft(): boolean {
    const { table, ticker, other } = this;
    const hasWaited = ticker.mayAbandon && table.standing.mayAbandonFrom !== 0;
    return ticker.mayClaim || (hasWaited && table.isHere?.(other) === false);
  }

  /** Whether the other has yet to open a live game. */
  get isAlone(): boolean {
    return this.table.now !== undefined && !this.table.standing.players[this.other].isSeated;
  }

  /** For a player whose opponent is to move. */
  wait(): Part {
    const { say, other } = this;
    const name = this.nameOf(other);
    return this.isAlone ? say.notJoined : this.hasOtherLeft ? say.left(name) : say.waitingFor(name);
  }

  /** That the referee or a teacher has decided the result. */
  ruling(): Part {
    const kind = this.table.standing.latest?.act.kind;
    if (kind === "called" && this.board.view.outcome?.winner) {
      return this.say.estimated;
    }
    return (kind === "judged" || kind === "settled" || kind === "called") && this.say[kind];
  }

  /** How the agreement on a count stands. */
  count(): Part {
    const { say, other, table, ticker } = this;
    const { players, hasNewMarks } = table.standing;
    const name = this.nameOf(other);
    if (table.seat && players[table.seat].accepts) {
      const isAway = table.isHere?.(other) === false;
      return this.board.join([
        say.youAccepted(name),
        ticker.mayClaim ? say.mayJudge : isAway && say.judgeLater,
      ]);
    }
    return this.board.join([
      hasNewMarks && say.changedMarks(name),
      players[other].accepts && say.accepted(name),
    ]);
  }

  /** The players' rows give way to a count, so their phrases go into the sentence. */
  phrases(): Part[] {
    return COLORS.map((color) => {
      const phrase = this.board.view.count && this.ticker.phraseOf(color);
      return phrase && this.say.said(this.nameOf(color), this.say.phrases[phrase]);
    });
  }
}
