import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ProblemSetController } from "../../../www/element/modes/problem-set.ts";
import { withData } from "../support.js";
import { showing } from "./support.js";

const problem = (record) => showing(record, (board) => new ProblemSetController(board));
const onNine = (lines) => problem(`(;SZ[9]AB[ii]AW[ih]${lines})`);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Plays the pupil's moves, with the reply to each, and gives the verdict that is announced. */
async function attempt(board, moves) {
  board.events.length = 0;
  for (const move of moves.split(" ")) {
    expect(board.button("Hint").hasAttribute("aria-disabled")).toBe(false);
    await board.play(move);
    await vi.runAllTimersAsync();
  }
  return board.events.find((name) => /solved|failed/.test(name))?.replace("tengen-", "");
}

async function expectVerdicts(board, verdicts, label) {
  for (const [moves, verdict] of Object.entries(verdicts)) {
    expect(await attempt(board, moves), `${label}: ${moves}`).toBe(verdict);
    board.button("Try again").click();
  }
}

test("a mark for Black on the reply, and stones set up in mid-line", async () => {
  const board = onNine("(;B[bb])(;B[aa];AW[ee];W[ba];B[ca];W[da]GB[1])");
  await expectVerdicts(board, { B8: "failed" }, "first line");
  expect(await attempt(board, "A9 C9")).toBe("solved");
  const rows = board.game.rows();
  expect([rows[0], rows[4]]).toEqual(["XOXO.....", "....O...."]);
});

test("a problem with no moves says so", () => {
  expect(onNine("").sentence).toContain("no recorded answer");
});

test("real problem files", withData, async () => {
  for (const [file, verdicts] of Object.entries({
    "problem-correct.sgf": { "S1 O1": "solved", "S1 Q1": "solved", S3: "failed" },
    "problem-right.sgf": { "P18 Q17 R18 S18 T16 T14 T18 T15 T17": "solved", Q17: "failed" },
    "problem-wv.sgf": { "E17 E16 A18 F16 B16 C15 A17 D16": "solved", D19: "failed" },
    "problem-zhengjie.sgf": { "B13 A16 B16 A13 B12": "solved", A13: "failed" },
    "problem-add-then-erase.sgf": { "S19 S18 S18": "solved" },
    "problem-ko-retake.sgf": { "B7 A6": "solved" },
    "gbk-no-ca-problem.sgf": { "N17 N18 N16 M14": "solved", M17: "failed" },
  })) {
    const bytes = readFileSync(join("../shared/data/records/files", file));
    await expectVerdicts(problem(bytes), verdicts, file);
  }
});

const LADDER =
  "(;SZ[7]XP[marked]AB[cc][cd][de]AW[dd]TR[dd]PL[B]GOAL;B[ed];W[dc];B[db];W[ec];B[fc]TE[1])";

test("with no goal, another move is only not the answer given", async () => {
  const board = problem(LADDER.replace("GOAL", ""));
  expect(await attempt(board, "G1")).toBe("failed");
  expect(board.sentence).toMatch(/^That is not the answer given/);
});

test("with a goal, a wrong move is refuted, and the next tap is the next try", async () => {
  vi.useRealTimers();
  const board = problem(LADDER.replace("GOAL", "XQ[capture]"));
  await board.play("G1");
  await board.says("that does not work");
  await board.play("E4");
  await board.says("White played D5");
  expect([board.game.moveNumber, board.game.rows()[6]]).toEqual([2, "......."]);
});

test("a move outside the lines that reaches the goal is played on to the capture", async () => {
  vi.useRealTimers();
  const board = problem(
    "(;SZ[7]XP[marked]XQ[capture]AB[df]AW[dg]TR[dg]PL[B];B[cg];W[eg];B[fg]TE[1])",
  );
  await board.play("E1");
  while (!board.events.includes("tengen-solved")) {
    await board.says("Keep going");
    await board.press("Hint");
    await board.says("Hint: try");
    await board.play(board.sentence.match(/try (\w+)/)[1]);
    await board.says(/Keep going|Right/);
  }
  expect(board.game.rows().join()).not.toContain("O");
});
