// The engine with no worker, as Node runs it: in slices on the calling thread.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { before, test } from "node:test";
import { Game, init } from "../../dist/lib/index.js";

before(() => init());

test("a seed gives the same move, whatever else is running or has run", async () => {
  const game = new Game({ size: 9 });
  const ask = () => game.suggestMove({ level: 3, seed: 5 });
  const alone = await ask();
  await game.suggestMove({ level: 3 });
  const [first, , second] = await Promise.all([ask(), game.deadStones(), ask()]);
  assert.deepEqual([first, second], [alone, alone]);
  assert.doesNotThrow(() => game.play(alone.point));
});

test("a capture comes with its reason", async () => {
  const setup = { black: ["B3", "C4", "D3"], white: ["C3"], turn: "black" };
  const game = new Game({ size: 5, rules: "capture", setup });
  const suggestion = await game.suggestMove({ level: 3, seed: 1 });
  assert.deepEqual(suggestion, { point: "C2", resigns: false, reason: "captures" });
});

test("timers run during a search, and an abort rejects with its reason", async () => {
  const controller = new AbortController();
  await new Game({ size: 5 }).suggestMove({ level: 1 });
  const pending = new Game({ size: 25 }).suggestMove({ signal: controller.signal });
  setTimeout(() => controller.abort("enough"), 30);
  await assert.rejects(pending, (reason) => reason === "enough");
});

test("Node exits by itself after an answer and after an abort", () => {
  const script = `
    import { Game, init } from "${new URL("../../dist/lib/index.js", import.meta.url)}";
    await init();
    const game = new Game({ size: 25 });
    console.log((await game.suggestMove({ timeLimit: 1 })).resigns);
    await game.suggestMove({ signal: AbortSignal.timeout(20) }).catch(({ name }) => console.log(name));`;
  const options = { encoding: "utf8", timeout: 60_000 };
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], options);
  assert.equal(printed, "false\nTimeoutError\n");
});
