import assert from "node:assert/strict";
import { test } from "vitest";
import { Game, init, readGames, scorePosition, writeGames } from "../../dist/lib/index.js";

await init();

const ABSURD = [
  ...[undefined, null, true, -1, 0, 1.5, 1e9, 2 ** 53, Number.NaN, Number.POSITIVE_INFINITY, 9n],
  ...["", "I5", "A0", "A99999999999999999999", "\ud800", "天".repeat(100_000), Symbol("go")],
  ...[
    {},
    [],
    [null],
    [["A1"]],
    [0, 0],
    ["A1", "A1"],
    new Array(2 ** 31),
    () => {},
    Object.create(null),
  ],
];

const CALLS = {
  options: (_, value) => new Game(value),
  size: (_, size) => new Game({ size }),
  width: (_, width) => new Game({ size: [width, 9] }),
  rules: (_, rules) => new Game({ rules }),
  komi: (_, komi) => new Game({ komi }),
  handicap: (_, handicap) => new Game({ handicap }),
  freeHandicap: (_, handicap) => new Game({ handicap, freeHandicap: true }),
  captureTarget: (_, captureTarget) => new Game({ rules: "capture", captureTarget }),
  setup: (_, setup) => new Game({ setup }),
  setupStones: (_, stones) => new Game({ setup: { black: stones, white: stones } }),
  turn: (_, turn) => new Game({ setup: { turn } }),
  play: (game, value) => game.play(value),
  goTo: (game, value) => game.goTo(value),
  groups: (game, value) => game.groups(value),
  resign: (game, value) => game.resign(value),
  markDead: (game, value) => game.markDead(value),
  score: (game, value) => game.score(value),
  dead: (game, dead) => game.score({ dead }),
  subscribe: (game, value) => game.subscribe(value),
  signal: (game, signal) => game.deadStones({ signal }),
  level: (game, level) => game.suggestMove({ level, timeLimit: 5 }),
  seed: (game, seed) => game.suggestMove({ level: 1, seed }),
  timeLimit: (game, timeLimit) => game.suggestMove({ level: 1, timeLimit }),
  readGames: (_, value) => readGames(value),
  encoding: (_, encoding) => readGames(new TextEncoder().encode("(;)"), { encoding }),
  writeGames: (_, value) => writeGames(value),
  rows: (_, value) => scorePosition(value),
  row: (_, value) => scorePosition([value]),
  scoreOptions: (_, value) => scorePosition(["X."], value),
  scoreKomi: (_, komi) => scorePosition(["X."], { komi }),
};

for (const [name, call] of Object.entries(CALLS)) {
  test(`absurd values for ${name} give coded errors, and all works afterwards`, async () => {
    let refusals = 0;
    for (const value of ABSURD) {
      const game = new Game({ size: 3 });
      try {
        await call(game, value);
      } catch (error) {
        refusals++;
        assert.ok(error instanceof Error && /^[a-z-]+$/.test(error.code ?? ""), error);
        assert.ok(error.message.length < 300);
        assert.equal(game.play("B2").moveNumber, 1);
      }
    }
    assert.ok(refusals > ABSURD.length / 2);
  });
}

test("a disposed game says so, and may be disposed again", () => {
  const game = new Game();
  game.dispose();
  game.dispose();
  assert.throws(() => game.play("A1"), { code: "disposed" });
});

test("a listener that throws spoils neither the move nor other listeners", () => {
  const game = new Game({ size: 9 });
  const heard = [];
  globalThis.reportError = (error) => heard.push(error.message);
  game.subscribe(() => assert.fail("first"));
  game.subscribe(() => heard.push("second"));
  assert.equal(game.play("E5").point, "E5");
  assert.deepEqual(heard, ["first", "second"]);
});

test("a detached buffer and an object that only inherits from Game are bad arguments", () => {
  const bytes = new TextEncoder().encode("(;B[aa])");
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  const stranger = Object.create(Game.prototype);
  const calls = [
    () => readGames(bytes),
    () => readGames(bytes.buffer),
    () => writeGames([stranger]),
    () => stranger.play("A1"),
    () => stranger.undo(),
    () => stranger.warnings,
    () => stranger.subscribe(() => undefined),
    () => stranger.dispose(),
  ];
  for (const call of calls) {
    assert.throws(call, { code: "bad-argument" }, `${call}`);
  }
});
