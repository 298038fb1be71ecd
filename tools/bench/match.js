// @ts-check
// Plays Tengen against another program or itself. In even games the colours alternate.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { output, stop } from "../build/shell.js";
import { B6, B10, KATAGO } from "../check/katago.js";
import { GtpClient } from "./gtp-client.js";
import { requireKataGo, settingsFor } from "./katago.js";
import { buildTengen } from "./native.js";
import { sgfOf, vertexOf } from "./points.js";
import { shareWithInterval } from "./statistics.js";

/** @typedef {{ result: string, stones: string[], moves: [color: string, move: string][] }} Played */

const USAGE = `Usage: npm run bench:match -- [options]
  --games N        how many games (60)
  --size N         the board (9)
  --komi N         (7.5, or 0.5 with a handicap)
  --handicap N     the stones that Tengen gives
  --level N        Tengen's level (8)
  --playouts N     Tengen's positions a move (the level's own)
  --rules NAME     for two programs that are both Tengen (chinese)
  --against WHO    "gnugo" (the default), "katago" for its b6c96 at one visit, a level,
                   or a GTP command line, in which SEED stands for the game's seed
  --call N         ends a game once KataGo's b10c128 has seen a lead of N points twice running
  --engine PATH    a build of tengen to use, in place of building one
  --seed N         the first game's seed (1)
  --save FOLDER    where to write the games as SGF`;

/** Two programs that never pass are counted after this many moves for each point. */
const MOVES_PER_POINT = 4;
/** With `--call`, the referee looks after every so many moves. */
const MOVES_PER_LOOK = 10;

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        games: { type: "string", default: "60" },
        size: { type: "string", default: "9" },
        komi: { type: "string" },
        handicap: { type: "string" },
        level: { type: "string", default: "8" },
        rules: { type: "string", default: "chinese" },
        call: { type: "string" },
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
function findGnuGo() {
  const found = ["gnugo", "/usr/games/gnugo"].find((path) => output(path, ["--version"]));
  return found ?? stop("GNU Go is missing. On Debian: apt-get install gnugo");
}

/**
 * @param {number} seed
 * @returns {string[]}
 */
function ourCommand(seed) {
  const limit = options.playouts === undefined ? [] : ["--playouts", options.playouts];
  return [...tengenCommand(options.level, seed), ...limit];
}

/** @type {(level: string, seed: number) => string[]} */
function tengenCommand(level, seed) {
  return [tengen, "gtp", "--level", level, "--rules", options.rules, "--seed", `${seed}`];
}

/** @type {(model: string, seed: number) => string[]} */
function kataGoCommand(model, seed) {
  requireKataGo();
  const seeds = { searchRandSeed: seed, nnRandSeed: seed };
  return [KATAGO, "gtp", "-model", model, ...settingsFor(seeds)];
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
  if (options.against === "katago") {
    return kataGoCommand(B6, seed);
  }
  if (/^\d$/.test(options.against)) {
    return tengenCommand(options.against, seed);
  }
  return options.against.replace("SEED", `${seed}`).split(" ");
}

/**
 * @param {GtpClient[]} programs
 * @returns {Promise<string[]>} the handicap stones
 */
async function setUp(programs) {
  let stones = "";
  for (const program of programs) {
    for (const command of [`boardsize ${size}`, "clear_board", `komi ${komi}`]) {
      await program.ask(command);
    }
    if (options.handicap) {
      stones = await program.ask(`fixed_handicap ${options.handicap}`);
    }
  }
  return stones.match(/\w+/g) ?? [];
}

/**
 * The side that is too far ahead. A handicap starts that way, so it is not counted for Black.
 * @param {GtpClient} referee
 * @returns {Promise<string | undefined>}
 */
async function farAhead(referee) {
  const forWhite = Number((await referee.ask("kata-raw-nn 0")).match(/whiteLead (\S+)/)?.[1]);
  const isBlackAhead = -forWhite > Number(options.call) && !options.handicap;
  return forWhite > Number(options.call) ? "W" : isBlackAhead ? "B" : undefined;
}

/**
 * @param {{ B: GtpClient, W: GtpClient }} players
 * @param {GtpClient} counter
 * @returns {Promise<Played>}
 */
async function playGame(players, counter) {
  const programs = [players.B, players.W, ...(referee ? [referee] : [])];
  const stones = await setUp(programs);
  /** @type {Played["moves"]} */
  const moves = [];
  const bothPassed = () => moves.at(-1)?.[1] === "PASS" && moves.at(-2)?.[1] === "PASS";
  /** @type {string | undefined} */
  let leader;
  while (!bothPassed() && moves.length < MOVES_PER_POINT * size * size) {
    const isBlacksTurn = moves.length % 2 === Number(stones.length > 0);
    const mover = isBlacksTurn ? "B" : "W";
    const move = (await players[mover].ask(`genmove ${mover}`)).toUpperCase();
    if (move === "RESIGN") {
      return { result: isBlacksTurn ? "W+R" : "B+R", stones, moves };
    }
    for (const listener of programs.filter((program) => program !== players[mover])) {
      await listener.ask(`play ${mover} ${move}`);
    }
    moves.push([mover, move]);
    if (referee && moves.length % MOVES_PER_LOOK === 0) {
      const ahead = await farAhead(referee);
      if (ahead && ahead === leader) {
        return { result: `${ahead}+`, stones, moves };
      }
      leader = ahead;
    }
  }
  return { result: await counter.ask("final_score"), stones, moves };
}

/**
 * @param {Played} game
 * @param {string} ourColor
 * @returns {string}
 */
function toSgf({ result, stones, moves }, ourColor) {
  const point = (/** @type {string} */ name) =>
    name === "PASS" ? "" : sgfOf(vertexOf(name, size));
  const nodes = moves.map(([color, move]) => `;${color}[${point(move)}]`);
  const handicap = stones.length ? `HA[${stones.length}]AB[${stones.map(point).join("][")}]` : "";
  const info = `SZ[${size}]KM[${komi}]RU[${options.rules}]P${ourColor}[Tengen]RE[${result}]`;
  return `(;FF[4]GM[1]${info}${handicap}${nodes.join("")})\n`;
}

async function playMatch() {
  const games = Number(options.games);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const seed = Number(options.seed) + game;
    const ours = new GtpClient(ourCommand(seed));
    const theirs = new GtpClient(theirCommand(seed));
    const color = game % 2 === 0 && !options.handicap ? "B" : "W";
    const players = color === "B" ? { B: ours, W: theirs } : { B: theirs, W: ours };
    const played = await playGame(players, theirs);
    const { result, moves } = played;
    ours.close();
    theirs.close();
    wins += result.startsWith(color) ? 1 : 0;
    console.log(`Game ${game + 1}, Tengen as ${color}: ${result} in ${moves.length} moves`);
    if (options.save !== undefined) {
      mkdirSync(options.save, { recursive: true });
      writeFileSync(join(options.save, `game-${seed}.sgf`), toSgf(played, color));
    }
  }
  referee?.close();
  console.log(`Tengen won ${shareWithInterval(wins, games)}`);
}

const options = readOptions();
const size = Number(options.size);
const komi = options.komi ?? (options.handicap ? "0.5" : "7.5");
const referee = options.call ? new GtpClient(kataGoCommand(B10, 1)) : undefined;
const tengen = options.engine ?? buildTengen();
await playMatch().catch((error) => stop(error.message));
