// @ts-check
// `npm test`: the build, then every check. One that fails does not stop the rest.

import { spawnSync } from "node:child_process";
import { npm, npmCommand, root, stop } from "../build/shell.js";
import { ensurePackages, ensureRust } from "../build/toolchain.js";
import { chromiumPath, NO_CHROMIUM } from "./browsers.js";

const CHECKS = [
  "lint",
  "test:rust",
  "test:node",
  "test:budget",
  "test:browser",
  "test:firefox",
  "test:package",
];

/**
 * @param {string} script
 * @returns {{ script: string, hasPassed: boolean, seconds: number }}
 */
function check(script) {
  const start = performance.now();
  const { status, signal } = spawnSync(...npmCommand(["run", script]), {
    cwd: root,
    stdio: "inherit",
  });
  if (signal === "SIGINT") {
    stop("Interrupted.");
  }
  return { script, hasPassed: status === 0, seconds: (performance.now() - start) / 1000 };
}

if (chromiumPath === undefined) {
  stop(NO_CHROMIUM);
}
ensureRust();
ensurePackages();
npm(["run", "build"]);

const results = CHECKS.map(check);
console.log();
for (const { script, hasPassed, seconds } of results) {
  console.log(`${hasPassed ? "passed" : "FAILED"}  npm run ${script} (${seconds.toFixed(0)} s)`);
}
process.exitCode = results.every(({ hasPassed }) => hasPassed) ? 0 : 1;
