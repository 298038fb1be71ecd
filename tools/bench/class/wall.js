// @ts-check
// The frames of the teacher's wall, while every game on it moves far faster than children play.

import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { inWords, spread } from "../server/measure.js";

const SECONDS = 20;
const MOVE_MILLISECONDS = 2000;
/** The share of the points that hold a stone before the measuring begins. */
const FILLED = 0.4;
const ROW = 32;
/** Three frames at 60 a second. */
const JERK_MILLISECONDS = 50;

/** @typedef {import("../../serve/class.js").Member} Member */

/**
 * @param {Member[]} pupils
 * @param {Record<string, any>} game
 * @returns {() => Promise<void>} what plays its next move, at random
 */
function playerOf(pupils, { room, black, white, setup }) {
  const seats = [black, white].map((id) => pupils.find(({ view }) => view?.id === id));
  let seen = 0;
  return async () => {
    for (const before = seen; seen === before; ) {
      const act = { kind: "move", point: randomInt(setup.size) * ROW + randomInt(setup.size) };
      const reply = await seats[seen % 2]?.post("act", { room, id: randomInt(2 ** 32), seen, act });
      seen += reply?.events?.length ?? 0;
    }
  };
}

/**
 * @param {import("@playwright/test").Page} page the teacher's
 * @param {Member} teacher
 * @param {Member[]} pupils
 * @param {{ size: number, slowdown: number }} terms
 */
export async function wall(page, teacher, pupils, { size, slowdown }) {
  await teacher.do({ kind: "board-size", size });
  const ids = pupils.map(({ view }) => view?.id);
  const pairs = ids.flatMap((black, index) =>
    index % 2 ? [] : [{ black, white: ids[index + 1], handicap: 0 }],
  );
  await teacher.do({ kind: "start", pairs });
  /** @type {Record<string, any>[]} */
  const games = (await teacher.look()).games;
  const players = games.map((game) => playerOf(pupils, game));
  for (let move = 0; move < FILLED * size * size; move++) {
    await Promise.all(players.map((play) => play()));
  }
  await page.locator(".class-top").getByRole("link", { name: "Play" }).click();
  await page.locator(".wall li").last().waitFor();
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await sleep(MOVE_MILLISECONDS);

  const end = Date.now() + SECONDS * 1000;
  const playing = players.map(async (play, index) => {
    await sleep((MOVE_MILLISECONDS * index) / players.length);
    while (Date.now() < end) {
      await Promise.all([play(), sleep(MOVE_MILLISECONDS)]);
    }
  });
  const frames = await page.evaluate(async (until) => {
    const lengths = [];
    for (let last = await new Promise(requestAnimationFrame); Date.now() < until; ) {
      const now = await new Promise(requestAnimationFrame);
      lengths.push(now - last);
      last = now;
    }
    return lengths;
  }, end);
  await Promise.all(playing);
  // A wall that had stopped following would be smooth too.
  for (const [index, { room }] of games.entries()) {
    const { events } = await teacher.listen({ room });
    await page
      .locator(".wall li")
      .nth(index)
      .getByText(`move ${events.length + 1}`)
      .waitFor();
  }
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const jerks = frames.filter((length) => length > JERK_MILLISECONDS + 1).length;
  console.log(`A wall of ${games.length} boards of ${size}×${size}, slowed ${slowdown} times:`);
  console.log(`  a frame: ${inWords(spread(frames))}, and ${jerks} over ${JERK_MILLISECONDS} ms`);

  await page.getByRole("link", { name: "Term" }).click();
  for (const { id } of games) {
    await teacher.do({ kind: "withdraw", game: id });
  }
}
