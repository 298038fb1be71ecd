// What is stored, what is not, and for how long.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Postgres } from "../../tools/serve/postgres.js";
import { startTengen, temporaryFolder } from "../../tools/serve/process.js";
import { post, Table, until, verdict } from "./client.js";
import { STORES, server, someFileHolds, WITH_POSTGRES } from "./support.js";

const DAY = 24 * 60 * 60 * 1000;

describe("the store", { concurrency: 3 }, () => {
  for (const store of STORES) {
    test(
      `${store.name}: no secret is in a file, the log or a watcher's reply`,
      store.needs,
      async (t) => {
        const folder = temporaryFolder();
        const tengen = await server(t, (await store.open(t, folder)).options);
        const table = await Table.open(tengen.address);
        await table.play(2);
        await table.send({ ...table.nextMove(), id: table.secrets.black });
        await table.act("black", { kind: "resign" });
        await table.act("black", { kind: "offer", proposal: "rematch" });
        await table.act("white", { kind: "answer", agrees: true });
        const watched = await table.look();
        const seen =
          JSON.stringify([watched, await table.listen({ room: watched.next })]) +
          (await table.sgf());
        const hashes = Object.values(table.secrets).map((secret) =>
          createHash("sha256").update(secret).digest("hex"),
        );
        assert.equal(
          verdict(await table.send({ ...table.nextMove(), secret: hashes[0] })),
          "403 no-seat",
        );
        await tengen.stop();

        assert.ok(hashes.every((hash) => someFileHolds(folder, hash) && !seen.includes(hash)));
        for (const secret of Object.values(table.secrets)) {
          assert.ok(!someFileHolds(folder, secret) && !seen.includes(secret));
        }
        assert.match(tengen.log(), new RegExp(`Room ${table.room.slice(0, 4)}… is open`));
        assert.doesNotMatch(tengen.log(), /[0-9a-z]{20}/);
      },
    );

    test(`${store.name}: a game is deleted when its time is up`, store.needs, async (t) => {
      const { options, query } = await store.open(t);
      const first = await server(t, options);
      const [unused, played] = [await Table.open(first.address), await Table.open(first.address)];
      const old = await Table.open(first.address, { black: "Forgotten" });
      await played.play(1);
      await old.play(2);
      await first.stop();
      const daysLeft = async ({ room }) => {
        const end = await query(`SELECT keep_until FROM rooms WHERE id = '${room}'`);
        return Math.floor((Number(end) - played.events[0].at) / DAY);
      };
      assert.deepEqual([await daysLeft(unused), await daysLeft(played)], [14, 90]);

      await query(`UPDATE rooms SET keep_until = ${Date.now()} WHERE id = '${old.room}'`);
      const second = await server(t, options);
      assert.equal((await old.look(second.address)).error.code, "no-room");
      await until(() => second.log().includes("deleted for their age: 1"));
      await second.stop();
      assert.equal(await query("SELECT COUNT(*) FROM rooms"), "2");
      assert.equal(await query("SELECT COUNT(*) FROM events"), "1");
      assert.ok(!options.data || !someFileHolds(options.data, "Forgotten"));
    });

    test(`${store.name}: version 1 is read, and a later one is refused`, store.needs, async (t) => {
      const { options, query } = await store.open(t);
      const fixture = `../fixtures/server/version-1.${store.name.toLowerCase()}.sql`;
      await query(readFileSync(new URL(fixture, import.meta.url), "utf8"));
      const tengen = await server(t, options);
      const [room, secret] = ["version1version1room", "version1version1blacksecret"];
      const { rooms } = await post(tengen.address, "listen", { rooms: [{ room, secret }] });
      assert.equal(rooms[0].seat, "black");
      const record = await (await fetch(`${tengen.address}api/games/${room}.sgf`)).text();
      assert.match(record, /PB\[李明\].*B\[cc\].*W\[gg\]/s);
      assert.match(record, /RE\[B\+R/);
      await (await Table.open(tengen.address)).play(1);
      await tengen.stop();

      await query("INSERT INTO migrations VALUES (999)");
      await assert.rejects(startTengen(options), /version 999.*use a newer Tengen/);
    });

    test(`${store.name}: a damaged game spoils no other`, store.needs, async (t) => {
      const { options, query } = await store.open(t);
      const first = await server(t, options);
      const [damaged, sound] = [await Table.open(first.address), await Table.open(first.address)];
      await damaged.play(3);
      await sound.play(1);
      await first.stop();
      await query("DELETE FROM events WHERE number = 2");
      const { address, log } = await server(t, options);
      const { rooms } = await post(address, "listen", {
        rooms: [damaged.interest(), { room: sound.room }],
      });
      assert.deepEqual([rooms[0].error.code, rooms[1].events], ["damaged", sound.events]);
      await until(() => /cannot be read: event 2 is missing/.test(log()));
    });
  }

  test(
    "PostgreSQL over TLS needs a certificate that the system trusts",
    WITH_POSTGRES,
    async (t) => {
      const database = await Postgres.create();
      const [key, certificate] = ["server.key", "server.crt"].map((name) =>
        join(database.folder, name),
      );
      const request =
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
      const notAnAuthority = ["-addext", "basicConstraints=CA:FALSE"];
      const files = ["-keyout", key, "-out", certificate];
      execFileSync("openssl", [...request.split(" "), ...notAnAuthority, ...files], {
        stdio: "pipe",
      });
      chmodSync(key, 0o600);
      Postgres.give(key);
      database.settings.push("ssl=on");
      t.after(() => database.crash());
      await database.start();

      const args = ["--database", `${database.address.replace("@", ":hush@")}?sslmode=require`];
      const isExplained = ({ message }) => /certificate/.test(message) && !message.includes("hush");
      await assert.rejects(startTengen({ args }), isExplained);
      const { address } = await server(t, { args, env: { SSL_CERT_FILE: certificate } });
      await (await Table.open(address)).play(1);
      assert.notEqual(
        await database.query(
          "SELECT COUNT(*) FROM pg_stat_ssl WHERE ssl AND pid <> pg_backend_pid()",
        ),
        "0",
      );
    },
  );
});
