// Whatever happens to a server or its database, no confirmed move is lost or doubled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./client.js";
import { Crowd } from "./crowd.js";
import { postgres, STORES, seeded, server, smallDisk, WITH_POSTGRES } from "./support.js";

const KILLS = 100;

function crowdOf(context, pickAddress) {
  const crowd = new Crowd(pickAddress);
  context.after(() => crowd.stop());
  return crowd;
}

/** A fresh server has nothing in memory, so it shows what was stored. */
async function assertStored(context, crowd, running, options) {
  await crowd.stop();
  await Promise.all(running.map((tengen) => tengen.kill()));
  await crowd.assertAllKept((await server(context, options)).address);
  context.diagnostic(`${crowd.confirmed} moves confirmed, ${crowd.unanswered} tries failed`);
}

for (const store of STORES) {
  test(`${store.name}: a server is killed ${KILLS} times in mid-play`, store.needs, async (t) => {
    const random = seeded();
    const { options, database } = await store.open(t);
    // With PostgreSQL, a try that fails may be repeated on the other server.
    const servers = [await server(t, options), ...(database ? [await server(t, options)] : [])];
    const crowd = crowdOf(t, () => servers[random(servers.length)].address);
    for (let kills = 0; kills < KILLS; kills++) {
      await crowd.play(1 + random(10));
      const victim = random(servers.length);
      await servers[victim].kill();
      servers[victim] = await server(t, options);
    }
    assert.ok(crowd.unanswered >= KILLS);
    await assertStored(t, crowd, servers, options);
  });

  test(`${store.name}: the disk fills up in mid-play, three times`, store.needs, async (t) => {
    const disk = smallDisk(t);
    if (!disk) {
      return;
    }
    const { options, database } = await store.open(t, disk.folder);
    const tengen = await server(t, options);
    const crowd = crowdOf(t, () => tengen.address);
    for (let round = 0; round < 3; round++) {
      await crowd.play(50);
      const before = crowd.unanswered;
      disk.fill();
      await until(() => crowd.unanswered > before + 12);
      disk.free();
      // PostgreSQL may have given up.
      await database?.crash();
      await database?.start();
    }
    await crowd.play(50);
    assert.match(tengen.log(), /Cannot write to the database: .*(full|space)[\s\S]*Can write to/i);
    await assertStored(t, crowd, [tengen], options);
  });
}

test("PostgreSQL crashes ten times under two servers", WITH_POSTGRES, async (t) => {
  const random = seeded();
  const database = await postgres(t);
  // The server must not rely on the default.
  await database.query("ALTER ROLE tengen SET synchronous_commit = off");
  const options = { args: ["--database", database.address] };
  const servers = [await server(t, options), await server(t, options)];
  const crowd = crowdOf(t, () => servers[random(2)].address);
  for (let crashes = 0; crashes < 10; crashes++) {
    await crowd.play(20 + random(20));
    await database.crash();
    await sleep(random(200));
    await database.start();
  }
  await crowd.play(20);
  await assertStored(t, crowd, servers, options);
});
