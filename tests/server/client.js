// The protocol, as a page speaks it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { nthMove } from "../../tools/serve/moves.js";

const PATIENCE = 60_000;

/** Gives the status and the JSON of the reply. */
export async function post(address, path, body, options = {}) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const response = await fetch(`${address}api/${path}`, { method: "POST", body: text, ...options });
  return { status: response.status, ...(await response.json()) };
}

/** What a test compares of a refusal. */
export const verdict = ({ status, error }) => `${status} ${error?.code ?? "ok"}`;

/** Waits for a result that is not falsy. */
export async function until(find) {
  const end = Date.now() + PATIENCE;
  while (Date.now() < end) {
    const found = await find();
    if (found) {
      return found;
    }
    await sleep(20);
  }
  assert.fail(`it did not come about: ${find}`);
}

/** Sends a request again after a broken connection or a 5xx, as a page does. */
export const persistently = (send) =>
  until(async () => {
    const reply = await send().catch(() => undefined);
    return reply?.status < 500 && reply;
  });

export const MOVES_IN_A_GAME = 300;

/** Both seats of one game. */
export class Table {
  /** All that the server has confirmed. */
  events = [];
  #requests = 0;

  constructor(address, links) {
    this.address = address;
    this.links = links;
    this.room = links.watch.split("/").at(-1);
    this.secrets = { black: links.black.split("/").at(-1), white: links.white.split("/").at(-1) };
  }

  static async open(address, setup = {}) {
    const reply = await post(address, "games", setup);
    assert.equal(reply.status, 200, reply.error?.message);
    return new Table(address, reply);
  }

  get moves() {
    return this.events.filter(({ act }) => act.kind === "move");
  }

  request(color, act) {
    this.#requests += 1;
    const { room, secrets, events } = this;
    return { room, secret: secrets[color], id: this.#requests, seen: events.length, act };
  }

  nextMove() {
    const { color, act } = nthMove(this.moves.length);
    return this.request(color, act);
  }

  async send(request, address = this.address) {
    const reply = await post(address, "act", request);
    for (const event of reply.events ?? []) {
      this.events[event.number - 1] ??= event;
      assert.deepEqual(event, this.events[event.number - 1]);
    }
    return reply;
  }

  /** It must succeed. */
  async act(color, act, address) {
    assert.equal(verdict(await this.send(this.request(color, act), address)), "200 ok");
  }

  async play(count, address) {
    for (let played = 0; played < count; played++) {
      assert.equal(verdict(await this.send(this.nextMove(), address)), "200 ok");
    }
  }

  /** What a page that has all of `events` asks with. */
  interest(more = {}) {
    return { room: this.room, after: this.events.length, stamp: this.events.at(-1)?.at, ...more };
  }

  async listen(interest, { address = this.address, wait = true, signal } = {}) {
    const reply = await post(address, "listen", { wait, rooms: [interest] }, { signal });
    assert.equal(verdict(reply), "200 ok");
    return reply.rooms[0];
  }

  /** The room as a new watcher gets it. */
  look(address) {
    return this.listen({ room: this.room }, { address });
  }

  async sgf(address = this.address) {
    return (await fetch(`${address}api/games/${this.room}.sgf`)).text();
  }
}

/** Whether the promise has no result yet after a while. */
export const isStillOpen = (promise) => Promise.race([promise.then(() => false), sleep(400, true)]);
