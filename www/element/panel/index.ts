// What stands beside the board.

import { html, type TemplateResult } from "lit-html";
import type { Board } from "../board.ts";
import { explainPointer } from "../explanation.ts";
import { sentence } from "../narration.ts";
import { groupList, overlaySwitches } from "./aids.ts";
import { type Piece, when } from "./controls.ts";
import { editPanel } from "./edit.ts";
import { playPanel } from "./play.ts";
import { players } from "./players.ts";
import { problemPanel } from "./problem.ts";
import { reviewPanel } from "./review.ts";

const CONTROLS = { play: playPanel, review: reviewPanel, problem: problemPanel, edit: editPanel };

function footnotes({ view, messages }: Board): string {
  const notes = view.footnotes.map(({ number, at }) =>
    at === undefined ? messages.diagram.pass(number) : messages.diagram.at(number, at),
  );
  return notes.join(", ");
}

function tone({ refusal, settings, problem, view }: Board): string {
  if (settings.mode === "problem" && !refusal && !problem.isShowingSolution) {
    return { solved: "good", failed: "bad" }[problem.verdict as string] ?? "";
  }
  const isResult = view.phase === "over" && settings.mode === "play";
  return refusal ? "bad" : isResult ? "good" : "";
}

export function panel(board: Board): TemplateResult {
  const { hasGame, messages, failure } = board;
  const { mode } = board.settings;
  if (mode === "diagram") {
    return html`<p class="caption" part="caption">${hasGame ? footnotes(board) : ""}</p>`;
  }
  const controlled = (piece: () => Piece): Piece =>
    when(hasGame && !board.guide?.hidesControls, piece);
  const waiting = failure ? "" : messages.loading;
  // On a phone, the count of a game needs the players' room.
  const showsPlayers = (): boolean =>
    !board.ending.trial && (mode === "review" || (mode === "play" && !board.view.count));
  const aids = (): Piece =>
    html`<div part="aids">${overlaySwitches(board)}${groupList(board)}</div>`;
  return html`<slot name="top"></slot>
    ${controlled(() => when(showsPlayers(), () => players(board)))}
    <div class="words ${hasGame ? tone(board) : ""}" part="words" ?hidden=${failure !== undefined}>
      <p class="status" part="status" role="status">${hasGame ? sentence(board) : waiting}</p>
      <p class="detail" part="detail" aria-live="polite">${hasGame ? explainPointer(board) : ""}</p>
    </div>
    ${controlled(() => CONTROLS[mode](board))}
    <slot name="controls"></slot>
    ${controlled(() => when(mode !== "problem", aids))}
    <slot name="bottom"></slot>`;
}
