import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { test } from "vitest";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

// The package keeps its wasm memory to itself, so the board's is caught on the way.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...parts) => {
  const instance = await instantiate(...parts);
  if (instance.exports.core_play) {
    memory = instance.exports.memory;
  }
  return instance;
};
const { Game, init, readGames } = await import("../../dist/lib/index.js");
await init();

function makeAndDrop(count) {
  for (let made = 0; made < count; made++) {
    const game =
      made % 2 ? new Game() : readGames("(;SZ[19]C[a comment];B[dd](;W[pp])(;W[dp]))")[0];
    game.play("K10");
    game.score();
    assert.throws(() => game.play("K10"));
  }
}

test("10,000 dropped games bring memory to a plateau", async () => {
  const sizes = [];
  for (let batch = 0; batch < 10; batch++) {
    makeAndDrop(1000);
    for (let round = 0; round < 3; round++) {
      collectGarbage();
      await pause(10);
    }
    sizes.push(memory.buffer.byteLength);
  }
  // Were nothing freed, the last would be five times the second.
  assert.ok(sizes[9] < sizes[1] * 1.5, `${sizes}`);
});
