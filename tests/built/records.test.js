// Records through the wasm build, whose text decoder is the platform's and not the command line's.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { beforeAll, test } from "vitest";
import { init, readGames, writeGames } from "../../dist/lib/index.js";

const data = new URL("../../../shared/data/records/", import.meta.url);
const skip = !existsSync(data);

beforeAll(() => init());

/** An SGF file with one name, given as bytes in hexadecimal. */
function named(hex) {
  return Buffer.concat([Buffer.from("(;PB["), Buffer.from(hex, "hex"), Buffer.from("];B[pd])")]);
}

test("names are decoded with no label", () => {
  for (const [hex, name] of [
    ["c2edcffeb4ba", "马晓春"],
    ["b35cae61a4b8", "許家元"],
    ["88e48e52975491be", "井山裕太"],
    ["c0ccc3a2c8a3", "이창호"],
    ["4c756be19a", "Lukáš"],
  ]) {
    assert.equal(readGames(named(hex))[0].info.black, name);
  }
});

test("the reader can override the guess", () => {
  assert.equal(readGames(named("c0ccc3a2c8a3"), { encoding: "gbk" })[0].info.black, "捞芒龋");
});

test("a file that cannot be read gives a code and a line", () => {
  assert.throws(() => readGames("(;GM[1]\nSZ[40])"), { code: "bad-size", line: 2 });
  assert.throws(() => readGames(new Uint8Array(0)), { code: "unknown-format" });
  assert.throws(() => readGames(new Uint8Array(32_000_001)), { code: "too-large" });
});

test("a komi and a result are read in any signs, and in words", () => {
  for (const [terms, komi, result] of [
    ["KM[−6.5]RE[Ｗ＋２．５]", -6.5, "W+2.5"],
    ["KM[6目半]RE[B+R]", 6.5, "B+R"],
    ["KM[350]RE[黑中盘胜]", 7, "B+R"],
    ["KM[none]RE[Left unfinished]", null, "Left unfinished"],
  ]) {
    const { info } = readGames(`(;${terms};B[pd])`)[0];
    assert.deepEqual([info.komi, info.result], [komi, result], terms);
  }
});

test("a zip is read at once, and a cut-off one says so", () => {
  const zip = readFileSync(new URL("../formats/samples/zip-of-games.zip", import.meta.url));
  assert.deepEqual(
    readGames(zip).map(({ info }) => info.black),
    ["bob", "ann"],
  );
  assert.throws(() => readGames(zip.subarray(0, 200)), { code: "malformed", found: "damaged-zip" });
  const FLAGS = 8;
  zip[zip.indexOf("PK\x01\x02") + FLAGS] |= 1;
  assert.deepEqual(
    readGames(zip).map(({ warnings }) => warnings),
    [[{ code: "skipped-file", detail: "2026/3/1/ann-bob.sgf" }]],
  );
});

test("a tree 100,000 deep fits the stack", () => {
  const [game] = readGames("(;B[](;W[]".repeat(50_000) + ")".repeat(100_000));
  assert.equal(readGames(game.toSgf())[0].moveNumber, 100_000);
});

test("every real file is read rightly, and the same after saving", { skip }, () => {
  const lines = readFileSync(new URL("expected.jsonl", data), "utf8").trim().split("\n");
  for (const expected of lines.map((line) => JSON.parse(line))) {
    const games = readGames(readFileSync(new URL(`files/${expected.file}`, data)));
    const [game] = games;
    const { black, white, komi } = game.info;
    const found = {
      games: games.length,
      moves: game.moveNumber,
      board: game.rows().join("/"),
      black_name: black,
      white_name: white,
      komi,
    };
    const wanted = { ...expected, board: expected.board.join("/") };
    for (const [field, value] of Object.entries(found)) {
      // One character is too little to tell an encoding by, and the guess is reported.
      const isGuess = game.warnings.some(({ code }) => code === "guessed-encoding");
      const isTooShort = isGuess && wanted[field]?.length === 1;
      if (!isTooShort && !expected.accept?.[field]?.includes(value)) {
        assert.equal(value, wanted[field], `${expected.file}: ${field}`);
      }
    }
    const saved = writeGames(games);
    assert.ok(saved.includes(expected.text_sample ?? ""), `${expected.file}: its text`);
    assert.equal(writeGames(readGames(Buffer.from(saved))), saved, expected.file);
  }
});
