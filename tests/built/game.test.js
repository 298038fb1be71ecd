import assert from "node:assert/strict";
import { test } from "vitest";
import * as tengen from "../../dist/lib/index.js";
import { dataLines, plainGame, readJsonLines, withData } from "../node/support.js";

const { init, Game, readGames, writeGames, scorePosition } = tengen;

const beforeInit = (() => {
  try {
    return new Game();
  } catch (error) {
    return error;
  }
})();
await Promise.all([init(), init()]);

function played(options, moves) {
  const game = new Game(options);
  for (const move of moves.split(" ")) {
    game.play(move);
  }
  return game;
}

test("the package exports these names and no others", () => {
  const names = ["Game", "init", "readGames", "scorePosition", "writeGames"];
  assert.deepEqual(Object.keys(tengen).sort(), names);
});

test("a game before init says what is missing", () => {
  assert.equal(beforeInit.code, "not-ready");
});

test("a game with no options is an even Japanese one on 19×19", () => {
  const game = new Game();
  assert.deepEqual(game.size, [19, 19]);
  assert.deepEqual(game.info, {
    black: null,
    white: null,
    komi: 6.5,
    rules: "japanese",
    handicap: 0,
    result: null,
  });
});

test("a move captures, and undo and redo follow it", () => {
  const game = played({ size: [3, 2] }, "a2 A1");
  assert.deepEqual(game.play("b1"), {
    color: "black",
    point: "B1",
    captured: ["A1"],
    moveNumber: 3,
  });
  assert.deepEqual(game.rows(), ["X..", ".X."]);
  assert.deepEqual(game.prisoners, { black: 1, white: 0 });
  assert.equal(game.undo(), true);
  assert.deepEqual(game.groups("white"), [{ color: "white", stones: ["A1"], liberties: ["B1"] }]);
  assert.equal(game.redo(), true);
  assert.equal(game.redo(), false);
  game.goTo(0);
  assert.deepEqual([game.turn, game.groups()], ["black", []]);
});

test("a refusal carries its code and its points", () => {
  const setup = { black: ["C6", "D7", "D5"], white: ["E7", "F6", "E5", "D6"] };
  const game = played({ size: 9, rules: "chinese", setup }, "E6");
  assert.throws(() => game.play("D6"), { name: "Error", code: "ko", points: ["D6", "E6"] });
  assert.throws(() => game.play("E6"), { code: "occupied", points: ["E6"] });
  assert.throws(() => game.play("K1"), { code: "off-board" });
  assert.throws(() => game.play("A10"), { code: "off-board" });
  assert.equal(game.moveNumber, 1);

  const cycle = played({ size: 9, rules: "chinese" }, "B2 C2 A1 D2 C1 E1 D1 B1");
  assert.throws(() => cycle.play("C1"), { code: "superko" });
});

test("two passes start the count, a move resumes, and a result ends the game", () => {
  const game = played({ size: 5, komi: 0.5 }, "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass pass");
  assert.equal(game.phase, "counting");
  game.play("pass");
  game.play("A3");
  assert.equal(game.phase, "playing");
  game.play("pass");
  game.play("pass");
  game.markDead(["A3"]);
  const { margin, result, black, territory } = game.score();
  assert.deepEqual([margin, result, black.total, territory[2]], [5.5, "B+5.5", 11, "BB..W"]);
  game.accept();
  assert.throws(() => game.play("B2"), { code: "game-over" });
  assert.equal(readGames(game.toSgf())[0].info.result, "B+5.5");
  assert.equal(game.resume(), true);
  game.resign("white");
  assert.equal(game.info.result, "B+R");
});

test("a position is counted with no game", () => {
  assert.equal(scorePosition([".XO..", ".XO.."]).result, "W+2");
  assert.equal(scorePosition([".XO.", ".XO."]).result, "0");
  const options = { rules: "japanese", komi: 0, dead: ["A1"] };
  assert.equal(scorePosition(["..XO.", "..XO.", "..XO.", "O.XO."], options).margin, 5);
});

test("a listener hears changes, and no refusal", () => {
  const game = new Game({ size: 9 });
  let changes = 0;
  const stop = game.subscribe(() => changes++);
  game.play("E5");
  assert.throws(() => game.play("E5"));
  game.undo();
  game.undo();
  stop();
  game.redo();
  assert.equal(changes, 2);
});

test("a collection is written and read", () => {
  const games = [
    played({ size: 9 }, "E5"),
    played({ size: [5, 7], rules: "new-zealand" }, "A7 B1"),
  ];
  const read = readGames(new TextEncoder().encode(writeGames(games)));
  assert.deepEqual(
    read.map((game) => [game.rows(), game.info]),
    games.map((game) => [game.rows(), game.info]),
  );
});

test("the engine suggests dead stones and moves, and can be aborted", async () => {
  const wall = (column) => Array.from({ length: 9 }, (_, row) => `${column}${row + 1}`);
  const game = new Game({
    size: 9,
    setup: { black: [...wall("E"), "H5"], white: [...wall("F"), "B5"] },
  });
  assert.deepEqual(await game.deadStones(), ["B5", "H5"]);
  assert.deepEqual(game.dead, []);
  await assert.rejects(game.deadStones({ signal: AbortSignal.abort() }), { name: "AbortError" });

  const atari = new Game({
    size: 5,
    rules: "capture",
    setup: { black: ["B3", "C4", "D3"], white: ["C3"] },
  });
  const suggestion = await atari.suggestMove({ seed: 1 });
  assert.deepEqual(suggestion, { point: "C2", resigns: false, reason: "captures" });
});

for (const { name, options, moves, ...expected } of readJsonLines(
  new URL("../rules/cases.jsonl", import.meta.url),
)) {
  test(`rules: ${name}`, () => {
    const game = new Game(options);
    const make = (move) => (move === "undo" ? game.undo() : game.play(move));
    moves.slice(0, -1).forEach(make);
    if (expected.refused) {
      assert.throws(() => make(moves.at(-1)), { code: expected.refused });
    } else if (expected.captured) {
      assert.deepEqual(make(moves.at(-1)).captured.sort(), expected.captured);
    } else {
      assert.equal(game.score({ dead: expected.dead }).margin, expected.margin);
    }
  });
}

test("every real game replays move by move to the position that its record gives", withData, () => {
  const games = dataLines("scoring/games.jsonl");
  assert.ok(games.length > 0);
  for (const line of games) {
    const { options, moves } = plainGame(line);
    const game = new Game(options);
    for (const { color, point } of moves) {
      if (game.turn !== color) {
        game.play("pass");
      }
      game.play(point);
    }
    assert.deepEqual(game.rows(), readGames(line.sgf)[0].rows(), line.id);
  }
});

test("White begins after handicap stones, whatever else is set up", () => {
  const game = new Game({ size: 9, handicap: 2, setup: { white: ["E5"] } });
  assert.equal(readGames(game.toSgf())[0].turn, "white");
});

test("any large number is the end of the line, and the time is a seed", async () => {
  const game = new Game({ size: 5 });
  game.play("C3");
  game.undo();
  game.goTo(Number.POSITIVE_INFINITY);
  assert.equal(game.moveNumber, 1);
  const { point } = await game.suggestMove({ level: 1, seed: 1_800_000_000_000, timeLimit: 99.5 });
  assert.equal(game.play(point).moveNumber, 2);
});
