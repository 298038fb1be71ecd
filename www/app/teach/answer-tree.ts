// The lines of a page as a small tree. A row is a line, and shows only where it leaves the one above.

import { html } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { moveName } from "../../api/points.ts";
import { EditController } from "../../element/host.ts";
import type { AnswerLine, LineMove } from "../../generated/board.js";
import { BIN_ICON, button, type Piece, when } from "../../ui/controls.ts";
import type { App } from "../shell/app.ts";

/** Deeper forks are indented no further. */
const DEEPEST_INDENT = 6;

function moveButton(
  app: App,
  { node, color, point, isRight, refusal }: LineMove,
  number: number,
): Piece {
  const { board } = app;
  const say = app.words.teach.problem;
  const name =
    point === undefined ? board.messages.button.pass : moveName(point, board.view.size.height);
  const go = (): void => {
    if (board.controller instanceof EditController) {
      board.controller.setSettingUp(false);
    }
    board.navigate((core) => core.goToNode(node));
  };
  const sign = (symbol: string, meaning: string): Piece =>
    html`<span role="img" aria-label=${meaning}>${symbol}</span>`;
  return html`<button type="button" class=${isRight ? "right" : refusal ? "illegal" : ""}
    aria-current=${node === board.view.place.node} @click=${go}>
    <span class="stone ${color}" role="img" aria-label=${board.messages.side[color]}>${number}</span> ${name}
    ${when(isRight, () => sign("✓", say.right))} ${when(refusal, () => sign("✕", say.illegal))}
  </button>`;
}

function branch(app: App, { moves }: AnswerLine, above: AnswerLine | undefined): Piece {
  const shared = moves.findIndex((move, index) => move.node !== above?.moves[index]?.node);
  const own = moves.slice(shared).map((move, index) => moveButton(app, move, shared + index + 1));
  const indent = styleMap({ "--indent": Math.min(shared, DEEPEST_INDENT) });
  return html`<li class=${shared > 0 ? "fork" : ""} style=${indent}>${own}</li>`;
}

export function answerTree(app: App): Piece {
  const { board } = app;
  const say = app.words.teach.problem;
  const lines = board.core.answerLines();
  const prune = button(say.prune, () => board.edit((core) => core.deleteNode()), {
    icon: BIN_ICON,
    isDisabled: board.view.place.depth === 0,
  });
  return when(
    lines.length > 0,
    () => html`<div class="answers">
      <ul aria-label=${say.lines}>${lines.map((line, index) => branch(app, line, lines[index - 1]))}</ul>
      ${prune}
    </div>`,
  );
}
