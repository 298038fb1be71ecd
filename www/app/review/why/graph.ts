// The lead through the game, which is also the slider through it.

import { html, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import type { Mistake } from "../../../api/engine/index.ts";
import type { App } from "../../shell/app.ts";
import { leadSentence } from "../mistakes/words.ts";

/** The graph is at least this many points high each way, so that noise looks like noise. */
const LEAST_HEIGHT = 15;
const HEADROOM = 1.15;
/** Its text form gives the lead at so many steps through the game. */
const STEPS_IN_TEXT = 8;

export interface Graph {
  leads: number[];
  moves: number;
  here: number;
  mistakes: Mistake[];
  seek(moveNumber: number): void;
}

function inWords(app: App, leads: number[]): string {
  const stride = Math.ceil(leads.length / STEPS_IN_TEXT);
  const sentences = leads.map(
    (lead, move) =>
      (move % stride === 0 || move === leads.length - 1) && leadSentence(app, move, lead),
  );
  return app.board.join(sentences);
}

export function graph(app: App, { leads, moves, here, mistakes, seek }: Graph): TemplateResult {
  const height = HEADROOM * Math.max(LEAST_HEIGHT, ...leads.map(Math.abs));
  // Both run from 0 to 100, and Black's lead is upwards.
  const x = (move: number): number => (100 * move) / Math.max(moves, 1);
  const y = (lead = 0): number => 50 - (50 * lead) / height;
  const area = (limit: (lead: number) => number): string => {
    const corners = leads.map((lead, move) => `L${x(move)} ${y(limit(lead))}`);
    return `M0 50${corners.join("")}V50z`;
  };
  const dots = mistakes.map(({ moveNumber }) => `M${x(moveNumber)} ${y(leads[moveNumber])}h0`);
  const lead = leads[here];
  return html`<div class="graph">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="black" d=${area((each) => Math.max(each, 0))}/>
      <path class="white" d=${area((each) => Math.min(each, 0))}/>
      <path class="axis" d="M0 50H100"/>
      <path class="here" d="M${x(here)} 0V100"/>
      ${["rims", "dots"].map((name) => svg`<path class=${name} d=${dots.join("")}/>`)}
    </svg>
    <input
      type="range" min="0" max=${moves} .value=${live(`${here}`)} aria-label=${app.words.why.graph}
      aria-valuetext=${lead === undefined ? here : leadSentence(app, here, lead)}
      @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)}
    >
    <p class="unseen">${guard([leads, app.language], () => inWords(app, leads))}</p>
  </div>`;
}
