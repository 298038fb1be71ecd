// @ts-check
// Playing and reading real games in Node, beside the fastest JavaScript libraries.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { stop } from "../../build/shell.js";
import { tengen } from "../library.js";
import { nameOf } from "../points.js";
import { LINES } from "./records.js";

const loadPeer = createRequire(import.meta.url);
const wgo = loadPeer("wgo");
const sabakiSgf = loadPeer("@sabaki/sgf");
const SabakiBoard = loadPeer("@sabaki/go-board");

const GAMES = 100;
const ROUNDS = 21;
/** So many moves of 9,000 games stay within the limit on a file's nodes. */
const OPENING_MOVES = 100;

/**
 * @typedef {{ sign: number, vertex: [number, number], name: string }} Move
 * @typedef {{ sgf: string, moves: Move[] }} RealGame
 * @typedef {(game: RealGame) => () => string[]} Contender gives a way to see the final position
 */

/**
 * The games of `games.jsonl`, or else the folder's SGF files.
 * @param {string} folder
 * @returns {string[]}
 */
function readTexts(folder) {
  const list = join(folder, "games.jsonl");
  if (existsSync(list)) {
    const lines = readFileSync(list, "utf8").trim().split("\n");
    return lines.map((line) => JSON.parse(line).sgf);
  }
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  const records = files.filter((file) => file.endsWith(".sgf"));
  return records.map((file) => readFileSync(join(folder, file), "utf8"));
}

/**
 * @param {string} sgf
 * @returns {Omit<Move, "name">[]}
 */
function mainLine(sgf) {
  const moves = [];
  for (let node = sabakiSgf.parse(sgf)[0]; node; node = node.children[0]) {
    const [point] = node.data.B ?? node.data.W ?? [];
    if (point !== undefined) {
      moves.push({ sign: node.data.B ? 1 : -1, vertex: sabakiSgf.parseVertex(point) });
    }
  }
  return moves;
}

/** @param {[number, number]} vertex */
function isOnBoard([column]) {
  return column >= 0 && column < LINES;
}

/**
 * The game, if it is an even 19×19 one, read with no repairs, whose players take turns.
 * @param {string} sgf
 * @returns {RealGame[]}
 */
function ifUsable(sgf) {
  if (!sgf.includes(`SZ[${LINES}]`) || /\bA[BWE]\[/.test(sgf)) {
    return [];
  }
  try {
    const moves = mainLine(sgf).map((move) => ({
      ...move,
      name: isOnBoard(move.vertex) ? nameOf(move.vertex, LINES) : "pass",
    }));
    const takesTurns = moves.every(({ sign }, index) => sign === (index % 2 === 0 ? 1 : -1));
    const isSound = tengen.readGames(sgf)[0]?.warnings.length === 0;
    return takesTurns && isSound ? [{ sgf, moves }] : [];
  } catch {
    return [];
  }
}

/** @param {(column: number, row: number) => number} signAt */
function rowsOf(signAt) {
  const lines = [...Array(LINES).keys()];
  return lines.map((row) => lines.map((column) => "O.X"[signAt(column, row) + 1]).join(""));
}

/** @type {Record<string, Contender>} */
const PLAYING = {
  Tengen({ moves }) {
    const game = new tengen.Game({ size: LINES });
    for (const { name } of moves) {
      game.play(name);
    }
    return () => game.rows();
  },
  "WGo 3"({ moves }) {
    const game = new wgo.Game(LINES);
    for (const { vertex, name } of moves) {
      if (name === "pass") {
        game.pass();
      } else {
        game.play(vertex[0], vertex[1]);
      }
    }
    return () => rowsOf((column, row) => game.getStone(column, row));
  },
};

/** @type {Record<string, Contender>} */
const READING = {
  Tengen({ sgf }) {
    const [game] = tengen.readGames(sgf);
    return () => game?.rows() ?? [];
  },
  Sabaki({ sgf }) {
    let board = SabakiBoard.fromDimensions(LINES);
    for (const { sign, vertex } of mainLine(sgf)) {
      board = isOnBoard(vertex) ? board.makeMove(sign, vertex) : board;
    }
    return () => rowsOf((column, row) => board.get([column, row]));
  },
};

/**
 * The contenders take turns, and each counts with its median round. A round is timed whole, so that
 * growing memory is paid for. No game is disposed of, and the collector gets no pause.
 * @param {string} title
 * @param {Record<string, Contender>} contenders Tengen first
 * @param {RealGame[]} games
 */
function race(title, contenders, games) {
  const entrants = Object.entries(contenders).map(([name, run]) => {
    return { name, run, times: /** @type {number[]} */ ([]) };
  });
  for (let round = 0; round < ROUNDS; round++) {
    const finals = entrants.map(({ run, times }) => {
      const start = performance.now();
      const looks = games.map(run);
      times.push(performance.now() - start);
      return looks.map((look) => look());
    });
    if (new Set(finals.map(String)).size > 1) {
      stop(`${title}: the final positions differ.`);
    }
  }
  const moves = games.reduce((sum, game) => sum + game.moves.length, 0);
  const results = entrants.map(({ name, times }) => {
    const seconds = (times.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0) / 1000;
    return { name, rate: Math.round(moves / seconds) };
  });
  const figures = results.map(({ name, rate }) => `${name} ${rate.toLocaleString("en")}`);
  const [ours = 0, theirs = 0] = results.map(({ rate }) => rate);
  console.log(`  ${title}: ${figures.join(", ")} (${(ours / theirs).toFixed(1)}×)`);
}

/** @param {Move[]} moves */
function sgfOf(moves) {
  const nodes = moves.map(
    ({ sign, vertex }) => `;${sign > 0 ? "B" : "W"}[${sabakiSgf.stringifyVertex(vertex)}]`,
  );
  return `(;SZ[${LINES}]${nodes.join("")})`;
}

/** @param {RealGame[]} games */
function readCollections(games) {
  const times = [900, 9000].map((count) => {
    const text = Array.from(
      { length: count },
      (_, index) => games[index % games.length]?.moves.slice(0, OPENING_MOVES) ?? [],
    )
      .map(sgfOf)
      .join("");
    const start = performance.now();
    tengen.readGames(text);
    return `${count} games in ${Math.round(performance.now() - start)} ms`;
  });
  console.log(`  one collection: ${times.join(", ")}`);
}

/** @param {string} folder */
export function benchMoves(folder) {
  const games = readTexts(folder).flatMap(ifUsable).slice(0, GAMES);
  if (games.length === 0) {
    console.log(`\nMoves a second: skipped, as there are no even 19×19 games in ${folder}.`);
    console.log("Name a folder of SGF files with --games.");
    return;
  }
  console.log(`\nMoves a second on ${games.length} real games, final positions compared:`);
  race("game.play", PLAYING, games);
  race("readGames", READING, games);
  readCollections(games);
}
