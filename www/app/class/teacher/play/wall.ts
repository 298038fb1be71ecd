// Every game that is being played, as a small board with whose move it is.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { COLORS } from "../../../../api/colors.ts";
import { useOnce } from "../../../../api/use-once.ts";
import { coreFrom, type Room } from "../../../../element/host.ts";
import type { Color, Point } from "../../../../generated/board.js";
import { type Piece, stoneIcon } from "../../../../ui/controls.ts";
import { picture } from "../../../widgets/picture.ts";
import { colorOf, nameAt, roomOf } from "../../games.ts";
import type { ClassGame } from "../../protocol.ts";
import type { Teacher } from "../teacher.ts";

/** So many returns to play are no longer a correction. */
const DISPUTE_AFTER = 2;

interface Glimpse {
  sgf: string;
  rows: string[];
  lastPoint: Point | undefined;
  moves: number;
  /** None during the count. */
  turn: Color | undefined;
}

function glimpseOf(sgf: string): Glimpse {
  return useOnce(coreFrom(sgf), (core) => ({
    sgf,
    rows: core.rows(),
    lastPoint: core.lastPoint() < 0 ? undefined : core.lastPoint(),
    moves: core.moveNumber(),
    turn: core.phase() !== "playing" ? undefined : core.isBlacksTurn() ? "black" : "white",
  }));
}

/** Both have changed the marks, or they have gone back to play more than once. */
function isDisputed({ state: { events } }: Room): boolean {
  const markers = new Set(events.flatMap(({ by, act }) => (act.kind === "mark" ? [by] : [])));
  return (
    markers.size === COLORS.length ||
    events.filter(({ act }) => act.kind === "resume").length >= DISPUTE_AFTER
  );
}

/** A wide screen has room for twice as many across as down. */
function boardsAcross(count: number): number {
  let across = 3;
  while (2 * Math.ceil(count / across) > across) {
    across++;
  }
  return across;
}

interface Watched {
  room: Room;
  glimpse: Glimpse;
  life: AbortController;
}

export class Wall {
  readonly #watched = new Map<number, Watched>();

  constructor(private readonly teacher: Teacher) {}

  get rooms(): Room[] {
    return [...this.#watched.values()].map(({ room }) => room);
  }

  get games(): ClassGame[] {
    return this.teacher.line.view?.games.filter(({ room, result }) => room && !result) ?? [];
  }

  follow(signal: AbortSignal): void {
    this.teacher.line.onChange(() => this.#watch(this.games), signal);
    signal.addEventListener("abort", () => this.#watch([]));
    this.#watch(this.games);
  }

  #watch(games: ClassGame[]): void {
    const { app, line } = this.teacher;
    for (const [id, { life }] of this.#watched) {
      if (games.every((game) => game.id !== id)) {
        life.abort();
        this.#watched.delete(id);
      }
    }
    for (const game of games.filter(({ id }) => !this.#watched.has(id))) {
      const room = roomOf(app, line, game);
      const watched = { room, glimpse: glimpseOf(room.sgf), life: new AbortController() };
      room.onChange(() => {
        watched.glimpse = room.sgf === watched.glimpse.sgf ? watched.glimpse : glimpseOf(room.sgf);
        app.update();
      }, watched.life.signal);
      room.follow(watched.life.signal);
      this.#watched.set(game.id, watched);
    }
  }

  #caption(game: ClassGame, { room, glimpse }: Watched): Piece {
    const say = this.teacher.app.words.classes;
    const players = this.teacher.view.pupils.filter(({ id }) => colorOf(game, id));
    const [calling, away] = [
      players.find(({ wantsHelp }) => wantsHelp),
      players.find(({ isHere }) => !isHere),
    ];
    const call =
      (calling && say.asksForHelp(calling.name)) ||
      (!glimpse.turn && isDisputed(room) && say.play.disputed) ||
      (glimpse.turn && game[glimpse.turn] === "teacher" && say.play.yourMove);
    const plain = glimpse.turn
      ? say.play.toMove(nameAt(this.teacher.app, game, glimpse.turn), glimpse.moves + 1)
      : say.play.counting;
    return call
      ? html`<b class="caption calling">${call}</b>`
      : html`<span class="caption quiet">${away ? say.play.isAway(away.name) : plain}</span>`;
  }

  #tile(game: ClassGame, watched: Watched): Piece {
    const { app, line } = this.teacher;
    const { glimpse } = watched;
    const player = (color: Color): Piece =>
      html`<span class="${color} ${glimpse.turn === color ? "to-move" : ""}">${stoneIcon(color)}<bdi>${nameAt(app, game, color)}</bdi></span>`;
    return html`<li><a href="#class/${line.room}/play/${game.id}">
      ${guard([glimpse], () => picture(glimpse.rows, glimpse.lastPoint))}
      <span class="both">${COLORS.map(player)}</span>${this.#caption(game, watched)}
    </a></li>`;
  }

  content(): Piece {
    const tile = (game: ClassGame): Piece => {
      const watched = this.#watched.get(game.id);
      return watched && this.#tile(game, watched);
    };
    const { games } = this;
    return html`<ul class="wall" style="--across: ${boardsAcross(games.length)}">${repeat(games, ({ id }) => id, tile)}</ul>`;
  }
}
