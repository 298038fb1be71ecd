// Games that are played as fast as the server confirms them, through whatever happens to it.

import assert from "node:assert/strict";
import { nthMove } from "../../tools/serve/moves.js";
import { MOVES_IN_A_GAME, persistently, post, Table, until, verdict } from "./client.js";

const GAMES_AT_ONCE = 6;

export class Crowd {
  tables = [];
  confirmed = 0;
  /** Requests whose sender could not tell what had become of them. */
  unanswered = 0;
  #isStopping = false;
  #players;

  /** `pickAddress` is asked for each try. */
  constructor(pickAddress) {
    this.pickAddress = pickAddress;
    this.#players = Promise.all(Array.from({ length: GAMES_AT_ONCE }, () => this.#keepPlaying()));
  }

  async #keepPlaying() {
    while (!this.#isStopping) {
      const setup = { clock: { kind: "absolute", main: 3600 } };
      const links = await persistently(() => post(this.pickAddress(), "games", setup));
      const table = new Table(undefined, links);
      this.tables.push(table);
      while (!this.#isStopping && table.moves.length < MOVES_IN_A_GAME) {
        const request = table.nextMove();
        assert.equal(verdict(await persistently(() => this.#try(table, request))), "200 ok");
        this.confirmed += 1;
      }
    }
  }

  async #try(table, request) {
    this.unanswered += 1;
    const reply = await table.send(request, this.pickAddress());
    this.unanswered -= Number(reply.status === 200);
    return reply;
  }

  /** Waits until so many more moves are confirmed. */
  async play(moves) {
    const goal = this.confirmed + moves;
    await Promise.race([until(() => this.confirmed >= goal), this.#players]);
  }

  async stop() {
    this.#isStopping = true;
    await this.#players;
  }

  /** Every confirmed event is in its place, and every move that was sent is there once. */
  async assertAllKept(address) {
    let stored = 0;
    for (const table of this.tables) {
      const { events } = await table.look(address);
      assert.deepEqual(events.slice(0, table.events.length), table.events);
      const moves = events.filter(({ act }) => act.kind === "move");
      const sent = moves.map((_, index) => ({ id: index + 1, ...nthMove(index) }));
      assert.deepEqual(
        moves.map(({ id, by, act }) => ({ id, color: by, act })),
        sent,
      );
      stored += moves.length;
    }
    assert.equal(stored, this.confirmed);
  }
}
