// A match on a server.

import { failure } from "../../api/errors.ts";
import { randomNumber } from "../../api/random.ts";
import {
  type Act,
  type ByColor,
  type Clocks,
  type Color,
  type Letter,
  type Event as MatchEvent,
  type Request as SeatRequest,
  ServerMatch,
  type Standing,
} from "../../generated/live.js";
import { delay } from "../work.ts";
import { type RoomAddress, readAddress, writeAddress } from "./address.ts";
import { listen, lookAt, type Subscriber } from "./listener.ts";
import {
  type Fault,
  isWorthRetrying,
  type News,
  post,
  type Question,
  retryDelay,
} from "./requests.ts";
import { Table } from "./table.ts";

const UNREACHABLE = "unreachable";

/** All that a page needs to show the game again with no connection. */
export interface RoomState extends Letter {
  waiting?: SeatRequest[];
}

export class Room extends Table implements Subscriber {
  sgf = "";
  standing!: Standing;
  /** The address of the rematch, once both have agreed on one. */
  next: string | undefined;
  readonly #address: RoomAddress;
  #log!: Letter;
  #match!: ServerMatch;
  #here: ByColor<boolean> | undefined;
  /** The server's clock minus this device's, as of the latest answer. */
  #clockOffset = 0;
  #following: AbortSignal | undefined;
  #stopListening: (() => void) | undefined;
  #isSending = false;
  #isAfar = false;

  constructor(
    address: string,
    readonly seat: Color | undefined,
    { waiting = [], ...log }: RoomState,
  ) {
    super();
    this.#address = readAddress(address);
    this.#replay(log, waiting);
    this.#read();
  }

  /** Asks the server once. Rejects with the code of what went wrong. */
  static async enter(address: string): Promise<Room> {
    const { server, room, secret } = readAddress(address);
    const { now, rooms } = await post(server, "listen", { wait: false, rooms: [{ room, secret }] });
    const [answer] = rooms as [News | Fault];
    if ("error" in answer) {
      throw failure(answer.error.code, answer.error.message);
    }
    if (secret && !answer.seat) {
      throw failure("no-seat", "the address does not fit a seat in the game");
    }
    const entered = new Room(address, answer.seat, { setup: answer.setup ?? {}, events: [] });
    entered.hear({ ...answer, setup: undefined }, now);
    return entered;
  }

  get address(): string {
    return writeAddress(this.#address);
  }

  get state(): RoomState {
    return { ...this.#log, waiting: this.waiting };
  }

  get isOver(): boolean {
    return this.#match.isOver();
  }

  override get confirmedSgf(): string {
    return this.#match.confirmedSgf();
  }

  override get now(): number {
    return Date.now() + this.#clockOffset;
  }

  override get clocks(): Clocks | undefined {
    return this.isClosed && !this.isOver ? undefined : this.#match.clocks(this.now);
  }

  override isHere(color: Color): boolean | undefined {
    return this.#here?.[color];
  }

  get server(): string {
    return this.#address.server;
  }

  get question(): Question {
    const { room } = this.#address;
    const secret = this.#isAfar ? undefined : this.#address.secret;
    const last = this.#log.events.at(-1);
    return { room, secret, after: last?.number ?? 0, stamp: last?.at, here: this.#here };
  }

  get isUrgent(): boolean {
    return this.seat !== undefined && this.clocks?.running !== undefined;
  }

  override follow(signal: AbortSignal): void {
    if (!signal.aborted) {
      this.#following = signal;
      this.#stopListening = listen(this);
      signal.addEventListener("abort", this.#stopListening);
      if (!this.#isAfar) {
        this.act({ kind: "sit" });
      }
      void this.#send();
    }
  }

  /** It hears all and sends what waits, but its player does not show as being there. */
  followFromAfar(signal: AbortSignal): void {
    this.#isAfar = true;
    this.follow(signal);
  }

  act(act: Act): boolean {
    const fits = this.#match.act(act, randomNumber(), this.now);
    if (fits) {
      this.hasLostMove = false;
      this.#read();
      void this.#send();
    }
    return fits;
  }

  hear(answer: News | Fault, now: number): void {
    if ("error" in answer) {
      this.#stop(answer.error.code);
      return;
    }
    const { setup, events, here, next } = answer;
    const isSame =
      !setup && events.length === 0 && JSON.stringify(here) === JSON.stringify(this.#here);
    this.wasThere = this.#here !== undefined;
    // A wall of boards hears of them all whenever one has news.
    if (isSame && !this.trouble) {
      this.#clockOffset = now - Date.now();
      return;
    }
    this.#here = here;
    this.next = next && writeAddress({ ...this.#address, room: next });
    this.#take(events, now, setup);
  }

  lose(): void {
    this.#here = undefined;
    if (!this.trouble) {
      this.trouble = UNREACHABLE;
      this.announce();
    }
  }

  /** With a set-up, the events are the whole log, as after the server has gone back to a backup. */
  #take(events: MatchEvent[], now: number, setup?: Letter["setup"]): void {
    this.#clockOffset = now - Date.now();
    this.knowsTime = true;
    try {
      if (setup) {
        this.#replay({ setup, events }, this.waiting);
      } else if (events.some(({ number }) => number > this.#log.events.length)) {
        this.#match.hear(events);
        this.#log.events = this.#match.events();
        this.hasLostMove = false;
      }
    } catch {
      this.#stop("bad-log");
      return;
    }
    this.trouble = undefined;
    this.#read();
  }

  #replay(log: Letter, waiting: SeatRequest[]): void {
    const match = new ServerMatch(log, this.seat);
    for (const request of waiting) {
      match.queue(request);
    }
    this.#match?.free();
    this.#match = match;
    this.#log = log;
  }

  #stop(trouble: string): void {
    this.trouble = trouble;
    this.#here = undefined;
    this.#stopListening?.();
    this.announce();
  }

  #read(): void {
    this.sgf = this.#match.sgf();
    this.standing = this.#match.standing();
    const moves = this.waiting.filter(({ act }) => act.kind === "move");
    this.waiting = this.#match.waiting();
    const isKept = (move: SeatRequest): boolean =>
      [...this.waiting, ...this.#log.events].some(({ id }) => id === move.id);
    this.hasLostMove ||= !moves.every(isKept);
    this.announce();
  }

  /** One at a time and in order, until each is confirmed or refused. */
  async #send(): Promise<void> {
    if (this.#isSending) {
      return;
    }
    this.#isSending = true;
    for (let failures = 0; this.waiting[0] && !(failures > 0 && this.#following?.aborted); ) {
      failures = (await this.#sendOne(this.waiting[0])) ? 0 : failures + 1;
      await delay(retryDelay(failures));
    }
    this.#isSending = false;
  }

  /** Returns whether that has settled it. */
  async #sendOne(request: SeatRequest): Promise<boolean> {
    const { server, room, secret } = this.#address;
    try {
      const { events, now } = await post(server, "act", { room, secret, ...request });
      this.#take(events, now);
    } catch (thrown) {
      if (isWorthRetrying((thrown as { code: string }).code)) {
        return false;
      }
      try {
        // What overtook it is heard first. As later news, it would wipe out the word of a lost move.
        await lookAt([this], false);
      } catch {
        return false;
      }
    }
    if (this.waiting[0]?.id === request.id) {
      this.#match.giveUp(request.id);
      this.#read();
    }
    return true;
  }
}
