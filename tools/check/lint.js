// @ts-check
// Formatting, lints and types, for Rust and TypeScript.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { cargoOptions } from "../build/server-program.js";
import { npm, output, root, run, stop } from "../build/shell.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "../build/toolchain.js";

const DENY_WARNINGS = ["--", "-D", "warnings"];
const TRAINER = ["--manifest-path", "trainer/Cargo.toml"];

ensureRust();
ensurePackages();
for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
  const isThere = () => output("cargo", [command, "--version"]) !== undefined;
  if (!isThere()) {
    output("rustup", ["component", "add", component]);
  }
  if (!isThere()) {
    stop(`Rust's ${component} is missing. Add it with: rustup component add ${component}`);
  }
}
// The types of the bindings are generated.
if (!existsSync(join(root, "www", "generated"))) {
  npm(["run", "build:wasm"]);
}

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", ...TRAINER, "--check"]);
npm(["exec", "--", "biome", "check", "--error-on-warnings"]);
npm(["exec", "--", "tsc"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...DENY_WARNINGS]);
// In this profile, SQLite's C is compiled already.
run("cargo", ["clippy", ...cargoOptions("server-quick"), "--lib", ...DENY_WARNINGS]);
for (const feature of [
  "wasm-play",
  "wasm-board,wasm-readers",
  "wasm-app,wasm-readers,wasm-detector,wasm-unzip,wasm-exercise,wasm-live,lesson-files",
  "wasm-engine",
]) {
  const features = ["--no-default-features", "--features", feature];
  run("cargo", ["clippy", "--lib", "--target", WASM_TARGET, ...features, ...DENY_WARNINGS]);
}
