// @ts-check
// Playouts a second of CPU time, tree search included, from the empty board.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { initSync, MoveJob } from "../../www/generated/engine.js";
import { output, root, run, stop } from "../build/shell.js";

const PLAYOUTS = 10_000;
const BOARDS = [
  { size: 9, searches: 8 },
  { size: 19, searches: 2 },
];
const TOP_LEVEL = 5;
/** In the order of `Rules::ALL`, as a transcript names them. */
const CHINESE_RULES = 2;

/**
 * @param {number} size
 * @param {number} searches
 * @returns {number}
 */
function nativeRate(size, searches) {
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const command = [join(target, "release", "examples", "playouts"), size, PLAYOUTS, searches];
  // Node cannot see a child's CPU time. The shell's `times` prints it, on its second line.
  const printed = output("sh", ["-c", '"$@" && times', "sh", ...command.map(String)]);
  const [playouts, , times] = (printed ?? stop("The native benchmark failed.")).split("\n");
  let seconds = 0;
  for (const [, minutes, rest] of times?.matchAll(/(\d+)m([\d.]+)s/g) ?? []) {
    seconds += 60 * Number(minutes) + Number(rest);
  }
  return Number(playouts) / seconds;
}

/**
 * @param {number} size
 * @param {number} searches
 * @returns {number}
 */
function wasmRate(size, searches) {
  const emptyBoard = Int32Array.of(size, size, CHINESE_RULES, 0, 750, 0, 0, 0, 0, 0);
  const before = process.cpuUsage();
  let playouts = 0;
  for (let seed = 0; seed < searches; seed++) {
    const job = new MoveJob(emptyBoard, TOP_LEVEL, seed, false, PLAYOUTS);
    let choice = job.step(0);
    while (!choice) {
      choice = job.step(0);
    }
    job.free();
    playouts += choice.playouts;
  }
  const { user, system } = process.cpuUsage(before);
  return playouts / ((user + system) / 1e6);
}

run("cargo", ["build", "--release", "--quiet", "--example", "playouts"]);
initSync({ module: readFileSync(join(root, "www", "generated", "engine.wasm")) });
console.log("Playouts a second of CPU time");
for (const { size, searches } of BOARDS) {
  const rates = [nativeRate(size, searches), wasmRate(size, searches)];
  const [native, wasm] = rates.map((rate) => Math.round(rate).toLocaleString("en"));
  console.log(`${size}×${size}: native ${native}, wasm ${wasm}`);
}
