// @ts-check
// One fast game with nobody watching, and then one with a crowd.

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "./connection.js";
import { LONGEST_GAME } from "./game.js";
import { doNothing, inWords, peakMegabytes, repeat, spread } from "./measure.js";
import { newGame } from "./stock.js";

/** So fast that moves come while the watchers are still being told of the last. */
const TIME_BETWEEN_MOVES = 100;
const TIME_BETWEEN_PROBES = 23;

/**
 * @param {import("../../serve/process.js").Tengen[]} servers with two, each has a player and half of the watchers
 * @param {number} count
 * @param {number} seconds
 */
export async function watchers(servers, count, seconds) {
  const ports = servers.map(({ port }) => port);
  const [black, white] = [new Pool(Number(ports[0])), new Pool(Number(ports.at(-1)))];
  const game = await newGame({ black, white });
  const audience = fork(
    new URL("audience.js", import.meta.url),
    [game.room, count, ...ports].map(String),
  );
  await once(audience, "message");

  const first = performance.now();
  const end = first + Math.min(seconds * 1000, (LONGEST_GAME - 1) * TIME_BETWEEN_MOVES);
  /** @type {[number[], number[]]} */
  const [moveTimes, idleTimes] = [[], []];
  await Promise.all([
    repeat({ first, interval: TIME_BETWEEN_MOVES, end }, () => game.move(), moveTimes),
    repeat({ first, interval: TIME_BETWEEN_PROBES, end }, () => doNothing(black), idleTimes),
  ]);
  console.log(
    `  With ${count} watchers, a move reaches the opponent: ${inWords(spread(moveTimes))}.`,
  );
  console.log(`    A request that does nothing: ${inWords(spread(idleTimes))}.`);

  await sleep(2000);
  audience.send("report");
  const [events] = /** @type {[{ heard: number, delay: number }[]]} */ (
    await once(audience, "message")
  );
  if (count > 0) {
    assert.equal(events.filter(({ heard }) => heard === count).length, game.moves);
    console.log(
      `    It reaches the last watcher: ${inWords(spread(events.map(({ delay }) => delay)))}.`,
    );
    console.log(`    Peak memory ${peakMegabytes(servers)} MB.`);
  }
  audience.disconnect();
  game.leave();
  black.close();
  white.close();
}
