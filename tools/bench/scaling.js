// @ts-check
// Time and memory at one size and at ten times that size, for records and for `tengen score`.
// It needs `npm run build`. Each record is read in a process of its own, for a true peak.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { output, root, run, stop } from "../build/shell.js";

const NODES = [100_000, 1_000_000];
const CASES = [10_000, 100_000];
const LINES = 19;
const CLOCK_TICK_MS = 10;

/**
 * @param {number} count
 * @param {(index: number) => string} textFor
 */
function repeat(count, textFor) {
  return Array.from({ length: count }, (_, index) => textFor(index)).join("");
}

/** @param {number} index */
function move(index) {
  const lines = [(index * 7) % LINES, Math.floor((index * 11) / LINES) % LINES];
  const point = String.fromCharCode(...lines.map((line) => "a".charCodeAt(0) + line));
  return `;${"BW"[index % 2]}[${point}]`;
}

/** @type {Record<string, (nodes: number) => string>} */
const RECORDS = {
  "one line": (nodes) => `(${repeat(nodes, move)})`,
  nested: (nodes) => repeat(nodes, (index) => `(${move(index)}`) + ")".repeat(nodes),
  "commented variations": (nodes) =>
    `(;${repeat(nodes - 1, (index) => `(${move(index)}C[A remark.])`)})`,
};

/**
 * @param {string} name
 * @param {number} milliseconds
 * @param {number} kilobytes
 */
function line(name, milliseconds, kilobytes) {
  return `${name}: ${Math.round(milliseconds)} ms of CPU, ${Math.round(kilobytes / 1000)} MB`;
}

/**
 * @param {string} shape
 * @param {number} nodes
 */
async function measureRecord(shape, nodes) {
  const library = pathToFileURL(join(root, "dist", "lib", "index.js"));
  const { init, readGames } = await import(library.href);
  await init();
  const bytes = Buffer.from(RECORDS[shape]?.(nodes) ?? "");
  const memoryBefore = process.memoryUsage().external;
  const timeBefore = process.cpuUsage();
  readGames(bytes);
  const { user, system } = process.cpuUsage(timeBefore);
  // A wasm memory never shrinks, so its growth is the peak.
  const grown = process.memoryUsage().external - memoryBefore;
  console.log(line(`${shape}, ${nodes} nodes`, (user + system) / 1000, grown / 1000));
}

/**
 * Linux only: it reads the command's use from /proc while the command waits for more.
 * @param {number} cases
 */
async function measureCommand(cases) {
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const command = spawn(join(target, "release", "tengen"), ["score"]);
  const wall = (/** @type {number} */ column) => repeat(LINES, (row) => `${row + 1} ${column} `);
  command.stdin.write(`${LINES} ${LINES} ${LINES}\n${wall(9)}\n${wall(10)}\n`.repeat(cases));
  let answers = 0;
  const lines = createInterface(command.stdout);
  lines.on("line", () => ++answers === cases && lines.close());
  await once(lines, "close");
  const [user, system] = readFileSync(`/proc/${command.pid}/stat`, "utf8").split(" ").slice(13);
  const peak = readFileSync(`/proc/${command.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
  command.stdin.end();
  const milliseconds = (Number(user) + Number(system)) * CLOCK_TICK_MS;
  console.log(line(`tengen score, ${cases} cases`, milliseconds, Number(peak?.[1])));
}

const [shape, nodes] = process.argv.slice(2);
if (shape) {
  await measureRecord(shape, Number(nodes));
} else {
  for (const shape of Object.keys(RECORDS)) {
    for (const nodes of NODES) {
      const measured = output(process.execPath, [
        fileURLToPath(import.meta.url),
        shape,
        `${nodes}`,
      ]);
      console.log((measured ?? stop("The benchmark failed. Run `npm run build` first.")).trim());
    }
  }
  if (process.platform === "linux") {
    run("cargo", ["build", "--release", "--quiet"]);
    for (const cases of CASES) {
      await measureCommand(cases);
    }
  }
}
