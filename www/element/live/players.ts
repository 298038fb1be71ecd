// What a live game adds to each player's row: a phrase, whether they are there, and the clock.

import { html } from "lit-html";
import type { Color } from "../../generated/live.js";
import type { LiveMessages } from "../../messages/en/live.ts";
import { type Piece, when } from "../../ui/controls.ts";
import { clockTime } from "../panel/players.ts";
import type { Table } from "./table.ts";
import { secondsOf, type Ticker } from "./ticker.ts";

function clock({ clocks, standing }: Table, color: Color, say: LiveMessages): Piece {
  if (!clocks) {
    return undefined;
  }
  const reading = clocks.readings[color];
  const isRunning = clocks.running === color;
  const isShort = isRunning && reading.isShort;
  const inWords = standing.control?.kind === "canadian" ? say.clock.stones : say.clock.periods;
  return html`<span class="clock ${isRunning ? "running" : ""} ${isShort ? "short" : ""}" part="clock" role="timer">
    <time>${clockTime(secondsOf(reading))}</time>
    ${when(reading.count, () => html`<small>${inWords(reading.count ?? 0)}</small>`)}
  </span>`;
}

export function besideName(table: Table, ticker: Ticker, color: Color, say: LiveMessages): Piece {
  const phrase = ticker.phraseOf(color);
  const isHere = color === table.seat ? undefined : table.isHere?.(color);
  const presence = isHere ? "here" : "away";
  return html`<span class="phrase" role="status">${phrase && html`<q>${say.phrases[phrase]}</q>`}</span>
    ${when(!phrase && isHere !== undefined, () => html`<span class="presence ${presence}" part="presence"><span>${say[presence]}</span></span>`)}
    ${clock(table, color, say)}`;
}
