// What a fresh checkout asks of a machine: its Node, its Rust, its packages and its line ends.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import semver from "semver";
import { onTestFinished, test } from "vitest";
import { hasLockedPackages, nodeRefusal, rustRefusal } from "../../tools/build/requirements.js";
import { root } from "../../tools/build/shell.js";
import { temporaryFolder } from "../../tools/serve/process.js";

const LINUX = { os: "linux", cpu: "x64", libc: "glibc" };
const BINDING = "node_modules/@rolldown/binding-linux-x64-gnu";
const lock = readFileSync(join(root, "package-lock.json"), "utf8");
const { "": project, ...locked } = JSON.parse(lock).packages;

function folderWith(files) {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}

/** Runs a script as if under this Node, with no other program to call than these. */
function runWith(script, node, programs = {}) {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${node}" })`;
  return spawnSync(process.execPath, ["--import", `data:text/javascript,${pretend}`, script], {
    cwd: root,
    env: { PATH: folderWith(programs) },
    encoding: "utf8",
  });
}

/** A checkout as `npm ci` leaves it on Linux, with each package's manifest and no more. */
function installedCheckout() {
  const manifests = Object.entries(locked)
    .filter(([, { optional, os }]) => !optional || os?.includes("linux"))
    .map(([folder, { version }]) => [`${folder}/package.json`, JSON.stringify({ version })]);
  return folderWith({
    "package-lock.json": lock,
    "node_modules/.package-lock.json": "{}",
    ...Object.fromEntries(manifests),
  });
}

test("the Nodes that are accepted are exactly those that every locked tool supports", () => {
  // The optional packages that name no system are the tools' fallbacks in wasm, which are not used.
  const ranges = Object.values(locked)
    .filter(({ optional, os }) => !optional || os)
    .flatMap(({ engines }) => engines?.node ?? []);
  const distinct = [...new Set(ranges)];
  for (let major = 16; major <= 30; major++) {
    for (let minor = 0; minor <= 25; minor++) {
      const version = `${major}.${minor}.0`;
      const isSupported = distinct.every((range) => semver.satisfies(version, range));
      assert.equal(nodeRefusal(version) === undefined, isSupported, version);
      assert.equal(semver.satisfies(version, project.engines.node), isSupported, version);
    }
  }
});

test.for(["build/wasm", "check/lint", "serve/start"])(
  "tools/%s refuses Node 22.9 first of all, and says what to install",
  (script) => {
    const { status, stdout, stderr } = runWith(`tools/${script}.js`, "22.9.0");
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /Node 22\.9\.0.*nodejs\.org.*Node 22\.12 or a later 22/s);
  },
);

test("a Rust that is too old is refused before its wasm target is fetched", () => {
  const rustc = '#!/bin/sh\necho "rustc 1.85.1 (4eb161250 2025-03-15)"';
  const { status, stdout, stderr } = runWith("tools/build/wasm.js", "24.0.0", { rustc });
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /Rust 1\.\d+ or later, and this is 1\.85\.1.*rustup update/s);
  assert.equal(rustRefusal("1.100.0"), undefined);
});

test.for([
  [
    "a native part that npm left out",
    (checkout) => rmSync(join(checkout, BINDING), { recursive: true }),
  ],
  [
    "an interrupted install",
    (checkout) => rmSync(join(checkout, "node_modules/.package-lock.json")),
  ],
  [
    "another version of a tool's own dependency",
    (checkout) =>
      writeFileSync(join(checkout, "node_modules/rolldown/package.json"), '{"version":"0.1.0"}'),
  ],
])("%s is noticed", ([, damage]) => {
  const checkout = installedCheckout();
  assert.ok(hasLockedPackages(checkout, LINUX));
  damage(checkout);
  assert.ok(!hasLockedPackages(checkout, LINUX));
});

test("packages that were installed on another system are noticed", () => {
  assert.ok(!hasLockedPackages(installedCheckout(), { os: "darwin", cpu: "arm64", libc: "" }));
});

test("Git on Windows checks every file out with its own line ends", () => {
  const samples = { "docs/page.md": "a\nb\n", "tests/fixtures/saved.txt": "a\r\nb\n" };
  const attributes = readFileSync(join(root, ".gitattributes"));
  const folder = folderWith({ ".gitattributes": attributes, ...samples });
  const git = (...args) =>
    execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: folder, stdio: "pipe" });
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=copy/");
  for (const [path, text] of Object.entries(samples)) {
    assert.equal(readFileSync(join(folder, "copy", path), "utf8"), text);
  }
});
