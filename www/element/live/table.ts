import { readSaved } from "../../api/load-board.ts";
import { useOnce } from "../../api/use-once.ts";
import type { Core } from "../../generated/board.js";
import type { Act, Clocks, Color, Request as SeatRequest, Standing } from "../../generated/live.js";
import { Announcer } from "./announcer.ts";

/** A match's record as a core for the board. */
export function coreFrom(sgf: string): Core {
  return useOnce(readSaved(sgf), (reader) => reader.take(0) as Core);
}

/** A match with someone at another device, however its events travel. The defaults have no server. */
export abstract class Table extends Announcer {
  /** A watcher has none. */
  abstract readonly seat: Color | undefined;
  /** The game as it is to be shown, with what the player has done that is not confirmed yet. */
  abstract readonly sgf: string;
  abstract readonly standing: Standing;
  /** Whether the result is certain. */
  abstract readonly isOver: boolean;
  /** Whether `now` is by the referee's clock yet, and not by this device's. */
  knowsTime = false;
  /** Whether the latest news came as it happened, and was not found on coming back. */
  wasThere = false;
  /** What has not been confirmed yet. */
  waiting: SeatRequest[] = [];
  /** The code of what keeps the game from going on: `unreachable`, or something final. */
  trouble: string | undefined;
  /** Whether the player's latest move was refused, or was overtaken before it arrived. */
  hasLostMove = false;

  /** Whether the game can never go on, although it may not be over. */
  get isClosed(): boolean {
    return this.trouble !== undefined && this.trouble !== "unreachable";
  }

  /** The record with nothing in it that could still be refused. */
  get confirmedSgf(): string {
    return this.sgf;
  }

  /** The referee's time. There is none with no referee. */
  get now(): number | undefined {
    return undefined;
  }

  get clocks(): Clocks | undefined {
    return undefined;
  }

  /** Returns whether it fits the game. */
  abstract act(act: Act): boolean;
  /** Whether a player has the game open, if that is known. */
  isHere?(color: Color): boolean | undefined;
  /** Keeps it up to date until the signal aborts. */
  follow?(signal: AbortSignal): void;
}
