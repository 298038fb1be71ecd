// A clock runs out while the server is up, and never because it was down.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { persistently, post, Table, until, verdict } from "./client.js";
import { STORES, server, smallDisk } from "./support.js";

/** With two seconds for lag, it runs out after seven. */
const CLOCK = { kind: "absolute", main: 5 };
const OUTAGE = 9000;

async function runningGame(address) {
  const table = await Table.open(address, { clock: CLOCK });
  await table.play(2);
  return table;
}

const kindsIn = (events) => events.map(({ act }) => act.kind);

async function assertPlaysOn(table, address, request = table.nextMove()) {
  assert.equal(verdict(await persistently(() => table.send(request, address))), "200 ok");
  const given = table.events.reduce((sum, { act }) => sum + (act.lost ?? 0), 0);
  assert.ok(given >= OUTAGE, `${given} ms were given back`);
  assert.equal(table.moves.length, 3);
}

describe("clocks", { concurrency: true }, () => {
  for (const store of STORES) {
    test(`${store.name}: time runs out, with or without a listener`, store.needs, async (t) => {
      const { address } = await server(t, (await store.open(t)).options);
      const [unheard, late] = [await runningGame(address), await runningGame(address)];
      const heard = await runningGame(address);
      const { events } = await heard.listen(heard.interest());
      assert.equal(events[0].by, undefined);
      // A machine that stalls in the test has time given back first.
      await until(async () => /RE\[W\+T/.test(await heard.sgf()));
      assert.ok((await heard.look()).events.at(-1).at >= heard.events[1].at + 7000);
      assert.match(await unheard.sgf(), /RE\[W\+T/);
      assert.equal((await late.send(late.nextMove())).status, 409);
    });

    test(`${store.name}: the server is killed`, store.needs, async (t) => {
      const { options } = await store.open(t);
      const first = await server(t, options);
      const [table, untouched] = [
        await runningGame(first.address),
        await runningGame(first.address),
      ];
      await first.kill();
      await sleep(OUTAGE);
      // The outage is remembered by a server that did not see it end.
      await (await server(t, options)).kill();
      const { address } = await server(t, options);
      await assertPlaysOn(table, address);
      assert.deepEqual(kindsIn((await untouched.look(address)).events).slice(2), ["restored"]);
    });

    test(`${store.name}: the machine sleeps, while someone listens`, store.needs, async (t) => {
      const tengen = await server(t, (await store.open(t)).options);
      const table = await runningGame(tengen.address);
      const news = table.listen(table.interest());
      await sleep(100);
      tengen.process.kill("SIGSTOP");
      await sleep(OUTAGE);
      tengen.process.kill("SIGCONT");
      assert.deepEqual(kindsIn((await news).events), ["restored"]);
      await assertPlaysOn(table);
    });

    test(`${store.name}: the disk is full`, store.needs, async (t) => {
      const disk = smallDisk(t);
      if (!disk) {
        return;
      }
      const { options, database } = await store.open(t, disk.folder);
      const { address } = await server(t, options);
      const isRefused = async () => (await post(address, "games", {})).status === 503;
      const table = await runningGame(address);
      disk.fill();
      await until(isRefused);
      for (const end = Date.now() + OUTAGE + 1000; Date.now() < end; await sleep(500)) {
        await isRefused();
      }
      disk.free();
      await database?.crash();
      await database?.start();
      await assertPlaysOn(table);
    });
  }

  const [, shared] = STORES;

  test("PostgreSQL is down, under two servers", shared.needs, async (t) => {
    const { options, database } = await shared.open(t);
    const [one, other] = [await server(t, options), await server(t, options)];
    const table = await runningGame(one.address);
    await table.look(other.address);
    await database.crash();
    const request = table.nextMove();
    assert.equal(verdict(await table.send(request)), "503 unavailable");
    await sleep(OUTAGE);
    assert.equal((await fetch(`${other.address}api/health`)).status, 503);
    await database.start();
    await assertPlaysOn(table, other.address, request);
    await until(async () => (await fetch(`${one.address}api/health`)).ok);
  });

  test(
    "one server cannot store moves, and the other lets no clock run out",
    shared.needs,
    async (t) => {
      const { options, query } = await shared.open(t);
      const [one, other] = [await server(t, options), await server(t, options)];
      const table = await runningGame(one.address);
      // As on a full disk, where a row can still be changed in place.
      await query("ALTER TABLE events ADD CONSTRAINT no_moves CHECK (event !~ 'move') NOT VALID");
      const request = table.nextMove();
      for (const end = Date.now() + OUTAGE; Date.now() < end; await sleep(1000)) {
        assert.equal((await table.send(request)).status, 503);
        assert.ok(!kindsIn((await table.look(other.address)).events).includes("time-up"));
      }
      await query("ALTER TABLE events DROP CONSTRAINT no_moves");
      await assertPlaysOn(table, other.address, request);
    },
  );
});
