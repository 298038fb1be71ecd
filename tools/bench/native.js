// @ts-check

import { resolve } from "node:path";
import { root, run } from "../build/shell.js";

/** @returns {string} the path of a fresh release build of the command line */
export function buildTengen() {
  run("cargo", ["build", "--release", "--quiet", "--bin", "tengen"]);
  return resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release", "tengen");
}
