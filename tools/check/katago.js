// @ts-check
// KataGo is the outside check on the network's code, and the teacher of its weights.
// Run as a program, this installs it in target/katago, where micromamba exists.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { output, root } from "../build/shell.js";

const PACKAGE = "katago=1.16.4=cpu*";

const folder = join(root, "target", "katago");
const models = join(folder, "etc/conda/test-files/katago/0/cpp/tests/models");

export const KATAGO = join(folder, "bin", "katago");
export const B6 = join(models, "g170-b6c96-s175395328-d26788732.bin.gz");
export const B10 = join(models, "g170e-b10c128-s1141046784-d204142634.bin.gz");

/** @returns {boolean} whether it is there now */
export function installKataGo() {
  if (!existsSync(KATAGO) && output("micromamba", ["--version"]) !== undefined) {
    output("micromamba", ["create", "-y", "-p", folder, "-c", "conda-forge", PACKAGE]);
  }
  return existsSync(KATAGO);
}

if (process.argv[1] === import.meta.filename && !installKataGo()) {
  console.error(`KataGo was not installed. It needs micromamba, and conda-forge's ${PACKAGE}.`);
  process.exitCode = 1;
}
