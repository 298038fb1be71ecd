// @ts-check
// Builds the wasm modules and their bindings into www/generated.
// Usage: node tools/build/wasm.js [board] [engine]

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, run } from "./shell.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./toolchain.js";

/** The board is on every page's critical path, so it is made small. The engine is made fast. */
const OPTIMISATION = new Map([
  ["board", ["-Oz", "--one-caller-inline-max-function-size=0", "--zero-filled-memory"]],
  ["engine", ["-O3"]],
]);
/** What Rust emits by default, and every current browser has. */
const FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

const generated = join(root, "www", "generated");
const cargoOutput = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/**
 * @param {string} name
 * @returns {string} the path of what the compiler wrote
 */
function compile(name) {
  const profile = `wasm-${name}`;
  run("cargo", [
    ...["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET],
    ...["--profile", profile, "--no-default-features", "--features", profile],
  ]);
  return join(cargoOutput, WASM_TARGET, profile, "tengen.wasm");
}

/**
 * @param {string} name
 * @param {string[]} optimisation
 */
function build(name, optimisation) {
  const compiled = compile(name);
  const finished = join(generated, `${name}.wasm`);
  const stampFile = join(generated, `${name}.stamp`);
  const stamp = createHash("sha256").update(readFileSync(compiled)).update(`${optimisation}`);
  const digest = stamp.digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === digest) {
    return;
  }

  run("cargo", ["run", "--quiet", "--package", "tengen-bindgen", "--", compiled, generated, name]);
  const bound = join(generated, `${name}_bg.wasm`);
  const wasmOpt = join(root, "node_modules", "binaryen", "bin", "wasm-opt");
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  run(process.execPath, [wasmOpt, ...optimisation, ...features, bound, "-o", finished]);
  rmSync(bound);
  writeFileSync(stampFile, digest);
}

ensureRust();
ensurePackages();
mkdirSync(generated, { recursive: true });
const wanted = process.argv.slice(2);
for (const [name, optimisation] of OPTIMISATION) {
  if (wanted.length === 0 || wanted.includes(name)) {
    build(name, optimisation);
  }
}
