// The controls beside a search.

import { html } from "lit-html";
import { COLORS } from "../../../api/colors.ts";
import type { Color, Point } from "../../../generated/board.js";
import {
  button,
  choice,
  icon,
  labelledChoice,
  type Piece,
  stoneIcon,
  when,
} from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import { type Classroom, heading } from "../activity.ts";
import { type Player, SPEEDS, type Speed } from "./player.ts";
import { listsAt } from "./script.ts";
import { countingTerms } from "./terms.ts";

/** What the controls work on. */
interface Show {
  player: Player;
  isCounting: boolean;
  territorySoFar(color: Color): number;
  countBoard(): void;
  leaveCount(): void;
}

const PLAY_ICON = icon("M8 5v14l11-7z");
const PAUSE_ICON = icon("M8 5v14M16 5v14");

function playerButtons(app: App, player: Player): Piece {
  const say = app.words.teach.search;
  const step = (label: string, path: string, steps: number): Piece =>
    button(label, () => player.step(steps), {
      icon: icon(path),
      isDisabled: steps < 0 ? player.index === 0 : player.isAtEnd,
      repeats: true,
    });
  const { isPlaying } = player;
  const playOrPause = button(
    isPlaying ? say.pause : say.play,
    () => (isPlaying ? player.pause() : player.play()),
    { icon: isPlaying ? PAUSE_ICON : PLAY_ICON, isPrimary: true, isDisabled: !player.moment },
  );
  return html`<div class="row player" role="group" aria-label=${say.player}>
    ${step(say.first, "M7 6v12M17 6l-6 6 6 6", -Infinity)}
    ${step(say.back, "m15 6-6 6 6 6", -1)}
    ${playOrPause}
    ${step(say.forward, "m9 6 6 6-6 6", 1)}
    ${step(say.last, "M17 6v12M7 6l6 6-6 6", Infinity)}
  </div>`;
}

function speedChoice(app: App, player: Player): Piece {
  const say = app.words.teach.search;
  const options = (Object.keys(SPEEDS) as Speed[]).map((speed) => {
    const choose = (): void => {
      player.speed = speed;
      app.update();
    };
    return button(say.speeds[speed], choose, { isPressed: player.speed === speed });
  });
  return labelledChoice(say.speed, options);
}

function runningTotal(app: App, show: Show): Piece {
  const totals = COLORS.map(
    (color) =>
      html`<b>${stoneIcon(color)} ${app.board.messages.side[color]} ${show.territorySoFar(color)}</b>`,
  );
  return html`<p class="so-far"><span>${app.words.teach.search.soFar}</span>${totals}</p>`;
}

function lists(app: App, { moment }: Player): Piece {
  const say = app.words.teach.search;
  const { queue = [], visited = [], border = [] } = moment?.search ? listsAt(moment) : {};
  const list = (title: string, points: Point[]): Piece =>
    html`<dt>${title} (${points.length})</dt>
      <dd class="code">${points.map((point) => app.board.name(point)).join(" ") || say.none}</dd>`;
  return html`<details>
    <summary>${say.lists}</summary>
    <dl class="lists">
      ${list(say.queue, queue)}${list(say.visited, visited)}
      ${list(moment?.search?.color ? say.liberties : say.touched, border)}
    </dl>
  </details>`;
}

export function searchPanel(room: Classroom, show: Show): Piece {
  const { app } = room;
  const { player, isCounting } = show;
  const say = app.words.teach.search;
  const subjects = [
    button(say.oneAtATime, () => show.leaveCount(), { isPressed: !isCounting }),
    button(say.countBoard, () => show.countBoard(), { isPressed: isCounting }),
  ];
  return html`<div slot="top" class="stack">
      ${heading(room, say.title)}${playerButtons(app, player)}
    </div>
    <div slot="controls" class="stack searching">
      ${choice(say.subject, subjects)}
      ${when(isCounting && player.moment?.kind !== "result", () => runningTotal(app, show))}
      ${when(isCounting, () => countingTerms(app))}
      ${speedChoice(app, player)}${lists(app, player)}
    </div>`;
}
