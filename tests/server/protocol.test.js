// Version 1 of the protocol, on each kind of store.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { isStillOpen, post, Table, until, verdict } from "./client.js";
import { STORES, server } from "./support.js";

const NOBODY = { black: false, white: false };
const PASS = { kind: "move" };

const CASES = {
  async "a game has four addresses, and its record has the terms"(address) {
    const table = await Table.open(address, { size: 9, komi: 5.5, black: "李明", white: "Zoë" });
    const { black, white, watch, sgf } = table.links;
    assert.match(watch.replace(address, ""), /^#live\/[0-9a-z]{20}$/);
    assert.match(black.replace(watch, ""), /^\/[0-9a-z]{26}$/);
    assert.notEqual(black, white);
    await table.act("black", { kind: "move", point: 2 * 32 + 3 });
    const record = await (await fetch(sgf)).text();
    for (const part of ["SZ[9]", "KM[5.5]", "PB[李明]", "PW[Zoë]", "B[dc]"]) {
      assert.ok(record.includes(part), `${part} in ${record}`);
    }
  },

  async "a request that is sent many times at once counts once"(address) {
    const table = await Table.open(address);
    const request = table.nextMove();
    const replies = await Promise.all(Array.from({ length: 20 }, () => table.send(request)));
    assert.deepEqual(new Set(replies.map(verdict)), new Set(["200 ok"]));
    await table.play(1);
    assert.equal((await table.send(request)).events.length, 2);
    assert.equal((await table.look()).events.length, 2);
  },

  async "each refusal has its status and code"(address) {
    const table = await Table.open(address);
    const stranger = await Table.open(address);
    const tryWith = async (change) => verdict(await table.send({ ...table.nextMove(), ...change }));
    assert.equal(await tryWith({ secret: table.secrets.white }), "409 not-your-turn");
    assert.equal(await tryWith({ secret: stranger.secrets.black }), "403 no-seat");
    assert.equal(await tryWith({ room: "a".repeat(20) }), "404 no-room");
    assert.equal(await tryWith({ room: "../x" }), "404 no-room");
    assert.equal(await tryWith({ seen: 7 }), "409 stale");
    assert.equal(await tryWith({ act: { kind: "time-up" } }), "409 not-now");
    assert.equal(await tryWith({ act: { kind: "dance" } }), "400 bad-request");
    assert.equal(verdict(await post(address, "games", { size: 99 })), "400 bad-size");
    assert.equal(verdict(await post(address, "games", "[]")), "400 bad-request");
    assert.equal(verdict(await post(address, "games", "")), "200 ok");
    assert.equal(verdict(await post(address, "nothing", {})), "404 no-address");
    assert.equal(verdict(await post(address, "health", {})), "405 wrong-method");
    assert.deepEqual((await table.look()).events, []);
  },

  async "a listen waits for news from any of its rooms"(address) {
    const [quiet, lively] = [await Table.open(address), await Table.open(address)];
    await quiet.play(1);
    const rooms = [quiet.interest(), lively.interest()];
    assert.deepEqual((await post(address, "listen", { wait: false, rooms })).rooms[1].events, []);
    const heard = post(address, "listen", { wait: true, rooms });
    assert.ok(await isStillOpen(heard));
    await lively.play(1);
    const [first, second] = (await heard).rooms;
    assert.deepEqual(first, { room: quiet.room, events: [], here: { black: true, white: false } });
    assert.deepEqual(second.events, lively.events);
  },

  async "a listen answers for each room asked, in order"(address) {
    const table = await Table.open(address);
    const { black, white } = table.secrets;
    const rooms = [white, black, "wrong", undefined].map((secret) => table.interest({ secret }));
    const heard = await post(address, "listen", { wait: true, rooms: [...rooms, { room: "?" }] });
    const outcomes = heard.rooms.map(({ seat, error }) => seat ?? error?.code);
    assert.deepEqual(outcomes, ["white", "black", undefined, undefined, "no-room"]);
  },

  async "whoever has another log gets all of this one"(address) {
    const table = await Table.open(address, { size: 19 });
    await table.play(3);
    for (const change of [{ after: undefined }, { after: 4 }, { stamp: 1 }]) {
      const { setup, events } = await table.listen(table.interest(change));
      assert.deepEqual([setup.size, events], [[19, 19], table.events]);
    }
    const { setup, events } = await table.listen({ room: table.room, after: 0 });
    assert.deepEqual([setup, events], [undefined, table.events]);
  },

  async "a seat is here while it listens, and away soon after its tab closes"(address) {
    const table = await Table.open(address);
    const arrival = table.listen(table.interest({ here: NOBODY }));
    assert.ok(await isStillOpen(arrival));
    const tab = new AbortController();
    const seated = table.listen(table.interest({ secret: table.secrets.white }), tab);
    const { here } = await arrival;
    assert.deepEqual(here, { black: false, white: true });
    const departure = table.listen(table.interest({ here }));
    tab.abort();
    await assert.rejects(seated);
    assert.ok(await isStillOpen(departure));
    assert.deepEqual((await departure).here, NOBODY);
  },

  async "a rematch has the same secrets in the other seats"(address) {
    const table = await Table.open(address, { black: "Ann" });
    await table.act("black", { kind: "resign" });
    await table.act("black", { kind: "offer", proposal: "rematch" });
    assert.equal((await table.look()).next, undefined);
    await table.act("white", { kind: "answer", agrees: true });
    const { next } = await table.look();
    const { seat, setup } = await table.listen({ room: next, secret: table.secrets.black });
    assert.deepEqual([seat, setup.white], ["white", "Ann"]);
  },

  async "any origin may call, and nothing is cached"(address) {
    const preflight = await fetch(`${address}api/act`, { method: "OPTIONS" });
    assert.equal(preflight.status, 204);
    assert.equal(preflight.headers.get("access-control-allow-headers"), "*");
    await until(async () => (await fetch(`${address}api/health`)).ok);
    for (const path of ["health", "games/none.sgf", "act"]) {
      const { headers } = await fetch(`${address}api/${path}`);
      assert.equal(headers.get("access-control-allow-origin"), "*");
      assert.equal(headers.get("cache-control"), "no-store");
    }
  },
};

describe("the protocol", { concurrency: true }, () => {
  for (const store of STORES) {
    test(store.name, { ...store.needs, concurrency: true }, async (t) => {
      const { address } = await server(t, (await store.open(t)).options);
      const cases = Object.entries(CASES);
      await Promise.all(cases.map(([name, check]) => t.test(name, () => check(address))));
    });

    test(`${store.name}: the engine counts a game that one has left`, store.needs, async (t) => {
      const { options, query } = await store.open(t);
      const first = await server(t, options);
      const table = await Table.open(first.address, { size: 5, rules: "chinese", komi: 0.5 });
      await table.act("black", { kind: "move", point: 2 * 32 + 2 });
      await table.act("white", PASS);
      await table.act("black", PASS);
      await table.act("black", { kind: "accept", dead: [] });
      assert.equal(
        verdict(await table.send(table.request("black", { kind: "claim" }))),
        "409 too-soon",
      );
      await first.stop();
      // The acceptance is put back by ten minutes.
      const { at } = table.events[3];
      await query(`UPDATE events SET event = replace(event, '${at}', '${at - 600_000}')`);
      const { address } = await server(t, options);
      await table.act("black", { kind: "claim" }, address);
      assert.match(await table.sgf(address), /RE\[B\+24\.5\]/);
    });
  }
});
