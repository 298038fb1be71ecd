// A position as a small picture, for lists.

import "./picture.css";
import { html, svg, type TemplateResult } from "lit-html";
import { columnOf, rowOf } from "../../api/points.ts";
import type { Point } from "../../generated/board.js";

/** Each stone is a line of no length, with round ends. */
function stones(rows: string[], letter: string): string {
  const dots = rows.flatMap((row, y) =>
    [...row].map((stone, x) => (stone === letter ? `M${x} ${y}h0` : "")),
  );
  return dots.join("");
}

/** `rows` hold `X`, `O` and `.`, the top one first. */
export function picture(rows: string[], ringed?: Point): TemplateResult {
  const [right, bottom] = [(rows[0]?.length ?? 1) - 1, rows.length - 1];
  const across = rows.map((_, y) => `M0 ${y}H${right}`);
  const down = [...(rows[0] ?? "")].map((_, x) => `M${x} 0V${bottom}`);
  return html`<svg class="picture" aria-hidden="true" viewBox="-0.8 -0.8 ${right + 1.6} ${bottom + 1.6}">
    <path class="lines" d=${[...across, ...down].join("")}/>
    <path class="blacks" d=${stones(rows, "X")}/>
    <path class="whites" d=${stones(rows, "O")}/>
    ${ringed === undefined ? undefined : svg`<circle cx=${columnOf(ringed)} cy=${rowOf(ringed)} r=${0.4 + right / 24}/>`}
  </svg>`;
}
