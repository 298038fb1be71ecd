// @ts-check
// How cargo builds the command with its server, and where it puts it.

import { resolve } from "node:path";
import { root } from "./shell.js";

/** @typedef {"server" | "server-quick"} Profile */

/** @type {(profile: Profile) => string[]} */
export const cargoOptions = (profile) => [
  ...["--bin", "tengen", "--features", "server"],
  ...["--profile", profile],
];

/**
 * @param {Profile} profile
 * @returns {string}
 */
export function programOf(profile) {
  const name = process.platform === "win32" ? "tengen.exe" : "tengen";
  return resolve(root, process.env.CARGO_TARGET_DIR ?? "target", profile, name);
}

/** What `npm start` and the tests run. */
export const serverProgram = process.env.TENGEN_SERVER || programOf("server-quick");
