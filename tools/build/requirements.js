// @ts-check
// What a checkout needs before it can be built. This runs before any package is installed.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** @typedef {{ os: string, cpu: string, libc: string }} Platform */
/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Locked */

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @type {(version: string, least: string) => boolean} */
const isAtLeast = (version, least) => version.localeCompare(least, "en", { numeric: true }) >= 0;

/**
 * @param {string} version such as 22.9.0
 * @returns {string | undefined} what to tell a person whose Node is not among the `engines`
 */
export function nodeRefusal(version) {
  /** @type {string} */
  const range = readJson(join(root, "package.json")).engines.node;
  const choices = [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, major, minor]) => ({
    least: `${major}.${minor}`,
    onlyMajor: sign === "^" ? major : undefined,
  }));
  const isSupported = choices.some(
    ({ least, onlyMajor }) =>
      isAtLeast(version, least) && (!onlyMajor || version.startsWith(`${onlyMajor}.`)),
  );
  if (isSupported) {
    return undefined;
  }
  const lines = choices.map(
    ({ least, onlyMajor }) => `  Node ${least} or ${onlyMajor ? `a later ${onlyMajor}` : "later"}`,
  );
  return [
    `Tengen's build tools do not support Node ${version}. Install one of these from https://nodejs.org:`,
    ...lines,
  ].join("\n");
}

/**
 * @param {string} version such as 1.85.0
 * @returns {string | undefined} what to tell a person whose Rust is older than `rust-version`
 */
export function rustRefusal(version) {
  const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
  const [, least = ""] = manifest.match(/^rust-version = "(.+)"/m) ?? [];
  if (isAtLeast(version, least)) {
    return undefined;
  }
  return (
    `Tengen needs Rust ${least} or later, and this is ${version}.\n` +
    "Run `rustup update`, or install Rust from https://rustup.rs."
  );
}

/** @returns {Platform} */
function thisPlatform() {
  const { header } = /** @type {{ header: object }} */ (process.report.getReport());
  const libc = "glibcVersionRuntime" in header ? "glibc" : "musl";
  return { os: process.platform, cpu: process.arch, libc };
}

/**
 * A tool's native part is optional, so npm leaves it out in silence if it fails or finds the wrong Node.
 * @param {Locked} locked
 * @param {Platform} platform
 * @returns {boolean}
 */
function isNeeded({ optional, os, cpu, libc }, platform) {
  const isForThisPlatform =
    os?.includes(platform.os) &&
    (cpu?.includes(platform.cpu) ?? true) &&
    (libc?.includes(platform.libc) ?? true);
  return !optional || Boolean(isForThisPlatform);
}

/**
 * @param {string} checkout
 * @param {Platform} platform
 * @returns {boolean} whether its `node_modules` holds all of the lock file that this platform needs
 */
export function hasLockedPackages(checkout, platform = thisPlatform()) {
  // npm writes this file last, so an install that was interrupted has none.
  if (!existsSync(join(checkout, "node_modules", ".package-lock.json"))) {
    return false;
  }
  /** @type {Record<string, Locked>} */
  const packages = readJson(join(checkout, "package-lock.json")).packages;
  return Object.entries(packages)
    .filter(([folder, locked]) => folder !== "" && isNeeded(locked, platform))
    .every(([folder, { version }]) => {
      const manifest = join(checkout, folder, "package.json");
      return existsSync(manifest) && readJson(manifest).version === version;
    });
}
