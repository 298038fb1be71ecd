// @ts-check
// Evaluations a second on one core, beside KataGo and TensorFlow.js, and the engine's memory.

import { output } from "../../build/shell.js";
import { B6, B10, KATAGO } from "../../check/katago.js";
import {
  BUILT_IN,
  engine,
  engineMemory,
  finish,
  moveName,
  readGame,
  readNetwork,
} from "../bindings.js";
import { requireKataGo, settingsFor } from "../katago.js";
import { tensorFlowB6 } from "./tensorflow.js";

const NETWORKS = { "built in": BUILT_IN, b6c96: B6, b10c128: B10 };
const MILLISECONDS = 2000;
const TOP_LEVEL = 8;
/** In the game whose memory is measured, the top level plays one move in this many. */
const MOVES_PER_LONG_THOUGHT = 25;
const QUICK_LEVEL = 5;

/**
 * @param {() => unknown} evaluate
 * @returns {number}
 */
function rateOf(evaluate) {
  /** @param {number} milliseconds */
  const runFor = (milliseconds) => {
    const start = performance.now();
    let count = 0;
    for (; performance.now() < start + milliseconds; count++) {
      evaluate();
    }
    return (1000 * count) / (performance.now() - start);
  };
  // The first calls run before the optimiser has done its work.
  runFor(MILLISECONDS / 4);
  return runFor(MILLISECONDS);
}

/** @param {number} lines */
function emptyGame(lines) {
  return readGame(`(;SZ[${lines}]KM[7.5]RU[Chinese])`);
}

/** @type {(path: string, lines: number) => number} */
function inWasm(path, lines) {
  const network = readNetwork(path);
  const transcript = emptyGame(lines).transcript();
  const start = () => new engine.MoveJob(network, transcript, TOP_LEVEL, 1, false);
  let job = start();
  return rateOf(() => {
    job = job.step(0) ? start() : job;
  });
}

/** @type {(path: string, lines: number) => number} */
function natively(path, lines) {
  const example = ["run", "--release", "--quiet", "--example", "network"];
  return Number(output("cargo", [...example, "--", `${lines}`, path]));
}

/** @type {(path: string, lines: number) => number} */
function inKataGo(path, lines) {
  const search = ["-v", "60", "-n", "3", "-t", "1", "-boardsize", `${lines}`];
  const report = output(KATAGO, ["benchmark", "-model", path, ...settingsFor(), ...search]);
  return Number([...(report ?? "").matchAll(/nnEvals\/s = ([\d.]+)/g)].at(-1)?.[1]);
}

/** A game of 19×19 against itself, and its count. */
function playWholeGame() {
  const network = readNetwork();
  const game = emptyGame(19);
  while (game.phase() === "playing") {
    const level = game.moveNumber() % MOVES_PER_LONG_THOUGHT === 0 ? TOP_LEVEL : QUICK_LEVEL;
    const { point } = finish(new engine.MoveJob(network, game.transcript(), level, 1, true));
    game.play(moveName(game, point));
  }
  finish(new engine.JudgeJob(network, game.transcript()));
}

requireKataGo();
playWholeGame();
console.log(`The engine's memory after a whole game: ${engineMemory.buffer.byteLength / 1e6} MB`);

const rows = [];
for (const lines of [9, 19]) {
  for (const [network, path] of Object.entries(NETWORKS)) {
    rows.push({
      lines,
      network,
      wasm: Math.round(inWasm(path, lines)),
      native: Math.round(natively(path, lines)),
      KataGo: path === BUILT_IN ? "" : Math.round(inKataGo(path, lines)),
      "TensorFlow.js": path === B6 ? Math.round(rateOf(await tensorFlowB6(lines))) : "",
    });
  }
}
console.log("Evaluations a second. All but the last column include the search round them.");
console.table(rows);
