// @ts-check
// Gives the levels a rough rank on 19×19, by holding their loss per move against ranked players'.
// Usage: npm run bench:ranks [-- --engine PATH]

import { parseArgs } from "node:util";
import { GtpClient } from "./gtp-client.js";
import { LAST_MOVE, sampleLosses } from "./move-losses.js";
import { buildTengen } from "./native.js";
import { bandOf, lossInterval, meanLoss } from "./rank-curve.js";
import { rankedGames } from "./ranked-games.js";
import { mean } from "./statistics.js";

/**
 * @typedef {import("./katago.js").Line} Line
 * @typedef {import("./rank-curve.js").Group} Group
 * @typedef {import("./rank-curve.js").Sample} Sample
 */

const SIZE = 19;
const KOMI = 7.5;
/** Each group of players starts at one of these ranks. */
const GROUP_STARTS = [6, 10, 14, 18, 22, 26];
const KYU_PER_GROUP = 4;
/** The last group takes in everyone weaker. */
const LAST_GROUP_START = Math.max(...GROUP_STARTS);
const MOST_GAMES_PER_GROUP = 240;
/** From level 1. The last already loses less than any group, so no higher level can be placed. */
const GAMES_BY_LEVEL = [80, 160, 160, 80];
/** The games that the levels were tuned on have lower seeds. */
const FIRST_SEED = 5001;

/** @type {(start: number) => Group} */
function measurePlayers(start) {
  const end = start === LAST_GROUP_START ? Number.POSITIVE_INFINITY : start + KYU_PER_GROUP;
  const games = ranked.filter(({ kyu }) => kyu >= start && kyu < end);
  const chosen = games.slice(0, MOST_GAMES_PER_GROUP);
  const sample = sampleLosses(chosen.map(({ line }) => line));
  return { kyu: mean(chosen.map(({ kyu }) => kyu)), sample };
}

/**
 * The level plays both sides, as the players met their equals.
 * @type {(level: number, seed: number) => Promise<Line>}
 */
async function playItself(level, seed) {
  const program = new GtpClient([tengen, "gtp", "--level", `${level}`, "--seed", `${seed}`]);
  await program.ask(`boardsize ${SIZE}`);
  await program.ask(`komi ${KOMI}`);
  /** @type {Line["moves"]} */
  const moves = [];
  while (moves.length < LAST_MOVE) {
    const color = moves.length % 2 === 0 ? "B" : "W";
    const move = await program.ask(`genmove ${color}`);
    if (/resign|pass/i.test(move)) {
      break;
    }
    moves.push([color, move]);
  }
  program.close();
  return { size: SIZE, rules: "chinese", komi: KOMI, initialStones: [], moves };
}

/** @type {(level: number, games: number) => Promise<Sample>} */
async function measureLevel(level, games) {
  const lines = [];
  for (let game = 0; game < games; game++) {
    lines.push(await playItself(level, FIRST_SEED + game));
  }
  return sampleLosses(lines);
}

/** @type {(sample: Sample) => string} */
function describeLoss(sample) {
  const [low, high] = lossInterval(sample).map((loss) => loss.toFixed(2));
  const size = `${sample.flat().length} moves of ${sample.length} games`;
  return `${meanLoss(sample).toFixed(2)} points a move (${low} to ${high}) in ${size}`;
}

/** @type {(band: { weakest: number, strongest: number }) => string} */
function describeBand({ weakest, strongest }) {
  if (Number.isFinite(weakest)) {
    return Number.isFinite(strongest)
      ? `${weakest} to ${strongest} kyu`
      : `${weakest} kyu or stronger`;
  }
  return Number.isFinite(strongest) ? `${strongest} kyu or weaker` : "no rank";
}

const { values: options } = parseArgs({ options: { engine: { type: "string" } } });
const ranked = rankedGames();
const tengen = options.engine ?? buildTengen();

const groups = GROUP_STARTS.map(measurePlayers);
for (const { kyu, sample } of groups) {
  console.log(`Players around ${kyu.toFixed(1)} kyu: ${describeLoss(sample)}`);
}
for (const [index, games] of GAMES_BY_LEVEL.entries()) {
  const level = index + 1;
  const sample = await measureLevel(level, games);
  console.log(`Level ${level}: ${describeLoss(sample)}: ${describeBand(bandOf(groups, sample))}`);
}
