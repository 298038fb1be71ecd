// @ts-check
// Gets Rust and the npm packages ready, or stops and says what to install.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { hasLockedPackages, nodeRefusal, rustRefusal } from "./requirements.js";
import { npm, output, root, run, stop } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** conda-forge has no wasm target for 1.95, which the workflows use. */
const CONDA_RUST_VERSION = "1.96.0";
const condaRust = join(root, "target", "conda-rust");

/** @returns {boolean} */
function hasWasmTarget() {
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

/** conda-forge has a Rust with the wasm target, for machines where rustup cannot fetch it. */
function useCondaRust() {
  if (!existsSync(join(condaRust, "bin", "cargo"))) {
    const packages = ["rust", `rust-std-${WASM_TARGET}`];
    const pinned = packages.map((name) => `${name}=${CONDA_RUST_VERSION}`);
    run("micromamba", ["create", "-y", "-p", condaRust, "-c", "conda-forge", ...pinned]);
  }
  process.env.PATH = join(condaRust, "bin") + delimiter + process.env.PATH;
}

/** @param {string | undefined} refusal */
function stopAt(refusal) {
  if (refusal !== undefined) {
    stop(refusal);
  }
}

/** @returns {string | undefined} */
function whyRustIsTooOld() {
  const [, version] = output("rustc", ["--version"])?.split(" ") ?? [];
  return rustRefusal(
    version ?? stop("Rust is missing. Install it from https://rustup.rs and try again."),
  );
}

/** Makes `cargo` able to build for the browser. */
export function ensureRust() {
  stopAt(nodeRefusal(process.versions.node));
  const isTooOld = whyRustIsTooOld() !== undefined;
  if (!isTooOld && !hasWasmTarget() && !existsSync(condaRust)) {
    console.log(`Adding Rust's ${WASM_TARGET} target…`);
    output("rustup", ["target", "add", WASM_TARGET]);
  }
  if ((isTooOld || !hasWasmTarget()) && output("micromamba", ["--version"]) !== undefined) {
    useCondaRust();
  }
  stopAt(whyRustIsTooOld());
  if (!hasWasmTarget()) {
    stop(`Rust's wasm target is missing. Add it with: rustup target add ${WASM_TARGET}`);
  }
}

/** Installs the build tools, unless the locked versions are all there. */
export function ensurePackages() {
  stopAt(nodeRefusal(process.versions.node));
  if (!hasLockedPackages(root)) {
    const kinds = ["--include=dev", "--include=optional"];
    npm(["ci", ...kinds, "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
}
