// A live game goes on when its player is elsewhere in the app. This calls them back to it.

import { opposite } from "../../api/colors.ts";
import { prepareLive, Room, type RoomState } from "../../element/host.ts";
import type { Color } from "../../generated/live.js";
import { liveWords } from "../../messages/live.ts";
import type { Entry } from "../library/entry.ts";
import type { App } from "../shell/app.ts";
import { goToGame } from "./going.ts";

/** For so long after a finished game's last event, a rematch may still come. */
const AFTERGLOW_MILLISECONDS = 10 * 60 * 1000;
/** The server counts a seat as here for eight seconds after its page has left. */
const LINGER_MILLISECONDS = 10_000;

/** By the id of the seat's document. */
const absences = new Map<string, Absence>();

/** It saves nothing, since the seat's own screen reads the log again. */
class Absence {
  readonly #following = new AbortController();
  readonly #topic: string;
  readonly #room: Room;
  readonly #knownEvents: number;
  /** What was said last. A notice that was closed comes back only with news. */
  #said = "";

  /** `leftAt` is zero for a game that was left before this page opened. */
  constructor(
    private readonly app: App,
    id: string,
    { address, state }: Pick<Room, "address" | "state">,
    private readonly seat: Color,
    private readonly leftAt: number,
  ) {
    this.#topic = `live-${id}`;
    this.#knownEvents = state.events.length;
    this.#room = new Room(address, seat, state);
    this.#room.onChange(() => this.#look(), this.#following.signal);
    this.#room.followFromAfar(this.#following.signal);
    this.#look();
  }

  end(): void {
    this.#following.abort();
    this.app.notices.dismiss(this.#topic);
  }

  #look(): void {
    const [room, { app }] = [this.#room, this];
    const isOnOtherPage = room.isHere(this.seat) && Date.now() - this.leftAt > LINGER_MILLISECONDS;
    const call = isOnOtherPage || room.isClosed ? "" : this.#call();
    const said = call && `${room.state.events.length} ${call}`;
    if (!call) {
      app.notices.dismiss(this.#topic);
    } else if (said !== this.#said) {
      app.notices.tell(this.#topic, () => this.#call(), {
        label: () => liveWords(app.language)[room.next ? "toRematch" : "backToGame"],
        take: () => goToGame(app, room.next ?? room.address),
      });
    }
    this.#said = said;
    if (room.next || room.isClosed || isLongOver(room)) {
      this.#following.abort();
    }
  }

  #call(): string {
    const [room, { app, seat }] = [this.#room, this];
    const say = app.words.friend.absence;
    const other = opposite(seat);
    const { players, offer, latest } = room.standing;
    const name = players[other].name || app.board.messages.side[other];
    const news = room.state.events.slice(this.#knownEvents);
    const isNews = news.some(({ act }) => !["sit", "say", "restored"].includes(act.kind));
    if (room.clocks?.running === seat) {
      return say.clockRuns(name);
    }
    if (isLongOver(room) || (this.leftAt === 0 && !room.isOver)) {
      return "";
    }
    if (room.next) {
      return say.rematch(name);
    }
    if (isNews && offer?.by === other) {
      return liveWords(app.language).asks[offer.proposal](name);
    }
    if (isNews && latest?.by !== seat) {
      return room.isOver ? say.over(name) : say.waits(name);
    }
    const hasJoined = !latest && news.some(({ by, act }) => by === other && act.kind === "sit");
    return hasJoined ? say.joined(name) : "";
  }
}

function isLongOver({ isOver, now, state }: Room): boolean {
  return isOver && now - (state.events.at(-1)?.at ?? 0) > AFTERGLOW_MILLISECONDS;
}

export function leaveSeat(app: App, id: string, room: Room): void {
  if (room.seat && !room.next && !room.isClosed && !isLongOver(room)) {
    absences.set(id, new Absence(app, id, room, room.seat, Date.now()));
  }
}

export function returnToSeat(id: string): void {
  absences.get(id)?.end();
  absences.delete(id);
}

/** For games that were left before this page opened. */
export async function attendTo(app: App, entries: Entry[]): Promise<void> {
  await prepareLive(app.language);
  for (const { id, match, link } of entries) {
    const isOnBoard = app.document?.id === id && app.document.screen === "play";
    if (match?.address && link?.color && !isOnBoard && !absences.has(id)) {
      const room = { address: match.address, state: JSON.parse(match.log) as RoomState };
      absences.set(id, new Absence(app, id, room, link.color, 0));
    }
  }
}
