import { html, type TemplateResult } from "lit-html";
import type { Color } from "../../generated/board.js";
import type { Board } from "../board.ts";
import { stoneIcon, when } from "./controls.ts";

function player(board: Board, color: Color): TemplateResult {
  const { view, messages, settings, opponent } = board;
  const { info } = board.shown;
  const say = messages.players;
  const isComputer = settings.opponent?.color === color;
  const isToPlay = view.turn === color && view.phase === "playing";
  const [taken, target] = [view.prisoners[color], view.captureTarget];
  const facts = [target ? say.captured(taken, target) : say.prisoners(taken)];
  if (color === "white" && info.komi && !target) {
    facts.push(say.komi(info.komi));
  }
  return html`<div class="player ${isToPlay ? "to-play" : ""} ${isComputer && opponent.isToMove ? "thinking" : ""}">
    ${stoneIcon(color)}
    <b>${info[color] ?? (isComputer ? say.computer : messages.side[color])}${when(
      isToPlay,
      () => html`<span class="unseen">, ${say.toPlay}</span>`,
    )}</b>
    <small>${facts.join(" · ")}</small>
  </div>`;
}

export function players(board: Board): TemplateResult {
  return html`<div class="players" part="players">${player(board, "black")}${player(board, "white")}</div>`;
}
