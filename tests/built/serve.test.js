// `npm start` and `npm run classroom`, on loopback and without their build.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "vitest";
import { root } from "../../tools/build/shell.js";
import { LOOPBACK } from "../../tools/serve/network.js";
import { temporaryFolder } from "../../tools/serve/process.js";
import { serve } from "../../tools/serve/server.js";

const START = ["tools/serve/start.js", "--no-build"];

async function start(context, options) {
  const server = spawn(process.execPath, [...START, "--data", temporaryFolder(), ...options], {
    cwd: root,
  });
  context.onTestFinished(() => server.kill());
  for await (const line of createInterface({ input: server.stdout })) {
    const [address] = line.match(/http:\S+/) ?? [];
    if (address) {
      return address;
    }
  }
  assert.fail("it printed no address");
}

const baseIn = async (address) =>
  (await (await fetch(address)).text()).match(/name="tengen-base" content="(.*?)"/)[1];

test("it serves on loopback, past a busy port", async (context) => {
  const busy = await serve((_request, response) => response.end());
  const { port } = new URL(busy.origin);
  context.onTestFinished(busy.close);
  const address = await start(context, ["--port", port]);
  assert.equal(new URL(address).hostname, LOOPBACK);
  assert.notEqual(new URL(address).port, port);
  assert.equal(await baseIn(address), "");
  const { headers } = await fetch(`${address}tengen/board.wasm`);
  assert.equal(headers.get("content-type"), "application/wasm");
  assert.match(headers.get("content-encoding"), /^(gzip|br)$/);
  assert.equal(headers.get("access-control-allow-origin"), "*");
  assert.equal((await fetch(`${address}%E0%A4%A`)).status, 404);
  assert.equal((await fetch(address, { method: "POST" })).status, 404);
});

test("in a classroom, links start with the address that it prints", async (context) => {
  const address = await start(context, ["--classroom", "--host", LOOPBACK, "--port", "0"]);
  assert.equal(await baseIn(address), address);
});

test("nothing outside the site is served", async (context) => {
  const address = await start(context, ["--port", "0"]);
  assert.equal((await fetch(`${address}..%2F..%2Fpackage.json`)).status, 404);
});

test("a bad option is named", () => {
  const { status, stderr } = spawnSync(process.execPath, [...START, "--port", "soon"], {
    cwd: root,
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /port must be a number.*soon/);
});
