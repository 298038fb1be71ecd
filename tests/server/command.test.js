// `tengen serve`: its options, the site that it serves, and its end.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { serverProgram } from "../../tools/build/server-program.js";
import { root } from "../../tools/build/shell.js";
import { startTengen, temporaryFolder } from "../../tools/serve/process.js";
import { isStillOpen, post, Table } from "./client.js";
import { server } from "./support.js";

const site = join(root, "dist", "site");

async function settingsAt(address) {
  const page = await (await fetch(address)).text();
  return ["server", "base"].map((name) => page.match(`"tengen-${name}" content="(.*?)"`)[1]);
}

test("the site inside the program is the built one, with the server's licences", async (t) => {
  const { address } = await server(t, { site: null });
  for (const path of ["tengen/board.wasm", "tengen/weights.bin", "service-worker.js"]) {
    const response = await fetch(address + path);
    assert.equal(response.headers.get("content-encoding"), "gzip");
    assert.ok(readFileSync(join(site, path)).equals(Buffer.from(await response.arrayBuffer())));
  }
  assert.match(await (await fetch(`${address}LICENSES-server.txt`)).text(), /\btokio 1\./);
  assert.deepEqual(await settingsAt(address), ["./", ""]);
});

test("assets are cached for ever, and the rest is revalidated", async (t) => {
  const { address } = await server(t);
  const [asset] = readdirSync(join(site, "assets"));
  assert.match(
    (await fetch(`${address}assets/${asset}`)).headers.get("cache-control"),
    /immutable/,
  );
  const { headers } = await fetch(address, { headers: { "accept-encoding": "gzip;q=0" } });
  assert.deepEqual(
    [headers.get("cache-control"), headers.get("content-encoding")],
    ["no-cache", null],
  );
  assert.equal(
    (await fetch(address, { headers: { "if-none-match": headers.get("etag") } })).status,
    304,
  );
});

test("a folder is served as it is now, without its hidden files", async (t) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "index.html"), "old");
  writeFileSync(join(folder, ".hidden"), "");
  const { address } = await server(t, { site: folder });
  assert.equal(await (await fetch(address)).text(), "old");
  writeFileSync(join(folder, "index.html"), "new");
  assert.equal(await (await fetch(address)).text(), "new");
  for (const path of [".hidden", `%2F${folder}/index.html`, "%00"]) {
    assert.equal((await fetch(address + path)).status, 404, path);
  }
});

test("links start with the public URL, or else with the address used", async (t) => {
  const url = "https://go.example.org/club/";
  const named = await server(t, { args: ["--public-url", url.slice(0, -1)] });
  assert.deepEqual(await settingsAt(named.address), [url, url]);
  assert.ok((await post(named.address, "games", {})).sgf.startsWith(`${url}api/games/`));

  const { address } = await server(t);
  const { watch } = await post(address, "games", {}, { headers: { "x-forwarded-proto": "https" } });
  assert.ok(watch.startsWith(`${address.replace("http", "https")}#live/`));
});

test("with no options, two servers take two ports on loopback, and two folders", async (t) => {
  const home = temporaryFolder();
  async function start() {
    const child = spawn(serverProgram, ["serve"], { env: { HOME: home, LOCALAPPDATA: home } });
    t.after(() => child.kill());
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    return [(await lines.next()).value, (await lines.next()).value];
  }
  const [first, second] = [await start(), await start()];
  assert.ok(first[0].startsWith(`Games are kept in ${home}`));
  assert.equal(second[0], `${first[0]}-2`);
  assert.match(first[1], /^Tengen is at http:\/\/127\.0\.0\.1:41\d\d\/$/);
  assert.match(second[1], /^Tengen is at/);
  assert.notEqual(first[1], second[1]);
});

test("what keeps it from starting is named", async (t) => {
  const { port, data } = await server(t);
  await assert.rejects(startTengen({ port }), /port \d+ is in use/);
  await assert.rejects(startTengen({ data }), /Another server is using/);
  await assert.rejects(startTengen({ data: join(data, "lock", "x") }), /cannot keep games in/);
  await assert.rejects(startTengen({ site: data }), /has no index\.html/);
  await assert.rejects(startTengen({ args: ["--public-url", "go.example.org"] }), /must be like/);
  await assert.rejects(
    startTengen({ args: ["--database", "mysql://"] }),
    /must start with postgres/,
  );
});

test("a clean stop answers those who listen, and leaves one file of games", async (t) => {
  const tengen = await server(t);
  const table = await Table.open(tengen.address);
  await table.play(1);
  const heard = table.listen(table.interest());
  assert.ok(await isStillOpen(heard));
  await tengen.stop();
  assert.deepEqual((await heard).events, []);
  assert.equal(tengen.process.exitCode, 0);
  assert.deepEqual(readdirSync(tengen.data).sort(), ["games.sqlite", "lock"]);
});

test("no clean stop of a hundred leaves SQLite's log behind", async (t) => {
  for (let round = 0; round < 100; round++) {
    const tengen = await server(t);
    await Table.open(tengen.address);
    await tengen.stop();
    assert.deepEqual(readdirSync(tengen.data).sort(), ["games.sqlite", "lock"]);
  }
});
