// @ts-check
// What ten times the input costs in time and memory.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, run, stop } from "../../build/shell.js";
import { contestCases, deepLine, SHAPES } from "./records.js";

const ROUNDS = 5;
/** Ten times this is just under the limit for a file. */
const NODES = 90_000;
const CASES = 2000;
const MEMORY_POLL_MILLISECONDS = 1;

/** @typedef {{ milliseconds: number, bytes: number }} Cost */

/**
 * @param {string} sgf
 * @returns {Promise<Cost>}
 */
async function readAndWrite(sgf) {
  const probe = join(root, "tools", "bench", "speed", "scale-probe.js");
  return JSON.parse(execFileSync(process.execPath, [probe], { input: sgf, encoding: "utf8" }));
}

/**
 * The most memory that a running process has held. Only Linux tells.
 * @param {number | undefined} id
 */
function peakBytes(id) {
  try {
    return (
      1024 * Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1] ?? 0)
    );
  } catch {
    return 0;
  }
}

/**
 * @param {string} input
 * @param {string[]} [options]
 * @returns {Promise<Cost>}
 */
async function score(input, options = []) {
  const program = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release", "tengen");
  const cost = { milliseconds: Number.POSITIVE_INFINITY, bytes: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const child = spawn(program, ["score", ...options], { stdio: ["pipe", "ignore", "inherit"] });
    const poll = setInterval(() => {
      cost.bytes = Math.max(cost.bytes, peakBytes(child.pid));
    }, MEMORY_POLL_MILLISECONDS);
    child.stdin.end(input);
    const [status] = await once(child, "exit");
    clearInterval(poll);
    if (status !== 0) {
      stop("`tengen score` failed.");
    }
    cost.milliseconds = Math.min(cost.milliseconds, performance.now() - start);
  }
  return cost;
}

/**
 * @param {string} title
 * @param {number} size the smaller one
 * @param {(size: number) => Promise<Cost>} costOf
 */
async function compare(title, size, costOf) {
  const [small, large] = [await costOf(size), await costOf(10 * size)];
  /** @type {(before: number, after: number, unit: string) => string} */
  const growth = (before, after, unit) =>
    `${before.toFixed(1)} → ${after.toFixed(1)} ${unit} (${(after / before).toFixed(1)}×)`;
  const time = growth(small.milliseconds, large.milliseconds, "ms");
  const memory = small.bytes
    ? growth(small.bytes / 1e6, large.bytes / 1e6, "MB")
    : "memory unknown";
  console.log(`  ${title}, ${size} → ${10 * size}: ${time}, ${memory}`);
}

export async function benchScale() {
  run("cargo", ["build", "--release", "--quiet"]);
  console.log("\nTen times the input:");
  for (const [shape, make] of Object.entries(SHAPES)) {
    await compare(`readGames and toSgf, nodes in ${shape}`, NODES, (nodes) =>
      readAndWrite(make(nodes)),
    );
  }
  await compare("tengen score, contest cases", CASES, (cases) => score(contestCases(cases)));
  // The time to judge dead stones depends on the last position, not on the record's length.
  await compare("tengen score, nodes in one deep line", NODES, (nodes) =>
    score(deepLine(nodes), ["--dead", "none"]),
  );
}
