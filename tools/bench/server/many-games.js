// @ts-check
// Thousands of games at once, each with both players listening and a move every five seconds.

import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "./connection.js";
import { Game, LONGEST_GAME } from "./game.js";
import {
  doNothing,
  inWords,
  peakMegabytes,
  processorMilliseconds,
  repeat,
  spread,
} from "./measure.js";

const TIME_BETWEEN_MOVES = 5000;
const TIME_BETWEEN_PROBES = 20;
const AT_ONCE = 100;
const SPRINT = 4000;

/** @typedef {import("../../serve/process.js").Tengen} Tengen */

/**
 * Runs each task again and again, as fast as it goes.
 * @param {Tengen[]} servers
 * @param {(() => Promise<unknown>)[]} tasks
 */
async function sprint(servers, tasks) {
  const [start, processorBefore] = [performance.now(), processorMilliseconds(servers)];
  let count = 0;
  async function keepAt(/** @type {() => Promise<unknown>} */ task) {
    for (; performance.now() < start + SPRINT; count++) {
      await task();
    }
  }
  await Promise.all(tasks.map(keepAt));
  return {
    perSecond: (count * 1000) / (performance.now() - start),
    microseconds: ((processorMilliseconds(servers) - processorBefore) * 1000) / count,
  };
}

/**
 * @param {Tengen[]} servers with two, every game has a player on each
 * @param {Awaited<ReturnType<typeof import("./stock.js").stock>>} stocked
 * @param {number} seconds
 */
export async function manyGames(servers, { rooms, secrets }, seconds) {
  const pools = servers.map(({ port }) => new Pool(port));
  const poolFor = (/** @type {number} */ index) =>
    /** @type {Pool} */ (pools[index % pools.length]);
  const games = rooms.map(
    (room, index) => new Game(room, secrets, { black: poolFor(index), white: poolFor(index + 1) }),
  );

  const opening = performance.now();
  const waiting = games.values();
  async function seatSome() {
    for (const game of waiting) {
      await game.sitDown();
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, seatSome));
  console.log(`  All were seated in ${((performance.now() - opening) / 1000).toFixed(1)} s.`);
  await sleep(1000);

  const [start, processorBefore] = [performance.now() + 100, processorMilliseconds(servers)];
  const end = start + seconds * 1000;
  /** @type {[number[], number[]]} */
  const [moveTimes, idleTimes] = [[], []];
  await Promise.all([
    ...games.map((game, index) => {
      const first = start + (index / games.length) * TIME_BETWEEN_MOVES;
      return repeat({ first, interval: TIME_BETWEEN_MOVES, end }, () => game.move(), moveTimes);
    }),
    repeat(
      { first: start, interval: TIME_BETWEEN_PROBES, end },
      () => doNothing(poolFor(0)),
      idleTimes,
    ),
  ]);
  const load = (processorMilliseconds(servers) - processorBefore) / (seconds * 1000);
  const [moves, idle] = [spread(moveTimes), spread(idleTimes)];
  console.log(`  A move reaches the opponent: ${inWords(moves)}.`);
  console.log(`  A request that does nothing: ${inWords(idle)}.`);
  console.log(
    `  Ratio: ${(moves.median / idle.median).toFixed(1)} at the median, ${(moves.p99 / idle.p99).toFixed(1)} at 99%.`,
  );
  console.log(
    `  Peak memory ${peakMegabytes(servers)} MB, and ${(load * 100).toFixed(0)}% of one core.`,
  );

  const ready = [...games];
  async function moveInSomeGame() {
    const game = /** @type {Game} */ (ready.shift());
    await game.move();
    if (game.moves < LONGEST_GAME) {
      ready.push(game);
    }
  }
  const lanes = Array.from({ length: AT_ONCE }, (_, index) => poolFor(index));
  const playing = await sprint(
    servers,
    lanes.map(() => moveInSomeGame),
  );
  const idling = await sprint(
    servers,
    lanes.map((pool) => () => doNothing(pool)),
  );
  for (const [name, { perSecond, microseconds }] of Object.entries({
    moves: playing,
    "empty requests": idling,
  })) {
    console.log(
      `  Flat out: ${perSecond.toFixed(0)} ${name} a second, at ${microseconds.toFixed(0)} µs of the server's time.`,
    );
  }

  for (const game of games) {
    game.leave();
  }
  for (const pool of pools) {
    pool.close();
  }
}
