// @ts-check
// The licences of all that a bundle holds: Tengen, npm packages, and the crates in its wasm.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root, stop } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

export const NOTICES = "LICENSES.txt";

const RUST_LIBRARY = `The Rust standard library

Copyright (c) The Rust Project Contributors. Used under the MIT licence, whose terms stand above.`;

/** @typedef {{ name: string, version: string, folder: string }} Part */

/**
 * @param {string[]} sources
 * @returns {Part[]}
 */
function packagesAmong(sources) {
  const folders = sources.flatMap(
    (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, version, folder };
  });
}

/** @returns {Part[]} */
function cratesInWasm() {
  /** @param {string[]} args */
  const cargo = (args) =>
    output("cargo", [
      ...args,
      "--no-default-features",
      "--features",
      "wasm-board,wasm-engine,wasm-live,lesson-files",
    ]) ?? stop(`Failed: cargo ${args.join(" ")}`);
  const linked = cargo([
    ...["tree", "--target", WASM_TARGET, "--prefix", "none"],
    ...["--edges", "normal,no-proc-macro"],
  ]).split("\n");
  /** @type {{ packages: { name: string, version: string, manifest_path: string, source: string | null }[] }} */
  const { packages } = JSON.parse(
    cargo(["metadata", "--format-version", "1", "--filter-platform", WASM_TARGET]),
  );
  return packages
    .filter(({ source }) => source !== null)
    .filter(({ name, version }) => linked.some((line) => line.startsWith(`${name} v${version}`)))
    .map(({ name, version, manifest_path }) => ({ name, version, folder: dirname(manifest_path) }));
}

/**
 * Where there is a choice of licences, Tengen takes MIT.
 * @param {Part} part
 * @returns {string}
 */
function licenseOf({ name, folder }) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const file = files.find((each) => /mit/i.test(each)) ?? files[0];
  return readFileSync(join(folder, file ?? stop(`${name} has no licence file.`)), "utf8").trim();
}

/**
 * @param {string[]} sources the modules of a bundle
 * @returns {string}
 */
export function notices(sources) {
  /** @type {Map<string, string[]>} */
  const partsByLicense = new Map();
  for (const part of [...packagesAmong(sources), ...cratesInWasm()]) {
    const license = licenseOf(part);
    const names = partsByLicense.get(license) ?? [];
    partsByLicense.set(license, [...names, `${part.name} ${part.version}`]);
  }
  const sections = [
    `Tengen\n\n${readFileSync(join(root, "LICENSE"), "utf8").trim()}`,
    RUST_LIBRARY,
    ...[...partsByLicense].map(([license, names]) => `${names.join(", ")}\n\n${license}`),
  ];
  return `${sections.join(`\n\n${"=".repeat(72)}\n\n`)}\n`;
}

/**
 * A script that is passed on alone carries its notices.
 * @param {string} script
 * @param {string} text
 * @returns {string}
 */
export function withNotices(script, text) {
  return `${script}\n/*!\n${text.replaceAll("*/", "* /")}*/\n`;
}
