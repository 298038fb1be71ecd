// @ts-check
// Dead stones and counts on finished games, through the built package, beside @sabaki/deadstones.

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { root, stop } from "../build/shell.js";
import { tengen } from "./library.js";
import { nameOf, nameOfSgf } from "./points.js";
import { quantile, timed } from "./statistics.js";

/**
 * @typedef {import("../../www/api/index.ts").Game} Game
 * @typedef {{ sgf: string, dead: string[], margin: number | null, count: string[] }} FinishedGame
 * @typedef {{ board: string[], dead: string[], either: string[] }} HardLife
 * @typedef {{ board: string[], dead: string[], territory: string[] }} HardTerritory
 * @typedef {(game: Game) => Promise<string[]>} Method
 */

/** The network was not trained on every third game, from the first. */
const HELD_ASIDE_EVERY = 3;
const FULL_SIZE = 19;

const from = process.env.INIT_CWD ?? ".";
const folder = process.argv[2] ? resolve(from, process.argv[2]) : join(root, "../shared/data");
/** @type {{ guess(signs: number[][], options: object): Promise<[number, number][]> }} */
const sabaki = createRequire(import.meta.url)("@sabaki/deadstones");

/** @type {Record<string, Method>} */
const METHODS = {
  Tengen: (game) => game.deadStones(),
  "@sabaki/deadstones": async (game) => {
    const rows = game.rows();
    const signs = rows.map((row) => [...row].map((symbol) => "O.X".indexOf(symbol) - 1));
    const dead = await sabaki.guess(signs, { finished: true });
    return dead.map(([column, row]) => nameOf([column, row], rows.length));
  },
  "nothing marked": async () => [],
};

/**
 * A file's cases, from the folder or its `scoring` folder. A missing file has none.
 * @template Case
 * @param {string} file
 * @returns {Case[]}
 */
function readCases(file) {
  const path = [join(folder, file), join(folder, "scoring", file)].find(existsSync);
  if (!path) {
    console.error(`Skipped: there is no ${file} in ${folder}`);
    return [];
  }
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}

/**
 * @param {string[]} sgfPoints
 * @param {string[]} rows
 * @returns {string[]}
 */
function names(sgfPoints, rows) {
  return sgfPoints.map((point) => nameOfSgf(point, rows.length));
}

/**
 * @param {string[]} rows
 * @returns {Game}
 */
function setUp(rows) {
  /** @type {(symbol: string) => string[]} */
  const stones = (symbol) =>
    rows.flatMap((text, row) =>
      [...text].flatMap((found, column) =>
        found === symbol ? [nameOf([column, row], rows.length)] : [],
      ),
    );
  const setup = { black: stones("X"), white: stones("O") };
  return new tengen.Game({ size: [rows[0]?.length ?? 0, rows.length], setup });
}

/**
 * @param {string[]} found
 * @param {string[]} truth
 * @param {string[]} ignored
 * @returns {boolean}
 */
function areSame(found, truth, ignored = []) {
  /** @type {(points: string[]) => string} */
  const key = (points) => String(points.filter((point) => !ignored.includes(point)).sort());
  return key(found) === key(truth);
}

/**
 * @param {boolean[]} results
 * @returns {string}
 */
function share(results) {
  const count = results.filter(Boolean).length;
  const percent = ((100 * count) / results.length).toFixed(1);
  return results.length ? `${count} of ${results.length} (${percent}%)` : "no data";
}

/** @type {(times: number[], fraction: number) => string} */
function time(times, fraction) {
  return times.length ? `${Math.round(quantile(times, fraction))} ms` : "no data";
}

/**
 * @param {Method} findDead
 * @returns {Promise<Record<string, string>>}
 */
async function measure(findDead) {
  const right = [];
  const wrongWinner = [];
  const times = [];
  for (const { game, dead: truth, margin } of games) {
    const [dead, milliseconds] = await timed(() => findDead(game));
    if (game.rows().length === FULL_SIZE) {
      times.push(milliseconds);
    }
    right.push(areSame(dead, truth));
    if (margin !== null) {
      wrongWinner.push(Math.sign(game.score({ dead }).margin) !== Math.sign(margin));
    }
  }
  const hard = [];
  for (const { board, dead, either } of hardLife) {
    hard.push(areSame(await findDead(setUp(board)), names(dead, board), names(either, board)));
  }
  const open = [];
  for (const { board, dead } of openBorders) {
    open.push(areSame(await findDead(setUp(board)), dead));
  }
  /** @type {(right: boolean, index: number) => boolean} */
  const isHeldAside = (_, index) => index % HELD_ASIDE_EVERY === 0;
  return {
    "Dead set exactly right": share(right),
    "  in the held-aside third": share(right.filter(isHeldAside)),
    "  in hard-ogs": share(hard),
    "  in open-borders": share(open),
    "Winner not as recorded": share(wrongWinner),
    "19×19 CPU time, median": time(times, 0.5),
    "  90th percentile": time(times, 0.9),
    "  slowest": time(times, 1),
  };
}

/** @param {(string | undefined)[]} cells */
function printRow(...cells) {
  console.log(
    cells
      .map((cell = "") => cell.padEnd(27))
      .join("")
      .trimEnd(),
  );
}

/** @type {{ board: string[], dead: string[], gap: string }[]} */
const openBorders = readCases("open-borders.jsonl");
/** @type {FinishedGame[]} */
const finished = readCases("games.jsonl");
/** @type {HardLife[]} */
const hardLife = readCases("hard-ogs.jsonl");
/** @type {HardTerritory[]} */
const hardTerritory = readCases("hard-territory.jsonl");
if (finished.length + hardLife.length + hardTerritory.length + openBorders.length === 0) {
  stop("Nothing to measure. Name the data's folder: npm run bench:endings -- FOLDER");
}
const games = finished.map(({ sgf, dead, margin, count }) => {
  const game = tengen.readGames(sgf)[0] ?? stop("A record holds no game.");
  return { game, dead: names(dead, game.rows()), margin, count };
});

console.log(
  `Node ${process.version} on ${cpus()[0]?.model}\n\nThe count, with the true dead stones`,
);
const margins = games
  .filter(({ count }) => count.includes("strict") || count.includes("area"))
  .map(({ game, dead, margin }) => game.score({ dead }).margin === margin);
printRow("Margin as recorded", share(margins));
const territories = hardTerritory.map(({ board, dead, territory }) => {
  const score = tengen.scorePosition(board, { rules: "japanese", dead: names(dead, board) });
  return String(score.territory) === String(territory);
});
printRow("hard-territory", share(territories));

const gaps = [];
for (const { board, dead, gap } of openBorders) {
  const found = await setUp(board).openBorders({ dead });
  gaps.push(`${found.map(({ point }) => point)}` === gap);
}
printRow("The gap of open-borders", share(gaps));

console.log("\nDead stones (this takes a few minutes)");
const columns = [];
for (const findDead of Object.values(METHODS)) {
  // The first call loads the wasm, which is no part of a game's time.
  await findDead(setUp(["X..", "...", "..O"]));
  columns.push(await measure(findDead));
}
printRow("", ...Object.keys(METHODS));
for (const figure of Object.keys(columns[0] ?? {})) {
  printRow(figure, ...columns.map((column) => column[figure]));
}
