// Two servers on one PostgreSQL are as one.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { nthMove } from "../../tools/serve/moves.js";
import { isStillOpen, persistently, post, Table, verdict } from "./client.js";
import { postgres, server, WITH_POSTGRES } from "./support.js";

/** They start at once, so both find an empty database. */
async function twoServers(context) {
  const database = await postgres(context);
  const start = () => server(context, { args: ["--database", database.address] });
  const [one, other] = await Promise.all([start(), start()]);
  return { database, one, other, table: await Table.open(one.address) };
}

describe("two servers", { ...WITH_POSTGRES, concurrency: true }, () => {
  test("each hears and continues what the other has stored", async (t) => {
    const { one, other, table } = await twoServers(t);
    for (let round = 0; round < 20; round++) {
      const [from, to] = round % 2 ? [one, other] : [other, one];
      const heard = table.listen(table.interest(), { address: to.address });
      await table.play(1, from.address);
      assert.ok((await table.sgf(to.address)).split(/;[BW]\[/).length > round + 1);
      assert.deepEqual((await heard).events.at(-1), table.events.at(-1));
    }
    await table.act("black", { kind: "resign" }, one.address);
    const offers = Object.entries({ black: one, white: other }).map(([color, { address }]) =>
      table.act(color, { kind: "offer", proposal: "rematch" }, address),
    );
    await Promise.all(offers);
    const [here, there] = [await table.look(one.address), await table.look(other.address)];
    assert.equal(here.next, there.next);
    assert.equal(
      (await table.listen({ room: here.next, secret: table.secrets.white })).seat,
      "black",
    );
  });

  test("of two moves for one turn, exactly one stands", async (t) => {
    const { one, other, table } = await twoServers(t);
    for (let round = 0; round < 30; round++) {
      const { color, act } = nthMove(round + 200);
      const requests = [table.nextMove(), table.request(color, act)];
      const replies = await Promise.all([
        table.send(requests[0], one.address),
        table.send(requests[1], other.address),
      ]);
      assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
    }
    assert.deepEqual(
      (await table.look(other.address)).events.slice(0, table.events.length),
      table.events,
    );
    assert.equal(table.moves.length, 30);
  });

  test("a seat on one is here on the other, until its server dies", async (t) => {
    const { one, other, table } = await twoServers(t);
    const elsewhere = (here) => table.listen(table.interest({ here }), { address: other.address });
    const seated = table.listen(table.interest({ secret: table.secrets.black }));
    const { here } = await elsewhere({ black: false, white: false });
    assert.deepEqual(here, { black: true, white: false });
    const departure = elsewhere(here);
    // Longer than one sighting lasts.
    await sleep(9000);
    assert.ok(await isStillOpen(departure));
    await Promise.all([assert.rejects(seated), one.kill()]);
    assert.equal((await departure).here.black, false);
  });

  test("a move is heard though its notification is lost", async (t) => {
    const { database, other, table } = await twoServers(t);
    const heard = table.listen(table.interest(), { address: other.address });
    assert.ok(await isStillOpen(heard));
    other.process.kill("SIGSTOP");
    await database.query(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
      WHERE query IN ('LISTEN tengen', 'SELECT 1')`);
    const request = table.nextMove();
    assert.equal(verdict(await persistently(() => table.send(request))), "200 ok");
    other.process.kill("SIGCONT");
    assert.deepEqual((await heard).events, table.events);
  });

  test("a log that has lost its end gets no gap", async (t) => {
    const { database, one, table } = await twoServers(t);
    await table.play(4);
    await database.query("DELETE FROM events WHERE number > 2");
    assert.equal(verdict(await post(one.address, "act", table.nextMove())), "409 stale");
    const { setup, events } = await table.listen(table.interest());
    assert.ok(setup);
    assert.deepEqual(events.slice(0, 2), table.events.slice(0, 2));
  });
});
