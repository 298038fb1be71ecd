// Each limit takes what it promises, and refuses the rest by name.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { LOOPBACK } from "../../tools/serve/network.js";
import { isStillOpen, post, Table, until, verdict } from "./client.js";
import { server } from "./support.js";

const from = (address) => ({ headers: { "x-forwarded-for": address } });

async function opened(context, { port }) {
  const socket = connect(port, LOOPBACK);
  context.after(() => socket.destroy());
  await once(socket, "connect");
  return socket;
}

describe("limits", { concurrency: true }, () => {
  test("bodies and heads", async (t) => {
    const { address } = await server(t);
    assert.equal(verdict(await post(address, "games", "{}".padEnd(32_768))), "200 ok");
    assert.equal(verdict(await post(address, "games", "{}".padEnd(32_769))), "413 too-large");
    const chunked = { body: new Blob(["{}".padEnd(40_000)]).stream(), duplex: "half" };
    assert.equal(verdict(await post(address, "games", "", chunked)), "413 too-large");
    assert.equal((await fetch(address, { headers: { cookie: "x".repeat(70_000) } })).status, 431);
  });

  test("a body that never comes", async (t) => {
    const socket = await opened(t, await server(t));
    socket.write("POST /api/games HTTP/1.1\r\nhost: a\r\ncontent-length: 9\r\n\r\n{");
    assert.match(await text(socket), /^HTTP\/1.1 503.*too-slow/s);
  });

  test("a connection that says nothing, and a listen with no news", async (t) => {
    const tengen = await server(t);
    const socket = await opened(t, tengen);
    const table = await Table.open(tengen.address);
    const [heard] = await Promise.all([table.listen(table.interest()), text(socket)]);
    assert.deepEqual(heard.events, []);
  });

  test("names, phrases, and rooms in a listen", async (t) => {
    const { address } = await server(t);
    const table = await Table.open(address, { black: "名".repeat(40) });
    assert.equal(verdict(await post(address, "games", { black: "名".repeat(41) })), "400 bad-name");

    const hello = { kind: "say", phrase: "hello" };
    for (let said = 0; said < 30; said++) {
      await table.act("black", hello);
    }
    assert.equal(verdict(await table.send(table.request("black", hello))), "409 too-many-phrases");

    const interest = table.interest({
      secret: table.secrets.black,
      here: { black: true, white: true },
    });
    const listenTo = (count) => post(address, "listen", { rooms: Array(count).fill(interest) });
    assert.equal((await listenTo(64)).rooms.length, 64);
    assert.equal(verdict(await listenTo(65)), "400 too-many-rooms");
  });

  test("events in a game, which can still be ended", async (t) => {
    const table = await Table.open((await server(t)).address, { size: 5 });
    await table.act("black", { kind: "move", point: 0 });
    await table.act("white", { kind: "move" });
    await table.act("black", { kind: "move" });
    const mark = (dead) => table.send(table.request("white", { kind: "mark", stone: 0, dead }));
    for (let dead = true; table.events.length < 3000; dead = !dead) {
      assert.equal(verdict(await mark(dead)), "200 ok");
    }
    assert.equal(verdict(await mark(false)), "409 too-many-events");
    await table.act("white", { kind: "resign" });
  });

  test("new games from one address", async (t) => {
    const { address } = await server(t, { args: ["--games-per-hour", "2"] });
    const create = async (sender) => verdict(await post(address, "games", {}, from(sender)));
    assert.deepEqual([await create("192.0.2.1"), await create("192.0.2.1")], ["200 ok", "200 ok"]);
    assert.equal(await create("192.0.2.1"), "429 too-many-games");
    assert.equal(await create("192.0.2.9, 192.0.2.1"), "429 too-many-games");
    assert.equal(await create("192.0.2.2"), "200 ok");
    await create("2001:db8::1");
    await create("2001:db8::2");
    assert.equal(await create("2001:db8::3"), "429 too-many-games");
  });

  test("requests from one address, where each room of a listen is one", async (t) => {
    const { address } = await server(t, { args: ["--requests-per-minute", "60"] });
    const listenTo = async (count, sender) => {
      const rooms = Array(count).fill({ room: "none" });
      return verdict(await post(address, "listen", { rooms }, from(sender)));
    };
    assert.equal(await listenTo(60, "192.0.2.1"), "200 ok");
    assert.equal(await listenTo(40, "192.0.2.1"), "429 too-many-requests");
    assert.equal(await listenTo(40, "192.0.2.2"), "200 ok");
    await until(async () => (await listenTo(1, "192.0.2.1")) === "200 ok");
  });

  test("stored games, also after a restart", async (t) => {
    const args = ["--max-games", "3"];
    const first = await server(t, { args });
    const table = await Table.open(first.address);
    const replies = await Promise.all([1, 2, 3, 4].map(() => post(first.address, "games", {})));
    assert.deepEqual(replies.map(verdict).sort(), ["200 ok", "200 ok", "503 full", "503 full"]);
    await first.stop();
    const { address } = await server(t, { args, data: first.data });
    assert.equal(verdict(await post(address, "games", {})), "503 full");
    await table.play(1, address);
  });

  test("open games, of which an idle one gives way", async (t) => {
    const { address } = await server(t, { args: ["--max-open-games", "1"] });
    const [watched, other] = [await Table.open(address), await Table.open(address)];
    const heard = watched.listen(watched.interest());
    assert.ok(await isStillOpen(heard));
    assert.equal(verdict(await other.send(other.nextMove())), "503 busy");
    await watched.play(1);
    await heard;
    await until(async () => (await other.send(other.nextMove())).status === 200);
  });

  test("connections", async (t) => {
    const tengen = await server(t, { args: ["--max-connections", "2"] });
    const held = [await opened(t, tengen), await opened(t, tengen)];
    assert.match(await text(await opened(t, tengen)), /^HTTP\/1.1 503.*"busy"/s);
    assert.ok(await isStillOpen(once(held[1], "close")));
    held[0].destroy();
    await until(() =>
      fetch(tengen.address).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
    assert.match(tengen.log(), /Connections are being refused/);
  });
});
