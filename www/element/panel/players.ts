import { html, type TemplateResult } from "lit-html";
import type { Color } from "../../generated/board.js";
import { stoneIcon, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";

/** Such as `4:05`, or `1:02:30`. */
function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => `${value}`.padStart(2, "0");
  const start = hours > 0 ? `${hours}:${padded(minutes)}` : minutes;
  return `${start}:${padded(seconds % 60)}`;
}

function player(board: Board, color: Color): TemplateResult {
  const { view, messages } = board;
  const { info } = board.game;
  const say = messages.players;
  const isComputer = board.state.settings.opponent?.color === color;
  const isToPlay = view.turn === color && view.phase === "playing";
  const [taken, target] = [view.prisoners[color], view.captureTarget];
  const facts = [target ? say.captured(taken, target) : say.prisoners(taken)];
  if (color === "white" && info.komi && !target) {
    facts.push(say.komi(info.komi));
  }
  const time = view.timeLeft[color];
  if (time !== undefined) {
    facts.unshift(clockTime(Math.max(time, 0)));
  }
  const rank = board.core.rootText(color === "black" ? "BR" : "WR");
  return html`<div class="player ${isToPlay ? "to-play" : ""} ${isComputer && isToPlay ? "thinking" : ""}">
    ${stoneIcon(color)}
    <b>${info[color] ?? (isComputer ? say.computer : messages.side[color])}${when(rank, () => ` ${rank}`)}${when(
      isToPlay,
      () => html`<span class="unseen">, ${say.toPlay}</span>`,
    )}</b>
    <small>${facts.join(" · ")}</small>
  </div>`;
}

export function players(board: Board): TemplateResult {
  return html`<div class="players" part="players">${player(board, "black")}${player(board, "white")}</div>`;
}
