// @ts-check
// `npm test`: the build, then every check. One that fails does not stop the rest.
// With --quick: a build without wasm-opt, and the checks that find most faults soonest.

import { spawnSync } from "node:child_process";
import { npm, npmCommand, root, stop } from "../build/shell.js";
import { ensurePackages, ensureRust } from "../build/toolchain.js";
import { chromiumPath, NO_CHROMIUM } from "./browsers.js";
import { installKataGo } from "./katago.js";

const ALL_CHECKS = [
  "run lint",
  "run test:rust",
  "run test:trainer",
  "run test:node",
  "run test:budget",
  "run test:package",
  "run test:firefox",
  "run test:webkit",
  // Last, so that the end of the output names any test of the page that failed.
  "run test:browser",
];
const QUICK_CHECKS = [
  "exec -- biome check --error-on-warnings",
  "exec -- tsc",
  "run test:rust -- --lib --test rules --test session --test formats --test problems",
  "run test:node",
  "run test:browser -- play.spec",
];

/**
 * @param {string} command npm's arguments
 * @returns {{ command: string, hasPassed: boolean, seconds: number }}
 */
function check(command) {
  const start = performance.now();
  const { status, signal } = spawnSync(...npmCommand(command.split(" ")), {
    cwd: root,
    stdio: "inherit",
  });
  if (signal === "SIGINT") {
    stop("Interrupted.");
  }
  return { command, hasPassed: status === 0, seconds: (performance.now() - start) / 1000 };
}

if (chromiumPath === undefined) {
  stop(NO_CHROMIUM);
}
ensureRust();
ensurePackages();
const isQuick = process.argv.includes("--quick");
if (!isQuick) {
  installKataGo();
}
npm(["run", isQuick ? "build:quick" : "build"]);

const results = (isQuick ? QUICK_CHECKS : ALL_CHECKS).map(check);
console.log();
for (const { command, hasPassed, seconds } of results) {
  console.log(`${hasPassed ? "passed" : "FAILED"}  npm ${command} (${seconds.toFixed(0)} s)`);
}
process.exitCode = results.every(({ hasPassed }) => hasPassed) ? 0 : 1;
