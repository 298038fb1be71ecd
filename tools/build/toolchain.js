// @ts-check
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { npm, output, root, run, stop } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST_VERSION = "1.96.0";
const OLDEST_NODE = "20.19";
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

/** Makes `cargo` able to build for the browser, or says what is missing. */
export function ensureRust() {
  if (output("cargo", ["--version"]) === undefined) {
    stop("Rust is missing. Install it from https://rustup.rs and try again.");
  }
  if (!hasWasmTarget() && !existsSync(condaRust)) {
    console.log(`Adding Rust's ${WASM_TARGET} target…`);
    output("rustup", ["target", "add", WASM_TARGET]);
  }
  if (!hasWasmTarget() && output("micromamba", ["--version"]) !== undefined) {
    useCondaRust();
  }
  if (!hasWasmTarget()) {
    stop(`Rust's wasm target is missing. Add it with: rustup target add ${WASM_TARGET}`);
  }
}

/** @returns {boolean} */
function hasLockedPackages() {
  /** @param {string} path */
  const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
  const { packages } = read("package-lock.json");
  return Object.keys(packages[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && read(manifest).version === packages[folder].version;
  });
}

/** Installs the build tools, unless the locked versions are there. */
export function ensurePackages() {
  if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
    stop(`Node ${OLDEST_NODE} or later is needed, and this is ${process.versions.node}.`);
  }
  if (!hasLockedPackages()) {
    npm(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
}
