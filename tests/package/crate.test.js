import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/build/shell.js";
import { gitUrl, run, scratch, sharedTarget } from "./support.js";

const target = ["--target-dir", sharedTarget];

test("cargo package builds the crate from its own files alone", () => {
  run(root, ["cargo", ["package", "--package", "tengen", "--allow-dirty", "--locked", ...target]]);
});

test("cargo install --git gives a working tengen", () => {
  // The debug profile shares its dependencies with the other tests.
  const options = ["--debug", "--locked", "--root", scratch, ...target];
  run(scratch, ["cargo", ["install", "--git", gitUrl(), ...options]]);
  const input = "3 1 0\n2 2\n0\n";
  const printed = run(scratch, [join(scratch, "bin", "tengen"), ["score"]], { input });
  assert.equal(printed, "Black wins by 8\n");
});
