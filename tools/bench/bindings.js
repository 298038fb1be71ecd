// @ts-check
// The two wasm modules as they were built, for measuring what the public API does not show.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as board from "../../www/generated/board.js";
import * as engine from "../../www/generated/engine.js";
import { root, stop } from "../build/shell.js";

export { board, engine };

export const BUILT_IN = join(root, "src/engine/network/weights.bin");

/** @param {string} name */
const wasmOf = (name) => ({ module: readFileSync(join(root, "www/generated", `${name}.wasm`)) });

board.initSync(wasmOf("board"));
export const engineMemory = engine.initSync(wasmOf("engine")).memory;

/** @type {(sgf: string) => board.Core} */
export const readGame = (sgf) => board.readIfSgf(sgf)?.take(0) ?? stop("No game.");

/** @type {(path?: string) => engine.Network} */
export const readNetwork = (path = BUILT_IN) => new engine.Network(readFileSync(path));

/** @type {(game: board.Core, point: number | undefined) => string} */
export function moveName(game, point) {
  return point === undefined ? "pass" : board.pointName(point, game.height());
}

/** @type {<Answer>(job: { step(timeSpent: number): Answer | undefined, free(): void }) => Answer} */
export function finish(job) {
  for (;;) {
    const answer = job.step(0);
    if (answer) {
      job.free();
      return answer;
    }
  }
}
