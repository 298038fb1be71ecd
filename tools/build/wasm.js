// @ts-check
// Builds the wasm modules and their bindings into www/generated.
// Usage: node tools/build/wasm.js [board] [engine]

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { nameFunctionsInOrder } from "./function-order.js";
import { root, run } from "./shell.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./toolchain.js";

/** The board is on every page's critical path, so it is made small. The engine is made fast. */
const OPTIMISATION = new Map([
  [
    "board",
    ["--one-caller-inline-max-function-size=0", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  ],
  ["engine", ["-O3"]],
]);
/**
 * Constants at low addresses take fewer bytes to name. They then lie where a stack overflow
 * would reach them, so this is only for the board, in which nothing recurses.
 */
const BOARD_LINKING = ["-Clink-arg=--no-stack-first", "-Clink-arg=--global-base=1024"];
const MEMORY = ["--low-memory-unused", "--zero-filled-memory"];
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
    ...(name === "board" ? ["--", ...BOARD_LINKING] : []),
  ]);
  return join(cargoOutput, WASM_TARGET, profile, "tengen.wasm");
}

/**
 * @param {string} file changed in place
 * @param {string[]} passes
 */
function wasmOpt(file, passes) {
  const program = join(root, "node_modules", "binaryen", "bin", "wasm-opt");
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  run(process.execPath, [program, ...MEMORY, ...features, ...passes, file, "-o", file]);
}

/**
 * A digest of all that decides a module's output.
 * @param {string} compiled
 */
function digestOf(compiled) {
  const bindgen = readdirSync(join(root, "tools", "bindgen", "src"));
  const tools = [
    "build/wasm.js",
    "build/function-order.js",
    ...bindgen.map((file) => `bindgen/src/${file}`),
  ];
  const hash = createHash("sha256").update(readFileSync(compiled));
  for (const tool of tools) {
    hash.update(readFileSync(join(root, "tools", tool)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} name
 * @param {string[]} optimisation
 */
function build(name, optimisation) {
  const compiled = compile(name);
  const stampFile = join(generated, `${name}.stamp`);
  const digest = digestOf(compiled);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === digest) {
    return;
  }
  rmSync(stampFile, { force: true });

  const bindgen = ["--package", "tengen-bindgen", "--example", "bindgen"];
  run("cargo", ["run", "--quiet", ...bindgen, "--", compiled, generated, name]);
  const module = join(generated, `${name}_bg.wasm`);
  wasmOpt(module, optimisation);
  writeFileSync(module, nameFunctionsInOrder(readFileSync(module)));
  wasmOpt(module, ["--optimize-level=2", "--shrink-level=2", "--reorder-functions-by-name"]);
  renameSync(module, join(generated, `${name}.wasm`));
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
