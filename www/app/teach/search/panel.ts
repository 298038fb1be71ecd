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
import { footBar, SYMBOLS, tool } from "../../widgets/foot-bar.ts";
import { presentTool } from "../../widgets/presentation.ts";
import { type Classroom, heading } from "../activity.ts";
import { type Player, SPEEDS, type Speed } from "./player.ts";
import { listsAt } from "./script.ts";
import { countingTerms } from "./terms.ts";

/** What the controls work on. */
interface Show {
  player: Player;
  isCounting: boolean;
  showsLists: boolean;
  territorySoFar(color: Color): number;
  countBoard(): void;
  leaveCount(): void;
}

const PLAY_ICON = icon("M8 5v14l11-7z");

function playerButtons(app: App, player: Player): Piece[] {
  const say = app.words.teach.search;
  const step = (label: string, symbol: Piece, steps: number): Piece =>
    button(label, () => player.step(steps), {
      icon: symbol,
      isDisabled: steps < 0 ? player.index === 0 : player.isAtEnd,
      repeats: true,
    });
  const { isPlaying } = player;
  const playOrPause = button(
    isPlaying ? say.pause : say.play,
    () => (isPlaying ? player.pause() : player.play()),
    {
      icon: isPlaying ? SYMBOLS.pause : PLAY_ICON,
      isPrimary: Boolean(player.moment),
      isDisabled: !player.moment,
    },
  );
  return [
    step(say.first, icon("M7 6v12M17 6l-6 6 6 6"), -Infinity),
    step(say.back, SYMBOLS.previous, -1),
    playOrPause,
    step(say.forward, SYMBOLS.next, 1),
    step(say.last, icon("M17 6v12M7 6l6 6-6 6"), Infinity),
  ];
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
  return html`<dl class="lists">
    ${list(say.queue, queue)}${list(say.visited, visited)}
    ${list(moment?.search?.color ? say.liberties : say.touched, border)}
  </dl>`;
}

export function searchPanel(room: Classroom, show: Show): Piece {
  const { app } = room;
  const { player, isCounting } = show;
  const say = app.words.teach.search;
  const subjects = [
    button(say.oneAtATime, () => show.leaveCount(), { isPressed: !isCounting }),
    button(say.countBoard, () => show.countBoard(), { isPressed: isCounting }),
  ];
  const toggleLists = (): void => {
    show.showsLists = !show.showsLists;
    app.update();
  };
  return html`<div slot="top">${heading(app, say.title, () => room.start())}</div>
    <div slot="controls" class="stack searching">
      ${when(show.showsLists, () => lists(app, player))}
      ${when(isCounting && player.moment?.kind !== "result", () => runningTotal(app, show))}
      ${choice(say.subject, subjects)}
      ${when(isCounting, () => countingTerms(app))}
      ${speedChoice(app, player)}
    </div>
    ${footBar([
      ...playerButtons(app, player),
      tool(say.queue, "list", toggleLists, { isExpanded: show.showsLists }),
      presentTool(app, room.present),
    ])}`;
}
