// The engine with no worker, as Node runs it: in slices on the calling thread.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { beforeAll, test } from "vitest";
import { Game, init, readGames } from "../../dist/lib/index.js";

beforeAll(() => init());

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

/** Black leaves eight stones in atari, and White takes them. */
const BLUNDER = "(;SZ[9]KM[6.5]AB[bb:ec][ga:gi]AW[aa:fa][ab][ac][fb][ad:fd][fe:fi];B[hh];W[fc])";

test("an estimate gives the lead, and rows of owners from the top", async () => {
  const [game] = readGames("(;SZ[9:7]KM[0]AB[fa:fg][cb][cf]AW[ga:gg][hd][id])");
  const { lead, ownership } = await game.estimate();
  assert.deepEqual([ownership.length, ownership[0].length], [7, 9]);
  assert.ok(lead > 10 && ownership[0][0] > 0.5 && ownership[0][8] < -0.5, `${lead}`);
});

test("open borders follow the given marks, the game's, or else the engine's", async () => {
  const [game] = readGames("(;SZ[9]AB[ea:eh][ia][bb]AW[fa:fi][aa])");
  const gap = [{ point: "E1", color: "black" }];
  assert.deepEqual(await game.openBorders(), gap);
  assert.deepEqual(await game.openBorders({ dead: ["E9", "B8", "J9"] }), []);
  game.markDead(["E9", "B8", "J9"]);
  assert.deepEqual(await game.openBorders(), []);
  assert.deepEqual(await game.openBorders({ dead: ["A9", "J9"] }), gap);
  await assert.rejects(game.openBorders({ dead: ["A1"] }), { code: "no-stone" });
});

test("a review covers the whole line, tells its progress and changes nothing", async () => {
  const [game] = readGames(BLUNDER);
  game.goTo(1);
  const [before, shares] = [game.toSgf(), []];
  const { leads, mistakes } = await game.review({ onProgress: (share) => shares.push(share) });
  const { loss, lines, ...worst } = mistakes[0];
  assert.deepEqual(worst, {
    moveNumber: 1,
    color: "black",
    point: "H2",
    better: "F7",
    cause: "captured",
    stones: ["B8", "C8", "D8", "E8", "B7", "C7", "D7", "E7"],
    area: [],
  });
  assert.deepEqual([lines.played, lines.better[0]], [["H2", "F7"], "F7"]);
  assert.ok(leads.length === 3 && Math.abs(leads[0] - leads[1] - loss) < 0.2, `${leads}`);
  assert.deepEqual([shares.at(-1), shares], [1, shares.toSorted((a, b) => a - b)]);
  assert.deepEqual([game.toSgf(), game.moveNumber], [before, 1]);
});

test("an analysis gives the best moves first, with lines that can be played", async () => {
  const [game] = readGames(BLUNDER);
  game.goTo(1);
  const { moves } = await game.analyze();
  assert.deepEqual(await game.analyze(), { moves });
  assert.deepEqual([moves[0].point, moves[0].line[0]], ["F7", "F7"]);
  assert.ok(moves.length > 1 && moves[0].lead < moves[1].lead - 5, JSON.stringify(moves));
  for (const point of (await game.analyze({ deep: true })).moves[1].line) {
    game.play(point);
  }
  assert.ok(game.moveNumber > 2);
  await assert.rejects(game.analyze({ signal: AbortSignal.abort("no") }), (why) => why === "no");
});

test("a review can be stopped, and refuses a line past its limit", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  await assert.rejects(readGames(BLUNDER)[0].review(options), (reason) => reason === "enough");
  const [long] = readGames(`(;SZ[9]${";B[];W[]".repeat(501)})`);
  await assert.rejects(long.review(), { code: "too-large" });
  await assert.rejects(long.review({ onProgress: 1 }), { code: "bad-argument" });
  assert.deepEqual((await new Game({ size: 2 }).review()).mistakes, []);
});
