// @ts-check
// The licences of all that a bundle holds: Tengen, npm packages, and the crates in its wasm.
// Also those of all that the server links.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root, stop } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

export const NOTICES = "LICENSES.txt";

const WASM_FEATURES = "wasm-board,wasm-engine,wasm-live,lesson-files";

const RUST_LIBRARY = `The Rust standard library

Copyright (c) The Rust Project Contributors. Used under the MIT licence, whose terms stand above.`;

/** @typedef {{ name: string, version: string, folder: string, license?: string, repository?: string }} Part */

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

/**
 * @param {string} features
 * @param {string} target
 * @returns {Part[]}
 */
function linkedCrates(features, target) {
  /** @param {string[]} args */
  const cargo = (args) =>
    output("cargo", [...args, "--no-default-features", "--features", features]) ??
    stop(`Failed: cargo ${args.join(" ")}`);
  const linked = cargo([
    ...["tree", "--target", target, "--prefix", "none"],
    ...["--edges", "normal,no-proc-macro"],
  ]).split("\n");
  /** @type {{ packages: (Part & { manifest_path: string, source: string | null })[] }} */
  const { packages } = JSON.parse(
    cargo(["metadata", "--format-version", "1", "--filter-platform", target]),
  );
  return packages
    .filter(({ source }) => source !== null)
    .filter(({ name, version }) => linked.some((line) => line.startsWith(`${name} v${version}`)))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * Where there is a choice of licences, Tengen takes MIT. Where several apply at once, it gives all.
 * @param {Part} part
 * @returns {string}
 */
function licenseOf({ name, folder, license, repository }) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  if (files.length === 0) {
    return license && repository
      ? `Used under ${license}. Its package has no licence file: see ${repository}`
      : stop(`${name} has no licence file.`);
  }
  const preferred = files.find((each) => /mit/i.test(each)) ?? files[0];
  const chosen = files.filter((file) => file === preferred || license?.includes(" AND "));
  return chosen.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
}

/**
 * @param {Part[]} parts
 * @returns {string}
 */
function noticesOf(parts) {
  /** @type {Map<string, string[]>} */
  const partsByLicense = new Map();
  for (const part of parts) {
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

/** @returns {string} for the command, as it is built on this machine */
export function serverNotices() {
  const host = output("rustc", ["--print", "host-tuple"]) ?? stop("Failed: rustc");
  return noticesOf(linkedCrates("server", host));
}

/**
 * @param {string[]} sources the modules of a bundle
 * @returns {string}
 */
export function notices(sources) {
  const crates = linkedCrates(WASM_FEATURES, WASM_TARGET);
  return noticesOf([...packagesAmong(sources), ...crates]);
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
