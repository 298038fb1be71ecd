// What the server does for a class: keeping it, deleting it, sharing it between servers and guarding its door.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { json } from "node:stream/consumers";
import { describe, test } from "node:test";
import { Member } from "../../tools/serve/class.js";
import { isStillOpen, post, until, verdict } from "./client.js";
import { openClub, startGame } from "./club.js";
import {
  postgres,
  STORES,
  server,
  someFileHolds,
  sqlite,
  WITH_POSTGRES,
  WITH_SQLITE,
} from "./support.js";

const DAY = 24 * 60 * 60 * 1000;
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/server/${name}.sql`, import.meta.url), "utf8");

describe("a class", { concurrency: 3 }, () => {
  for (const store of STORES) {
    test(
      `${store.name}: a removed pupil leaves no trace, and nor does a deleted class`,
      store.needs,
      async (t) => {
        const { options, query } = await store.open(t);
        const first = await server(t, options);
        const { teacher, pupils } = await openClub(t, first.address, ["Forgotten", "Kept"]);
        const [gone, kept] = pupils.map(({ view }) => view.id);
        await teacher.do({ kind: "give", id: "set", title: "", sgf: "", keys: ["1"] });
        await pupils[0].do({
          kind: "work",
          set: "set",
          work: { attempts: { 1: { outcome: "skipped", wrong: { count: 424242.5 } } } },
        });
        const [theirs] = [
          await startGame(teacher, gone, "teacher"),
          await startGame(teacher, kept, "teacher"),
        ];
        await pupils[0].playMove(theirs, 3);
        await teacher.do({ kind: "remove", pupil: gone });
        assert.equal((await teacher.listen({ room: theirs.room })).error.code, "no-room");
        const view = await teacher.look();
        await first.stop();
        assert.doesNotMatch(
          await query("SELECT event FROM events UNION SELECT setup FROM rooms"),
          /Forgotten|424242|"move"/,
        );
        assert.ok(!options.data || !someFileHolds(options.data, "Forgotten"));
        assert.ok(!options.data || someFileHolds(options.data, "Kept"));
        assert.doesNotMatch(first.log(), /Forgotten|Kept|Tuesday/);

        await server(t, { ...options, port: first.port });
        assert.deepEqual((await teacher.look()).games, view.games);
        await teacher.do({ kind: "show", tab: 1 });
        assert.equal(verdict(await teacher.post("delete")), "200 ok");
        assert.equal((await pupils[1].look()).error.code, "no-room");
        assert.equal(
          await query("SELECT (SELECT COUNT(*) FROM rooms) + (SELECT COUNT(*) FROM events)"),
          "0",
        );
      },
    );

    test(`${store.name}: an idle class is deleted with its games`, store.needs, async (t) => {
      const { options, query } = await store.open(t);
      const first = await server(t, options);
      const [idle, busy] = [
        await openClub(t, first.address, ["Ana"]),
        await openClub(t, first.address, []),
      ];
      await idle.pupils[0].playMove(
        await startGame(idle.teacher, idle.pupils[0].view.id, "teacher"),
        3,
      );
      await first.stop();
      const end = await query(`SELECT keep_until FROM rooms WHERE id = '${idle.teacher.room}'`);
      assert.ok([179, 180].includes(Math.floor((Number(end) - Date.now()) / DAY)));
      await query(`UPDATE rooms SET keep_until = 1 WHERE id = '${idle.teacher.room}'`);
      const second = await server(t, options);
      await until(() => second.log().includes("deleted for their age: 1"));
      assert.equal(await query("SELECT id FROM rooms"), busy.teacher.room);
      assert.equal(await query("SELECT COUNT(*) FROM events"), "0");
    });

    test(`${store.name}: version 2 is read`, store.needs, async (t) => {
      const { options, query } = await store.open(t);
      await query(fixture(`version-1.${store.name.toLowerCase()}`) + fixture("version-2"));
      const { address } = await server(t, options);
      const teacher = new Member(address, "version2version2club", "version2version2teachersecret");
      const { term } = await teacher.post("read");
      const weeks = term.pupils.map(({ name, weeks }) => [name, ...Object.values(weeks)]);
      assert.deepEqual(weeks, [
        ["Ana", { came: true, solved: 1, games: 2, wins: 2, step: 12 }],
        ["李明", { came: true, solved: 0, games: 2, wins: 0, step: 8 }],
      ]);
      assert.equal(
        (await teacher.listen({ room: term.games[0].room })).events.at(-1).act.kind,
        "called",
      );
      assert.equal(
        (await teacher.listen({ room: "version2version2bord" })).board.sight.pointer,
        66,
      );
    });
  }

  test("a long log is replaced by the whole state", WITH_SQLITE, async (t) => {
    const first = await server(t);
    const { teacher, pupils } = await openClub(t, first.address, ["Ana"]);
    for (let batch = 0; batch < 21; batch++) {
      await Promise.all(
        Array.from({ length: 50 }, () => pupils[0].do({ kind: "hand", isUp: true })),
      );
    }
    await first.kill();
    assert.ok(Number(sqlite(first.data, "SELECT COUNT(*) FROM events")) < 100);
    await server(t, { port: first.port, data: first.data });
    assert.equal((await teacher.look()).pupils[0].wantsHelp, true);
  });

  test(
    "the computer's move and a result that a crash has cut off are made up for",
    WITH_SQLITE,
    async (t) => {
      const first = await server(t);
      const {
        teacher,
        pupils: [ana, ben],
      } = await openClub(t, first.address, ["Ana", "Ben"]);
      const [practice, lost] = [
        await startGame(teacher, ana.view.id, "computer"),
        await startGame(teacher, ben.view.id, "teacher"),
      ];
      await ben.act(lost.room, { kind: "resign" });
      await ana.playMove(practice, 3);
      await first.kill();
      sqlite(
        first.data,
        `DELETE FROM events WHERE event LIKE '%"kind":"ended"%' OR event LIKE '%"by":"white"%"move"%'`,
      );
      await server(t, { port: first.port, data: first.data });
      await until(
        async () =>
          (await ana.listen({ room: practice.room })).events.filter(
            ({ act }) => act.kind === "move",
          ).length === 2,
      );
      assert.equal((await ben.look()).game.result, null);
      await ben.listen({ room: lost.room });
      assert.equal((await ben.look()).game.result, "W+R");
      assert.equal(
        verdict(await ben.act(lost.room, { kind: "offer", proposal: "rematch" })),
        "409 not-now",
      );
    },
  );

  test("a pupil is woken only by what concerns them", async (t) => {
    const {
      teacher,
      pupils: [ana, ben],
    } = await openClub(t, (await server(t)).address, ["Ana", "Ben"]);
    const { tag } = await ana.listen({ room: ana.room });
    const waiting = ana.listen({ room: ana.room, tag }, true);
    await ben.do({ kind: "hand", isUp: true });
    assert.ok(await isStillOpen(waiting));
    await teacher.do({ kind: "pause", isOn: true });
    assert.equal((await waiting).class.isPaused, true);
  });

  test("wrong codes run out, and neither right codes nor the QR code spend them", async (t) => {
    const { address } = await server(t, { args: ["--wrong-codes-per-hour", "3"] });
    const { teacher } = await openClub(t, address, ["Ana"]);
    const { code, pass } = teacher.view;
    for (let pupil = 0; pupil < 10; pupil++) {
      assert.deepEqual(await post(address, "door", { code }), {
        status: 200,
        room: teacher.room,
        names: [],
      });
    }
    const guesses = await Promise.all(
      Array.from({ length: 6 }, () => post(address, "door", { code: "AAA111" })),
    );
    assert.deepEqual(guesses.map(verdict).sort(), [
      ...Array(3).fill("409 door-shut"),
      ...Array(3).fill("429 too-many-codes"),
    ]);
    assert.equal(verdict(await post(address, "door", { code })), "429 too-many-codes");
    assert.deepEqual((await post(address, "door", { room: teacher.room, pass })).names, ["Ana"]);
  });

  test("a set past the limit and a short secret are refused by name", async (t) => {
    const { address } = await server(t);
    const { teacher } = await openClub(t, address, []);
    const give = (id, bytes) =>
      teacher.order({ kind: "give", id, title: "", sgf: "x".repeat(bytes), keys: [] });
    const verdicts = [];
    for (let set = 0; set < 9; set++) {
      verdicts.push(verdict(await give(`${set}`, 500_000)));
    }
    assert.deepEqual(verdicts, [...Array(8).fill("200 ok"), "409 class-full"]);
    assert.equal(
      verdict(await new Member(address, teacher.room, "short").order({ kind: "knock", name: "A" })),
      "400 bad-request",
    );
  });

  test("only the server's own page is told of its networks", async (t) => {
    const { address } = await server(t);
    const reach = async (headers) =>
      (
        await json(
          await new Promise((resolve) => get(`${address}api/network`, { headers }, resolve)),
        )
      ).reach;
    assert.equal(await reach({}), "this-computer");
    for (const headers of [
      { origin: "https://example.org" },
      { host: "example.org" },
      { "x-forwarded-for": "192.0.2.1" },
    ]) {
      assert.equal(await reach(headers), "elsewhere");
    }
  });

  test("two servers hold one class", WITH_POSTGRES, async (t) => {
    const database = await postgres(t);
    const start = () => server(t, { args: ["--database", database.address] });
    const [one, other] = await Promise.all([start(), start()]);
    const { teacher, pupils } = await openClub(t, one.address, ["Ana"]);
    const { room, view } = teacher;
    await until(async () => (await post(other.address, "door", { code: view.code })).room);
    const members = Array.from(
      { length: 20 },
      (_, index) => new Member([one, other][index % 2].address, room),
    );
    t.after(() => members.map((member) => member.leave()));
    await Promise.all(
      members.map((member, index) =>
        member.do({ kind: "knock", name: `P${index}`, pass: view.pass }),
      ),
    );
    const far = await members[1].follow();
    await until(
      () => teacher.view.pupils.length === 21 && teacher.view.proposal[0]?.white !== "computer",
    );

    const game = await startGame(teacher, far.view.id, pupils[0].view.id);
    assert.equal(await far.playMove(game, 3), undefined);
    // The whole state replaces the log on one server, while the other holds an earlier copy.
    await teacher.do({ kind: "rename", pupil: far.view.id, name: "Far" });
    await until(() => far.view.ownName === "Far");
    await far.act(game.room, { kind: "resign" });
    await until(() => teacher.view.games[0].result === "W+R");
    await teacher.post("delete");
    await until(() => far.view === undefined);
  });
});
