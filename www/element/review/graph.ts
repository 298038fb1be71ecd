// The lead through the game, which is also the slider through it.

import { html, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { COLORS } from "../../api/colors.ts";
import type { Mistake } from "../../api/engine/index.ts";
import type { Board } from "../board.ts";
import { reviewWords } from "../causes.ts";
import { leadSentence } from "./story.ts";

/** The graph is at least this many points high each way, so that noise looks like noise. */
const LEAST_HEIGHT = 15;
const STEP_OF_SCALE = 5;
/** Its text form gives the lead at so many steps through the game. */
const STEPS_IN_TEXT = 8;

interface Graph {
  leads: number[];
  /** A move of the game, or the one at which the variation on the board leaves it. */
  here: number;
  mistakes: Mistake[];
  seek(moveNumber: number): void;
}

function leadAt(board: Board, leads: number[], move: number): string {
  return board.join([reviewWords(board).atMove(move), leadSentence(board, leads[move] ?? 0)]);
}

function inWords(board: Board, leads: number[]): string {
  const stride = Math.ceil(leads.length / STEPS_IN_TEXT);
  const isTold = (move: number): boolean => move % stride === 0 || move === leads.length - 1;
  return board.join(leads.map((_, move) => isTold(move) && leadAt(board, leads, move)));
}

export function graph(board: Board, { leads, here, mistakes, seek }: Graph): TemplateResult {
  const say = reviewWords(board);
  const moves = leads.length - 1;
  const largest = Math.max(LEAST_HEIGHT, ...leads.map(Math.abs));
  const height = STEP_OF_SCALE * Math.ceil(largest / STEP_OF_SCALE);
  // Both run from 0 to 100, and Black's lead is upwards.
  const x = (move: number): number => (100 * move) / moves;
  const y = (lead = 0): number => 50 - (50 * lead) / height;
  const area = (limit: (lead: number) => number): string => {
    const corners = leads.map((lead, move) => `L${x(move)} ${y(limit(lead))}`);
    return `M0 50${corners.join("")}V50z`;
  };
  const dots = mistakes.map(
    ({ moveNumber }) => `M${x(moveNumber - 1)} ${y(leads[moveNumber - 1])}h0`,
  );
  return html`<div class="graph" part="graph">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="black" d=${area((each) => Math.max(each, 0))}/>
      <path class="white" d=${area((each) => Math.min(each, 0))}/>
      <path class="axis" d="M0 50H100"/>
      <path class="here" d="M${x(here)} 0V100"/>
      ${["rims", "dots"].map((name) => svg`<path class=${name} d=${dots.join("")}/>`)}
    </svg>
    ${COLORS.map((color) => html`<small aria-hidden="true">${say.scale(color, height)}</small>`)}
    <input
      type="range" part="slider" min="0" max=${moves} .value=${live(`${here}`)} aria-label=${say.graph}
      aria-valuetext=${leadAt(board, leads, here)}
      @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)}
    >
    <p class="unseen">${guard([leads, say.graph], () => inWords(board, leads))}</p>
  </div>`;
}
