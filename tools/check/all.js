// @ts-check
// Builds, then runs one list of checks. One that fails does not stop the rest.
// Usage: node tools/check/all.js [quick | release]

import { spawnSync } from "node:child_process";
import { npm, npmCommand, root, stop } from "../build/shell.js";
import { ensurePackages, ensureRust } from "../build/toolchain.js";
import { chromiumPath, NO_CHROMIUM } from "./browsers.js";
import { installKataGo } from "./katago.js";

/** @type {Record<string, string[]>} */
const CHECKS = {
  // The browser is last, so that the end of the output names any test of the page that failed.
  usual: [
    "run lint",
    "run test:rust",
    "run test:rust -- --profile server-quick --features server --lib server::",
    "run test:node",
    "run test:server",
    "run test:budget",
    "run test:browser",
  ],
  // On a build without wasm-opt, the checks that find most faults soonest.
  quick: [
    "exec -- biome check --error-on-warnings",
    "exec -- tsc",
    "run test:rust -- --lib --test rules --test session --test formats",
    "run test:node",
    "run test:browser -- play.spec",
  ],
  // What most changes cannot break.
  release: ["run test:trainer", "run test:package", "run test:firefox", "run test:webkit"],
};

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
const [kind = "usual"] = process.argv.slice(2);
const checks = CHECKS[kind] ?? stop(`The lists of checks are ${Object.keys(CHECKS).join(", ")}.`);
if (kind === "usual") {
  installKataGo();
}
npm(["run", kind === "quick" ? "build:quick" : "build"]);
if (kind !== "release") {
  npm(["run", "build:server:quick"]);
}

const results = checks.map(check);
console.log();
for (const { command, hasPassed, seconds } of results) {
  console.log(`${hasPassed ? "passed" : "FAILED"}  npm ${command} (${seconds.toFixed(0)} s)`);
}
process.exitCode = results.every(({ hasPassed }) => hasPassed) ? 0 : 1;
