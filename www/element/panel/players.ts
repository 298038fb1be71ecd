import { html, type TemplateResult } from "lit-html";
import { opposite } from "../../api/colors.ts";
import type { Color } from "../../generated/board.js";
import { type Piece, stoneIcon, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";

/** More are given as a number. */
const MOST_PRISONERS_DRAWN = 5;

/** Such as `4:05`, or `1:02:30`. */
export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => `${value}`.padStart(2, "0");
  const start = hours > 0 ? `${hours}:${padded(minutes)}` : minutes;
  return `${start}:${padded(seconds % 60)}`;
}

/** `me` is the colour of the one person at this device, if there is only one. */
export function playerName(board: Board, color: Color, me?: Color): string {
  const { players: say, side } = board.messages;
  const isComputer = board.state.settings.opponent?.color === color;
  return (
    board.game.info[color] ?? (isComputer ? say.computer : color === me ? say.you : side[color])
  );
}

function prisoners({ view, messages }: Board, color: Color): Piece {
  const [taken, target] = [view.prisoners[color], view.captureTarget];
  const stone = stoneIcon(opposite(color));
  const stones = Array(Math.min(taken, MOST_PRISONERS_DRAWN)).fill(stone);
  const inWords = target
    ? messages.players.captured(taken, target)
    : html`<span class="unseen">${messages.players.prisoners(taken)}</span><span aria-hidden="true">${taken > stones.length ? `${taken} ` : ""}</span>`;
  return html`<span class="prisoners">${stones}</span>${inWords}`;
}

/** A record's clock stands under the name, since two players share one row. */
function timeLeft({ view }: Board, color: Color): Piece {
  const time = view.timeLeft[color];
  return time === undefined ? undefined : html` <time>${clockTime(Math.max(time, 0))}</time>`;
}

/** What stands at the end of a row, in place of the record's time. */
type Beside = (color: Color) => Piece;

function player(board: Board, color: Color, me?: Color, beside?: Beside): TemplateResult {
  const { view, messages } = board;
  const { komi } = board.game.info;
  const say = messages.players;
  const isToPlay = view.turn === color && view.phase === "playing";
  const classes = [
    color !== (me ?? "black") && "far",
    isToPlay && "to-play",
    isToPlay && board.state.settings.opponent?.color === color && "thinking",
  ];
  const rank = board.core.field(`${color}Rank`);
  return html`<div class="player ${classes.filter(Boolean).join(" ")}">
    ${stoneIcon(color)}
    <div>
      <b>${playerName(board, color, me)}${when(rank, () => ` ${rank}`)}${when(isToPlay, () => html`<span class="unseen">, ${say.toPlay}</span>`)}</b>
      <small>${prisoners(board, color)}${when(color === "white" && komi && !view.captureTarget, () => say.komi(komi ?? 0))}${when(!beside, () => timeLeft(board, color))}</small>
    </div>
    ${beside?.(color)}
  </div>`;
}

export function players(board: Board, me?: Color, beside?: Beside): TemplateResult {
  return html`<div class="players" part="players">${player(board, "black", me, beside)}${player(board, "white", me, beside)}</div>`;
}
