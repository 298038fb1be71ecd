// What changes with nothing but time: the clocks, a phrase that fades, and a wait that grows long.

import { COLORS } from "../../api/colors.ts";
import type { Color, Phrase, Reading } from "../../generated/live.js";
import type { Board } from "../board.ts";
import { every } from "./every.ts";
import type { Table } from "./table.ts";

const TICK_MILLISECONDS = 100;
const PHRASE_MILLISECONDS = 7000;
/** Most requests are confirmed sooner, and a sentence about them would only flicker. */
const SLOW_MILLISECONDS = 400;

let audio: AudioContext | undefined;

function beep(): void {
  const [HERTZ, SECONDS, VOLUME] = [880, 0.15, 0.15];
  try {
    audio ??= new AudioContext();
    const tone = new OscillatorNode(audio, { frequency: HERTZ });
    tone.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + SECONDS);
  } catch {
    // The clock shows it too.
  }
}

/** A clock shows zero only once the time is gone. */
export function secondsOf({ left }: Reading): number {
  return Math.ceil(left / 1000);
}

export class Ticker {
  /** Whether something has waited for its confirmation long enough to say so. */
  isSlow = false;
  /** Whether this player's clock is running, with little left. */
  isShort = false;
  mayAbandon = false;
  mayClaim = false;
  /** Each player's latest phrase, with when it was first seen. Those from before the start are old. */
  readonly #heard: Record<Color, { number?: number; at: number }>;
  #waitingSince: number | undefined;
  #shown = "";

  constructor(
    private readonly board: Board,
    private readonly table: Table,
  ) {
    const old = (color: Color): { number?: number; at: number } => ({
      number: table.standing.players[color].said?.number,
      at: 0,
    });
    this.#heard = { black: old("black"), white: old("white") };
  }

  start(signal: AbortSignal): void {
    if (this.table.now !== undefined) {
      every(TICK_MILLISECONDS, () => this.tick(), signal);
    }
  }

  phraseOf(color: Color): Phrase | undefined {
    const isFresh = Date.now() - this.#heard[color].at < PHRASE_MILLISECONDS;
    return isFresh ? this.table.standing.players[color].said?.phrase : undefined;
  }

  /** Renders the board again only if something shows differently. */
  tick(): void {
    const { standing, waiting, clocks, seat } = this.table;
    // Until the server has said what time it is, no wait is over.
    const now = this.table.knowsTime ? (this.table.now ?? 0) : 0;
    for (const color of COLORS) {
      const number = standing.players[color].said?.number;
      if (number !== this.#heard[color].number) {
        this.#heard[color] = { number, at: Date.now() };
      }
    }
    this.#waitingSince = waiting.length > 0 ? (this.#waitingSince ?? Date.now()) : undefined;
    this.isSlow = Date.now() - (this.#waitingSince ?? Infinity) > SLOW_MILLISECONDS;
    this.mayAbandon = now >= (standing.mayAbandonFrom ?? Infinity);
    this.mayClaim = now >= (standing.mayClaimFrom ?? Infinity);
    this.#warn(
      now > 0 && seat !== undefined && clocks?.running === seat && clocks.readings[seat].isShort,
    );

    const sides = COLORS.map((color) => [
      this.phraseOf(color),
      clocks && [secondsOf(clocks.readings[color]), clocks.readings[color].count],
    ]);
    const shown = JSON.stringify([
      sides,
      this.isSlow,
      this.isShort,
      this.mayAbandon,
      this.mayClaim,
    ]);
    if (shown !== this.#shown) {
      this.#shown = shown;
      this.board.update();
    }
  }

  #warn(isShort: boolean): void {
    if (isShort && !this.isShort && this.board.state.settings.hasSound) {
      beep();
    }
    this.isShort = isShort;
  }
}
