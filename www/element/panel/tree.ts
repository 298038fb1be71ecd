// The variations round the current move.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { TreeNode } from "../../generated/board.js";
import type { Board } from "../board.ts";

export { default as treeStyles } from "./tree.css?inline";

const CELL = 24;
/** How far the tree is shown to each side of the current node. */
const COLUMNS = 7;
const ROWS = 4;
const SHOWN_ROWS = 3;
/** Half a cell, and the ring round the current node. */
const MARGIN = 0.55;

function edge({ column, row, parentRow, isOnLine }: TreeNode): TemplateResult | typeof nothing {
  if (parentRow === undefined) {
    return nothing;
  }
  const [x, y] = [column * CELL, row * CELL];
  const bend = row > parentRow ? `V${y - CELL}` : "";
  return svg`<path class=${isOnLine ? "chosen" : ""} d="M${x - CELL} ${parentRow * CELL}${bend}L${x} ${y}"/>`;
}

function node(board: Board, { id, column, row, color, hasComment }: TreeNode): TemplateResult {
  const go = (): void => board.navigate((core) => core.goToNode(id));
  return svg`<g transform="translate(${column * CELL} ${row * CELL})" @click=${go}>
    <rect class=${column === 0 && row === 0 ? "here" : ""} x="-12" y="-12" width="24" height="24" rx="5"/>
    <circle class=${color ?? "setup"} r=${color ? 8 : 5}/>
    ${hasComment ? svg`<circle class="note" r="3"/>` : nothing}
  </g>`;
}

function drawTree(board: Board): TemplateResult {
  const nodes = board.core.tree(2 * COLUMNS, ROWS);
  const left = Math.max(-COLUMNS, Math.min(...nodes.map(({ column }) => column)));
  const top = Math.max(-(SHOWN_ROWS - 1) / 2, Math.min(...nodes.map(({ row }) => row)));
  const box = [left - MARGIN, top - MARGIN, 2 * COLUMNS, SHOWN_ROWS].map((cells) => cells * CELL);
  return html`<svg class="tree" part="tree" role="img" aria-label=${board.messages.button.tree} preserveAspectRatio="xMinYMid" viewBox=${box.join(" ")}>
    ${nodes.map(edge)}${nodes.map((each) => node(board, each))}
  </svg>`;
}

/** Laying it out takes the whole record, which a move of the pointer is not worth. */
export function variationTree(board: Board): TemplateResult {
  return html`${guard([board.view, board.messages], () => drawTree(board))}`;
}
