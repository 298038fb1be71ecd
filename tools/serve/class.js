// @ts-check
// A class's members as scripts that speak the protocol, for tests and benchmarks.

import { randomBytes, randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 60_000;
const RETRY_MILLISECONDS = 100;
const ROW = 32;

/** @typedef {Record<string, any>} Json */

export const FIRST_NAMES =
  `Ana Ben Chloe Dev Eli Fay Gus Hana Ivo Jia Kai Lena Mo Nia Omar Pia Quinn Rosa
  Sam Tara Uma Vic Wen Xavi Yara Zoë 李明 王芳 Maximiliane Jean-Luc`.split(/\s+/);

export const newSecret = () => randomBytes(13).toString("hex");

/** One device. Like a page, it sends a request again until the server has answered it. */
export class Member {
  /** @type {Json | undefined} */
  view;
  /** @type {Json} */
  #known = {};
  #life = new AbortController();

  /**
   * @param {string} address
   * @param {string} room
   * @param {string} secret
   */
  constructor(address, room, secret = newSecret()) {
    this.address = address;
    this.room = room;
    this.secret = secret;
  }

  /**
   * @param {string} route
   * @param {Json} body
   * @returns {Promise<Json>} the reply, with its status
   */
  async post(route, body = {}) {
    const text = JSON.stringify({ room: this.room, secret: this.secret, ...body });
    const { signal } = this.#life;
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(RETRY_MILLISECONDS)) {
      signal.throwIfAborted();
      const reply = await fetch(`${this.address}api/${route}`, {
        method: "POST",
        body: text,
        signal,
      })
        .then(async (response) => ({ status: response.status, ...(await response.json()) }))
        .catch(() => undefined);
      if (reply && reply.status < 500) {
        return reply;
      }
    }
    throw new Error(`The server did not answer ${route}.`);
  }

  /** @param {Json} order */
  order(order, id = randomInt(2 ** 32)) {
    return this.post("order", { id, order });
  }

  /** @param {Json} order which must be carried out */
  async do(order) {
    const { error } = await this.order(order);
    if (error) {
      throw new Error(`${order.kind}: ${error.message}`);
    }
  }

  /**
   * @param {Json} interest
   * @returns {Promise<Json>} that room's item
   */
  async listen(interest, wait = false) {
    const rooms = [{ secret: this.secret, ...interest }];
    return (await this.post("listen", { wait, rooms })).rooms[0];
  }

  /** @returns {Promise<Json>} the view as it is now, or the error */
  async look(more = {}) {
    const heard = await this.listen({ room: this.room, ...more });
    return heard.class ?? heard;
  }

  /** Stays here, and keeps `view` current, until `leave`. */
  async follow() {
    const hear = async () => {
      const heard = await this.listen({ room: this.room, ...this.#known }, true);
      this.#known = { tag: heard.tag };
      this.view = heard.class ?? (heard.error ? undefined : this.view);
      return !heard.error;
    };
    const keepHearing = async () => {
      while (await hear()) {}
    };
    await hear();
    keepHearing().catch(() => undefined);
    return this;
  }

  leave() {
    this.#life.abort();
  }

  /**
   * @param {string} room a game's
   * @param {Json} act
   */
  async act(room, act) {
    const { events = [] } = await this.listen({ room });
    return this.post("act", { room, id: randomInt(2 ** 32), seen: events.length, act });
  }

  /**
   * Plays the next free point of a wall of its own, and passes once that is built.
   * @param {Json} game as a view has it
   * @param {number} wall the column
   */
  async playMove({ room, setup }, wall) {
    const { events } = await this.listen({ room });
    const taken = new Set(events.map((/** @type {Json} */ { act }) => act.point));
    const points = Array.from({ length: setup.size }, (_, row) => row * ROW + wall);
    for (const point of [...points.filter((each) => !taken.has(each)), undefined]) {
      const { error } = await this.act(room, { kind: "move", point });
      if (!["occupied", "suicide", "ko"].includes(error?.code)) {
        return error?.code;
      }
    }
  }
}

/**
 * @param {string} address
 * @returns {Promise<Member>} its teacher, who is here
 */
export async function makeClass(address, name = "Tuesday club") {
  const { room, secret } = await new Member(address, "").post("classes", { name });
  return new Member(address, room, secret).follow();
}

/**
 * With the pass of the QR code, a new name is let in at once.
 * @param {Member} teacher
 * @param {string} name
 */
export async function joinClass({ address, room, view }, name, pass = view?.pass) {
  const pupil = new Member(address, room);
  await pupil.do({ kind: "knock", name, pass });
  return pupil.follow();
}
