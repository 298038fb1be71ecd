// Browsers allow few connections to a host, so a page holds one for all its rooms on a server.

import { post, type Question, retryDelay } from "./requests.ts";

/** The server holds a request for 25 seconds at most. */
const LONGEST_WAIT_MILLISECONDS = 32_000;
/** A hidden page holds no connection, and asks this often. */
const HIDDEN_PAUSE_MILLISECONDS = 5000;
const MOST_ROOMS_AT_ONCE = 64;

export interface Subscriber {
  readonly server: string;
  readonly question: Question;
  /** Whether a late answer would cost its player time. */
  readonly isUrgent: boolean;
  /** The answer is a fault, or the news that its kind of room has. */
  hear(answer: object, now: number): void;
  lose(): void;
}

const listeners = new Map<string, Listener>();

class Listener {
  readonly rooms = new Set<Subscriber>();
  /** Aborting it starts the next round at once. */
  #round = new AbortController();
  /** Whether the connection is known to work. If not, the next request tries it without waiting. */
  #isSound = false;

  constructor(private readonly server: string) {
    void this.#run();
  }

  askAfresh = (): void => {
    this.#isSound = false;
    this.#round.abort();
  };

  async #run(): Promise<void> {
    const running = new AbortController();
    for (const name of ["online", "offline", "visibilitychange"]) {
      addEventListener(name, this.askAfresh, { signal: running.signal });
    }
    // Rooms that join together are asked for together.
    await undefined;
    for (let failures = 0; this.rooms.size > 0; ) {
      this.#round = new AbortController();
      const { signal } = this.#round;
      const rooms = [...this.rooms].slice(0, MOST_ROOMS_AT_ONCE);
      const mayWait = !document.hidden || rooms.some((room) => room.isUrgent);
      const wait = this.#isSound && mayWait;
      this.#isSound = await this.#ask(rooms, wait, signal);
      this.#isSound &&= !signal.aborted;
      failures = this.#isSound || signal.aborted ? 0 : failures + 1;
      if (this.#isSound && !mayWait) {
        await pause(HIDDEN_PAUSE_MILLISECONDS, signal);
      } else if (failures > 0 && !wait) {
        // A request that waits may just have been cut by a proxy, and proves nothing.
        for (const room of rooms) {
          room.lose();
        }
        await pause(retryDelay(failures), signal);
      }
    }
    running.abort();
    listeners.delete(this.server);
  }

  async #ask(rooms: Subscriber[], wait: boolean, signal: AbortSignal): Promise<boolean> {
    const connection = new AbortController();
    signal.addEventListener("abort", () => connection.abort());
    const body = { wait, rooms: rooms.map((room) => room.question) };
    const patience = wait ? LONGEST_WAIT_MILLISECONDS : undefined;
    const reply = await post(this.server, "listen", body, { connection, patience }).catch(
      () => undefined,
    );
    for (const [index, room] of rooms.entries()) {
      const answer = reply?.rooms?.[index];
      if (reply && answer && this.rooms.has(room)) {
        room.hear(answer, reply.now);
      }
    }
    return Array.isArray(reply?.rooms);
  }
}

function pause(milliseconds: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", resolve);
  });
}

/** Returns the function that stops it. */
export function listen(room: Subscriber): () => void {
  const listener = listeners.get(room.server) ?? new Listener(room.server);
  listeners.set(room.server, listener);
  listener.rooms.add(room);
  listener.askAfresh();
  return () => listener.rooms.delete(room) && listener.askAfresh();
}

/** Brings rooms up to date once. From afar, their players do not show as being there. */
export async function lookAt(rooms: Subscriber[], isFromAfar = true): Promise<void> {
  for (const server of new Set(rooms.map((room) => room.server))) {
    const left = rooms.filter((room) => room.server === server);
    while (left.length > 0) {
      const some = left.splice(0, MOST_ROOMS_AT_ONCE);
      const questions = some.map(({ question }) =>
        isFromAfar ? { ...question, secret: undefined } : question,
      );
      const reply = await post(server, "listen", { wait: false, rooms: questions });
      for (const [index, answer] of reply.rooms.entries()) {
        some[index]?.hear(answer, reply.now);
      }
    }
  }
}
