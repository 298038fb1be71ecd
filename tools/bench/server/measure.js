// @ts-check
// What the scenarios measure with. Memory and processor time come from Linux's /proc.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { anySender } from "./game.js";

const MILLISECONDS_IN_A_TICK = 10;

/** @param {number[]} times */
export function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  return { count: sorted.length, median: at(0.5), p99: at(0.99), worst: at(1) };
}

/** @param {ReturnType<typeof spread>} times */
export const inWords = ({ count, median, p99, worst }) =>
  `median ${median.toFixed(1)} ms, 99% ${p99.toFixed(1)} ms, worst ${worst.toFixed(0)} ms, of ${count}`;

/**
 * Starts a task at even intervals, and times it from when it was due. So a server, or a load
 * generator, that falls behind is not spared.
 * @param {{ first: number, interval: number, end: number }} schedule
 * @param {() => Promise<number>} task gives the moment of its result
 * @param {number[]} times
 */
export async function repeat({ first, interval, end }, task, times) {
  for (let due = first; due < end; due += interval) {
    await sleep(Math.max(0, due - performance.now()));
    // A timer can fire early.
    const start = Math.min(due, performance.now());
    times.push((await task()) - start);
  }
}

/**
 * The health check goes through all that a move does on its way in, and then does nothing.
 * @param {import("./connection.js").Pool} server
 */
export async function doNothing(server) {
  await server.ask("health", undefined, anySender());
  return performance.now();
}

/** @param {import("../../serve/process.js").Tengen[]} servers */
export function peakMegabytes(servers) {
  const statuses = servers.map(({ process }) =>
    readFileSync(`/proc/${process.pid}/status`, "utf8"),
  );
  const kibibytes = statuses.map((status) => Number(status.match(/VmHWM:\s*(\d+)/)?.[1]));
  return kibibytes.map((each) => ((each * 1024) / 1e6).toFixed(0)).join(" + ");
}

/** @param {import("../../serve/process.js").Tengen[]} servers */
export function processorMilliseconds(servers) {
  const ticks = servers.flatMap(({ process }) =>
    readFileSync(`/proc/${process.pid}/stat`, "utf8").split(" ").slice(13, 15),
  );
  return ticks.reduce((sum, each) => sum + Number(each), 0) * MILLISECONDS_IN_A_TICK;
}
