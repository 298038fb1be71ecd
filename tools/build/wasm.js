// @ts-check
// Builds the wasm modules and their bindings into www/generated.
// Usage: node tools/build/wasm.js [--quick] [board] [readers] [detector] [unzip] [exercise] [live] [engine]
// --quick leaves out wasm-opt, so the modules are larger and keep their functions' names.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { output, root, run } from "./shell.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./toolchain.js";

/** With SIMD on, the straight-line vectoriser crashes Rust 1.95's LLVM ("Cannot select"). */
const SIMD = ["-Ctarget-feature=+simd128", "-Cno-vectorize-slp"];
/** What a page may be waiting for is made small. The engine is made fast. */
const SMALL = {
  optLevel: "z",
  rustFlags: [],
  optimisation: ["-Oz", "--low-memory-unused"],
};
const MODULES = [
  { name: "board", folder: "", feature: "wasm-app", ...SMALL },
  // The package's board and readers are the site's, without what only the site uses.
  { name: "board", folder: "package", feature: "wasm-board", ...SMALL },
  // A page whose boards only play, or only play and review, loads one of these instead.
  { name: "board-play", folder: "package", feature: "wasm-play", ...SMALL },
  { name: "board-review", folder: "package", feature: "wasm-review", ...SMALL },
  { name: "readers", folder: "", feature: "wasm-readers,lesson-files", ...SMALL },
  { name: "readers", folder: "package", feature: "wasm-readers", ...SMALL },
  { name: "detector", folder: "", feature: "wasm-detector", ...SMALL },
  { name: "unzip", folder: "", feature: "wasm-unzip", ...SMALL, optLevel: "s" },
  { name: "exercise", folder: "", feature: "wasm-exercise", ...SMALL, optLevel: "s" },
  { name: "live", folder: "", feature: "wasm-live", ...SMALL },
  {
    name: "engine",
    folder: "",
    feature: "wasm-engine",
    optLevel: 3,
    rustFlags: SIMD,
    optimisation: ["-O3"],
  },
];
/** Beside the Rust files of `src`, these decide what the compiler writes. */
const SETTINGS = ["Cargo.toml", "Cargo.lock", "tools/bindgen/src/main.rs", "tools/build/wasm.js"];
const NOT_IN_WASM = /^(cli|server|main\.rs|live[\\/](class|computer|shared))\b/;

/** @typedef {(typeof MODULES)[number]} Module */

const generated = join(root, "www", "generated");
const cargoOutput = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

/**
 * @param {Module} module
 * @returns {string} the path of what the compiler wrote
 */
function compile({ feature, optLevel, rustFlags }) {
  // Panic messages name source files, and should not tell of the machine that built them.
  const flags = [...rustFlags, `--remap-path-prefix=${cargoHome}=cargo`];
  process.env.CARGO_ENCODED_RUSTFLAGS = flags.join("\x1f");
  run("cargo", [
    ...["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET],
    ...["--profile", "wasm", "--config", `profile.wasm.opt-level=${JSON.stringify(optLevel)}`],
    ...["--no-default-features", "--features", feature],
  ]);
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
  return join(cargoOutput, WASM_TARGET, "wasm", "tengen.wasm");
}

/** @type {(contents: (string | Buffer)[]) => string} */
const digestOf = (contents) =>
  contents.reduce((hash, content) => hash.update(content), createHash("sha256")).digest("hex");

/** Cargo keeps only the latest module, so it would compile each of them every time. */
function digestOfSources() {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".rs") && !NOT_IN_WASM.test(path))
    .map((path) => join("src", path));
  const files = [...SETTINGS, ...sources.sort()].map((path) => readFileSync(join(root, path)));
  return digestOf([output("rustc", ["--version"]) ?? "", ...files]);
}

/**
 * @param {Module} module
 * @param {string} compiled
 * @param {boolean} isQuick
 */
function bind({ name, folder, optimisation }, compiled, isQuick) {
  const bindgen = ["--package", "tengen-bindgen", "--example", "bindgen", "--profile", "bindgen"];
  run("cargo", ["run", "--quiet", ...bindgen, "--", compiled, join(generated, folder), name]);
  const file = join(generated, folder, `${name}_bg.wasm`);
  if (!isQuick) {
    // wasm-opt learns from the module itself which features, such as SIMD, it may use.
    const wasmOpt = join(root, "node_modules", "binaryen", "bin", "wasm-opt");
    run(process.execPath, [wasmOpt, ...optimisation, file, "-o", file]);
  }
  renameSync(file, join(generated, folder, `${name}.wasm`));
}

/**
 * A stamp holds the digests of the sources and of the compiler's output, and whether it was quick.
 * @param {Module} module
 * @param {boolean} isQuick
 */
function build(module, isQuick) {
  const stampFile = join(generated, module.folder, `${module.name}.stamp`);
  const stamp = existsSync(stampFile) ? readFileSync(stampFile, "utf8").split(" ") : [];
  const [oldSources, oldOutput, oldKind] = stamp;
  const isGoodEnough = oldKind === "full" || (isQuick && oldKind === "quick");
  const sources = digestOfSources();
  if (isGoodEnough && sources === oldSources) {
    return;
  }
  const compiled = compile(module);
  const settings = SETTINGS.map((path) => readFileSync(join(root, path)));
  const newOutput = digestOf([readFileSync(compiled), ...settings]);
  const isUnchanged = isGoodEnough && newOutput === oldOutput;
  if (!isUnchanged) {
    rmSync(stampFile, { force: true });
    bind(module, compiled, isQuick);
  }
  const kind = isUnchanged ? oldKind : isQuick ? "quick" : "full";
  writeFileSync(stampFile, [sources, newOutput, kind].join(" "));
}

const { values, positionals: wanted } = parseArgs({
  options: { quick: { type: "boolean", default: false } },
  allowPositionals: true,
});
ensureRust();
ensurePackages();
for (const module of MODULES) {
  if (wanted.length === 0 || wanted.some((name) => module.name.startsWith(name))) {
    build(module, values.quick);
  }
}
