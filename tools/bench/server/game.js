// @ts-check
// A game's players and watchers, as pages would behave.

import { nthMove } from "../../serve/moves.js";
import { Connection } from "./connection.js";

/** @typedef {"black" | "white"} Color */
/** @typedef {Record<Color, string>} Secrets */
/** @typedef {{ number: number, at: number, by?: Color, act: { kind: string } }} MatchEvent */

export const LONGEST_GAME = 340;

/**
 * Listens on a connection of its own, until that is closed. Resolves once it has the log.
 * @param {number} port
 * @param {{ room: string, secret?: string }} place
 * @param {(event: MatchEvent) => void} hear
 * @returns {Promise<Connection>}
 */
export async function follow(port, place, hear) {
  const connection = new Connection(port);
  /** @type {Record<string, unknown>} */
  const interest = { ...place };
  async function listen() {
    const { rooms } = await connection.ask(
      "listen",
      { wait: true, rooms: [interest] },
      anySender(),
    );
    const { events, here } = rooms[0];
    interest.here = here;
    interest.after ??= 0;
    for (const event of events) {
      [interest.after, interest.stamp] = [event.number, event.at];
      hear(event);
    }
  }
  async function keepListening() {
    while (true) {
      await listen();
    }
  }
  await listen();
  keepListening();
  return connection;
}

let requests = 0;
/** Requests come from many addresses, as they would in use, and the usual limits are in force. */
export const anySender = () => `192.0.2.${requests++ % 250}`;

export class Game {
  moves = 0;
  #seen = 0;
  /** @type {(() => void) | undefined} */
  #onArrival;
  /** @type {Connection[]} */
  #ears = [];

  /**
   * @param {string} room
   * @param {Secrets} secrets
   * @param {Record<Color, import("./connection.js").Pool>} servers the one that each seat uses
   */
  constructor(room, secrets, servers) {
    this.room = room;
    this.secrets = secrets;
    this.servers = servers;
  }

  async sitDown() {
    /** @type {Color[]} */
    const colors = ["black", "white"];
    for (const color of colors) {
      const place = { room: this.room, secret: this.secrets[color] };
      this.#ears.push(
        await follow(this.servers[color].port, place, (event) => this.#hear(color, event)),
      );
    }
  }

  /**
   * @param {Color} hearer
   * @param {MatchEvent} event
   */
  #hear(hearer, { number, by, act }) {
    if (act.kind === "move" && by !== hearer) {
      this.moves += 1;
      this.#seen = Math.max(this.#seen, number);
      this.#onArrival?.();
    }
  }

  /** @returns {Promise<number>} the moment at which the opponent had the move */
  async move() {
    const { color, act: stone } = nthMove(this.moves);
    const act = { ...stone, thought: 1 };
    const { room, moves } = this;
    const request = { room, secret: this.secrets[color], id: moves + 1, seen: this.#seen, act };
    /** @type {Promise<number>} */
    const arrival = new Promise((resolve) => {
      this.#onArrival = () => resolve(performance.now());
    });
    await this.servers[color].ask("act", request, anySender());
    return arrival;
  }

  leave() {
    for (const ear of this.#ears) {
      ear.close();
    }
  }
}
