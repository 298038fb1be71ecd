// The check of a teacher's problem. In each diagram Black solves.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { root } from "../../tools/build/shell.js";
import { checkProblem } from "../../www/api/engine/solver.ts";
import { Game } from "../../www/api/game.ts";
import { Grid, gameOf } from "../../www/app/learn/course/position.ts";
import { readLesson } from "../../www/app/learn/course/read-lesson.ts";

/** A line that begins with a minus is marked wrong. */
function check(diagram, ...lines) {
  const rows = diagram.split(" ");
  const size = [rows[0].length, rows.length];
  const [black, white] = ["X", "O"].map((symbol) => new Grid(size).where(rows, symbol));
  const answers = lines.map((line) => ({
    moves: line.replace("-", "").split(" "),
    isRight: !line.startsWith("-"),
  }));
  return checkProblem(new Game({ size, setup: { black, white, turn: "black" } }), answers);
}

const THREE_POINT_EYE = "....... ....... ....... ....... XXXXX.. OOOOX.. ...OX..";
const LADDER = "....... ....... ..X.... ..XO... ...X... ....... .......";
const BROKEN_LADDER = "....... .....O. ..X.... ..XO... ...X... ....... .......";

test("a right answer has no findings", async () => {
  assert.deepEqual(await check(THREE_POINT_EYE, "B1", "-A1 B1"), []);
  assert.deepEqual(await check(LADDER, "E4 D5 D6 E5 F5"), []);
});

test("an answer that misses the vital point is refuted, and the point is named", async () => {
  assert.deepEqual(await check(THREE_POINT_EYE, "-B1", "A1"), [
    { kind: "refuted", line: 1, played: 1, refutation: ["B1"] },
    { kind: "also-works", points: ["B1"] },
  ]);
});

test("a ladder that runs into a stone is refuted", async () => {
  const [{ kind, refutation }] = await check(BROKEN_LADDER, "E4 D5 D6 E5 F5");
  assert.equal(kind, "refuted");
  assert.ok(refutation.includes("E6"), `${refutation}`);
});

test("a slip later in a right line is found where it is made", async () => {
  const [{ kind, played }] = await check(`....... ....... ${LADDER}`, "E4 D5 E5");
  assert.deepEqual([kind, played], ["refuted", 3]);
});

test("a second way to capture is reported until it is marked right", async () => {
  const twoWays = "....... ....... ....... ....... ....... ...X... ...O...";
  const [{ kind, points }] = await check(twoWays, "C1 E1 F1");
  assert.equal(kind, "also-works");
  assert.ok(points.includes("E1"));
  assert.deepEqual(await check(twoWays, ...points, "C1"), []);
});

test("a problem with no fight, and one with too large a fight, say so", async () => {
  assert.deepEqual(await check(LADDER, "G7"), [{ kind: "no-fight" }]);
  const wide = ".".repeat(13);
  const corner = [wide, wide, "XXXXXXXX.....", "OOOOOOOX.....", ...Array(3).fill("......OX.....")];
  assert.deepEqual(await check(corner.join(" "), "C2"), [{ kind: "too-large" }]);
});

test("lines that cannot be played are left out", async () => {
  assert.deepEqual(await check(THREE_POINT_EYE, "A2", "B1 B1", "B1"), []);
});

test("no exercise of the course raises an alarm", async () => {
  const folder = join(root, "www", "lessons");
  const alarms = [];
  for (const name of readdirSync(folder)) {
    const source = readFileSync(join(folder, name), "utf8");
    const written = JSON.parse(source).steps;
    for (const [index, step] of readLesson(name, source).steps.entries()) {
      const { answer } = written[index];
      if (step.ask?.startsWith("play-") && !answer.startsWith("not")) {
        const lines = answer.split(" ").map((move) => ({ moves: [move], isRight: true }));
        const findings = await checkProblem(gameOf(step), lines);
        if (findings.some(({ kind }) => kind === "refuted" || kind === "also-works")) {
          alarms.push(`${name}, step ${index + 1}: ${JSON.stringify(findings)}`);
        }
      }
    }
  }
  assert.deepEqual(alarms, []);
});
