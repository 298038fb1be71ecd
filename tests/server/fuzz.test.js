// Seeded nonsense, in the JSON and in the HTTP. FUZZ_SECONDS lengthens it, and FUZZ_SEED varies it.

import assert from "node:assert/strict";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { LOOPBACK } from "../../tools/serve/network.js";
import { post, Table } from "./client.js";
import { STORES, seeded, server } from "./support.js";

const ROUNDS = 1500;
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const ODD_VALUES = [
  ...[null, true, 0, 1, -1, 0.5, 25, 26, 1023, 65_535, 2 ** 32 - 1, 2 ** 32, 2 ** 63, 1e308],
  ...["", " ", "\0", "\ud800", "é".repeat(10), "'; --", "$1", "]\\", "x".repeat(2000)],
  ...[[], [[]], [0, 0], [1, 25], {}, { kind: "move" }],
];
const CLOCKS = [
  undefined,
  { kind: "fischer", main: 3600, increment: 5 },
  { kind: "byoyomi", main: 3600, period: 30, periods: 3 },
  { kind: "canadian", main: 3600, period: 60, stones: 5 },
];

function generator() {
  const random = seeded();
  const pick = (list) => list[random(list.length)];
  const point = () => random(3) * 32 + random(3);
  const acts = [
    ...Array(8).fill(() => ({ kind: "move", point: point(), thought: random(1000) })),
    ...Array(4).fill(() => ({ kind: "move" })),
    () => ({ kind: "sit", name: "Ann" }),
    () => ({ kind: "say", phrase: "oops" }),
    () => ({ kind: "offer", proposal: pick(["take-back", "no-result", "rematch"]) }),
    () => ({ kind: "answer", agrees: random(3) > 0 }),
    () => ({ kind: "mark", stone: point(), dead: random(2) > 0 }),
    () => ({ kind: pick(["suggest", "accept", "judged"]), dead: pick([[], [point()]]) }),
    () => ({ kind: pick(["resume", "resume", "resign", "abandon", "claim", "restored"]), lost: 1 }),
  ];

  /** Replaces or drops one value, at any depth. */
  function spoil(value) {
    const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
    if (keys.length === 0 || random(10) === 0) {
      return random(8) === 0 ? undefined : pick(ODD_VALUES);
    }
    const copy = structuredClone(value);
    const key = pick(keys);
    copy[key] = spoil(value[key]);
    return copy;
  }

  function garble(message) {
    const bytes = Buffer.from(message);
    for (let changes = 1 + random(3); changes > 0; changes--) {
      bytes[random(bytes.length)] = random(256);
    }
    return random(4) === 0 ? bytes.subarray(0, random(bytes.length)) : bytes;
  }

  const setup = () => ({
    size: 3,
    rules: "aga",
    komi: 0.5,
    handicap: 0,
    black: "Bo",
    clock: pick(CLOCKS),
  });
  return { random, pick, spoil, garble, setup, act: () => pick(acts)() };
}

/** Gives whatever comes back before the connection closes. */
function sendRaw(port, bytes) {
  return text(connect(port, LOOPBACK).end(bytes)).catch(() => "");
}

for (const store of STORES) {
  test(`${store.name}: no request breaks the server or a game`, store.needs, async (t) => {
    const { options } = await store.open(t);
    const tengen = await server(t, options);
    const { address, port } = tengen;
    const { random, pick, spoil, garble, setup, act } = generator();
    const tables = [await Table.open(address, setup())];
    const outcomes = new Set();

    const end = Date.now() + SECONDS * 1000;
    for (let round = 1; round <= ROUNDS || Date.now() < end; round++) {
      if (round % 100 === 0) {
        tables.push(await Table.open(address, setup()));
      }
      const table = tables.at(-1);
      const request = table.request(pick(["black", "white"]), act());
      const interest = table.interest({
        secret: request.secret,
        here: { black: true, white: true },
      });
      const [path, body] = pick([
        ["games", setup()],
        ["act", request],
        ["listen", { rooms: [interest] }],
      ]);
      const kind = random(10);
      if (kind === 0) {
        const json = JSON.stringify(body);
        const head = `POST /api/${path} HTTP/1.1\r\nhost: a\r\ncontent-length: ${json.length}`;
        const message = pick([`${head}\r\n\r\n${json}`, "GET /assets/%2e%2e/a HTTP/1.1\r\n\r\n"]);
        assert.doesNotMatch(await sendRaw(port, garble(message)), /^HTTP\/1.1 500/);
        continue;
      }
      const sent = kind < 5 ? request : (spoil(body) ?? "");
      const reply = await (kind < 5 ? table.send(sent) : post(address, path, sent));
      const isExplained = reply.status === 200 || (reply.status < 500 && reply.error.message);
      assert.ok(isExplained, `${JSON.stringify(sent)} gave ${JSON.stringify(reply)}`);
      outcomes.add(reply.error?.code ?? "ok");
    }
    assert.ok(outcomes.size >= 12, `only ${[...outcomes]}`);
    assert.doesNotMatch(tengen.log(), /panicked|Cannot/);

    // What was accepted replays to the same games.
    const recordsAt = (address) => Promise.all(tables.map((table) => table.sgf(address)));
    const records = await recordsAt(address);
    await tengen.kill();
    assert.deepEqual(await recordsAt((await server(t, options)).address), records);
  });
}
