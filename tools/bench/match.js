// @ts-check
// Plays Tengen against GNU Go, or against itself, with colours alternating.

import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { output, root, run, stop } from "../build/shell.js";
import { GtpClient } from "./gtp-client.js";

const USAGE = `Usage: npm run bench:match -- [options]
  --games N        how many games (60)
  --size N         the board (9)
  --komi N         (7.5)
  --level N        Tengen's level (5)
  --playouts N     Tengen's playouts a move (10000 at level 5, else the level's own)
  --against WHO    "gnugo" (the default), a level from 1 to 5, or a GTP command line
  --engine PATH    a build of tengen to use, in place of building one
  --seed N         the first game's seed (1)
  --save FOLDER    where to write the games as SGF`;

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
/** Two programs that never pass are counted after this many moves for each point. */
const MOVES_PER_POINT = 4;
/** For 95% confidence. */
const Z = 1.96;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        games: { type: "string", default: "60" },
        size: { type: "string", default: "9" },
        komi: { type: "string", default: "7.5" },
        level: { type: "string", default: "5" },
        playouts: { type: "string" },
        against: { type: "string", default: "gnugo" },
        engine: { type: "string" },
        seed: { type: "string", default: "1" },
        save: { type: "string" },
      },
    });
    if (![values.games, values.size, values.seed].every((text) => /^[1-9]\d*$/.test(text))) {
      throw new Error("--games, --size and --seed take whole numbers from 1");
    }
    return values;
  } catch (error) {
    return stop(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

/** @returns {string} */
function buildTengen() {
  run("cargo", ["build", "--release", "--quiet", "--bin", "tengen"]);
  return resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release", "tengen");
}

/** @returns {string} */
function findGnuGo() {
  const found = ["gnugo", "/usr/games/gnugo"].find((path) => output(path, ["--version"]));
  return found ?? stop("GNU Go is missing. On Debian: apt-get install gnugo");
}

/**
 * @param {number} seed
 * @returns {string[]}
 */
function ourCommand(seed) {
  const playouts = options.playouts ?? (options.level === "5" ? "10000" : undefined);
  const limit = playouts === undefined ? [] : ["--playouts", playouts];
  return [tengen, "gtp", "--level", options.level, ...limit, "--seed", `${seed}`];
}

/**
 * @param {number} seed
 * @returns {string[]}
 */
function theirCommand(seed) {
  if (options.against === "gnugo") {
    const rules = ["--chinese-rules", "--positional-superko"];
    return [findGnuGo(), "--mode", "gtp", "--level", "10", ...rules, "--seed", `${seed}`];
  }
  if (/^\d$/.test(options.against)) {
    return [tengen, "gtp", "--level", options.against, "--seed", `${seed}`];
  }
  return options.against.split(" ");
}

/**
 * @param {{ B: GtpClient, W: GtpClient }} players
 * @param {GtpClient} counter
 * @returns {Promise<{ result: string, moves: string[] }>}
 */
async function playGame(players, counter) {
  for (const player of Object.values(players)) {
    for (const command of [`boardsize ${size}`, "clear_board", `komi ${options.komi}`]) {
      await player.ask(command);
    }
  }
  /** @type {string[]} */
  const moves = [];
  const bothPassed = () => moves.at(-1) === "PASS" && moves.at(-2) === "PASS";
  while (!bothPassed() && moves.length < MOVES_PER_POINT * size * size) {
    /** @type {["B", "W"] | ["W", "B"]} */
    const [mover, other] = moves.length % 2 === 0 ? ["B", "W"] : ["W", "B"];
    const move = (await players[mover].ask(`genmove ${mover}`)).toUpperCase();
    if (move === "RESIGN") {
      return { result: `${other}+R`, moves };
    }
    await players[other].ask(`play ${mover} ${move}`);
    moves.push(move);
  }
  return { result: await counter.ask("final_score"), moves };
}

/**
 * @param {string} result
 * @param {string[]} moves
 * @param {string} ourColor
 * @returns {string}
 */
function toSgf(result, moves, ourColor) {
  const letter = (/** @type {number} */ index) => String.fromCharCode("a".charCodeAt(0) + index);
  const nodes = moves.map((move, index) => {
    const point = letter(COLUMNS.indexOf(move.charAt(0))) + letter(size - Number(move.slice(1)));
    return `;${index % 2 === 0 ? "B" : "W"}[${move === "PASS" ? "" : point}]`;
  });
  const info = `SZ[${size}]KM[${options.komi}]RU[Chinese]P${ourColor}[Tengen]RE[${result}]`;
  return `(;FF[4]GM[1]${info}${nodes.join("")})\n`;
}

/**
 * Wilson's score interval, which stays honest near 0% and 100%.
 * @param {number} wins
 * @param {number} games
 * @returns {string}
 */
function summary(wins, games) {
  const center = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  const percent = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;
  const interval = `${percent(center - reach)} to ${percent(center + reach)}`;
  return `Tengen won ${wins} of ${games}: ${percent(wins / games)} (95% interval ${interval})`;
}

async function playMatch() {
  const games = Number(options.games);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const seed = Number(options.seed) + game;
    const ours = new GtpClient(ourCommand(seed));
    const theirs = new GtpClient(theirCommand(seed));
    const color = game % 2 === 0 ? "B" : "W";
    const players = color === "B" ? { B: ours, W: theirs } : { B: theirs, W: ours };
    const { result, moves } = await playGame(players, theirs);
    ours.close();
    theirs.close();
    wins += result.startsWith(color) ? 1 : 0;
    console.log(`Game ${game + 1}, Tengen as ${color}: ${result} in ${moves.length} moves`);
    if (options.save !== undefined) {
      mkdirSync(options.save, { recursive: true });
      writeFileSync(join(options.save, `game-${seed}.sgf`), toSgf(result, moves, color));
    }
  }
  console.log(summary(wins, games));
}

const options = readOptions();
const size = Number(options.size);
const tengen = options.engine ?? buildTengen();
await playMatch().catch((error) => stop(error.message));
