// Keeps a board and a shared board's room alike, whichever of them changes.

import { every } from "../live/every.ts";
import type { BoardRoom, Shown } from "./board-room.ts";

/** The pointer moves without the board's view changing, so it is looked at this often. */
const POINTER_MILLISECONDS = 80;

interface Side {
  /** Whether the board has the game that is shared. Until it has, news waits. */
  isReady(): boolean;
  /** What the board shows now, or nothing while that is not for others to see. */
  shown(): Shown | undefined;
  /** Takes another page's record and place. Returns whether the board has more to show than that. */
  take(latest: NonNullable<BoardRoom["latest"]>, isFirst: boolean): boolean;
}

export class Mirror {
  #stepsTaken = 0;
  /** What the board showed when it was last looked at. */
  #known: string | undefined;

  constructor(
    private readonly room: BoardRoom,
    private readonly side: Side,
  ) {}

  /** Whether the board has been given anything from the room yet. */
  get hasBegun(): boolean {
    return this.#stepsTaken > 0;
  }

  follow(signal: AbortSignal): void {
    const { room } = this;
    room.onChange(() => this.keepUp(), signal);
    room.follow(signal);
    if (room.address.secret) {
      every(POINTER_MILLISECONDS, () => this.keepUp(), signal);
    }
  }

  /** For after any change to either. What was taken from the room is not sent back to it. */
  keepUp(): void {
    const { room, side } = this;
    if (!room.latest || !side.isReady()) {
      return;
    }
    const hasNews = this.#stepsTaken !== room.othersSteps;
    const isFirst = !this.hasBegun;
    this.#stepsTaken = room.othersSteps;
    const isOwed = hasNews && side.take(room.latest, isFirst);
    const shown = room.mayMove ? side.shown() : undefined;
    const text = JSON.stringify(shown);
    if (shown && (hasNews ? isOwed : text !== this.#known)) {
      room.show(shown);
    }
    this.#known = text;
  }
}
