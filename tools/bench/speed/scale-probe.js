// @ts-check
// Reads and writes the record on standard input, in a process of its own so that the wasm
// memory starts empty. Prints the best time and how far that memory grew.

import { readFileSync } from "node:fs";

const ROUNDS = 10;
const STANDARD_INPUT = 0;

/** @type {WebAssembly.Memory[]} */
const memories = [];
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  async apply(instantiate, self, args) {
    const instance = await Reflect.apply(instantiate, self, args);
    memories.push(instance.exports.memory);
    return instance;
  },
});
const { tengen } = await import("../library.js");
const memoryBytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);

const sgf = readFileSync(STANDARD_INPUT, "utf8");
const emptyBytes = memoryBytes();
let milliseconds = Number.POSITIVE_INFINITY;
for (let round = 0; round < ROUNDS; round++) {
  const start = performance.now();
  for (const game of tengen.readGames(sgf)) {
    game.toSgf();
    game.dispose();
  }
  milliseconds = Math.min(milliseconds, performance.now() - start);
}
console.log(JSON.stringify({ milliseconds, bytes: memoryBytes() - emptyBytes }));
