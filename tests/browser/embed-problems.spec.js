import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder, expect, expectAccessible, hasData, NO_DATA, test } from "./support.js";

const problem = (sgf) => `<tengen-board mode="problem">${sgf}</tengen-board>`;
const onNine = (lines) => `(;SZ[9]AB[ii]AW[ih]${lines})`;

/** Plays the solver's moves, waiting for each reply, and gives the verdict that is announced. */
async function attempt(board, moves) {
  await board.evaluate((element) => {
    element.verdict = new Promise((resolve) => {
      for (const name of ["solved", "failed"]) {
        element.addEventListener(`tengen-${name}`, () => resolve(name), { once: true });
      }
    });
  });
  for (const move of moves.split(" ")) {
    await expect(board.button("Hint")).toBeEnabled();
    await board.play(move);
  }
  return board.evaluate((element) => element.verdict);
}

async function expectVerdicts(board, verdicts, label) {
  for (const [moves, verdict] of Object.entries(verdicts)) {
    expect(await attempt(board, moves), `${label}: ${moves}`).toBe(verdict);
    await board.button("Try again").click();
  }
}

const KILL = `(;SZ[19]C[Black to kill.]AW[ar][br][cr][dr][ds]AB[aq][bq][cq][dq][eq][er][es]
  (;B[as];W[bs]C[White has two eyes.])(;B[bs];W[cs];B[as]C[Well done.RIGHT]))`;

test("the opponent answers, and right and wrong are announced", async ({ page, openPage }) => {
  const board = await openPage(problem(KILL));
  await expect(board.sentence).toContainText("Black to play");
  await expect(board.element.getByRole("note")).toHaveText("Black to kill.");

  expect(await attempt(board, "A1")).toBe("failed");
  await expect(board.sentence).toContainText("Wrong");
  await expect(board.element.getByRole("note")).toHaveText("White has two eyes.");
  await expect.poll(() => board.painted("B1")).toBe("white");
  await board.play("C1");
  expect(await board.moveNumber()).toBe(2);

  await board.button("Try again").click();
  expect(await attempt(board, "F5")).toBe("failed");
  await board.button("Try again").click();
  expect(await attempt(board, "B1 A1")).toBe("solved");
  await expect(board.sentence).toContainText("Right");
  await expect(board.element.getByRole("note")).toHaveText("Well done.");
  await expectAccessible(page);
});

test("nothing shows the answer until the hint or the solution", async ({ page, openPage }) => {
  const other = KILL.replace(".RIGHT]", "]").replace("two eyes.", "RIGHT");
  const board = await openPage(problem(KILL) + problem(other));
  const looks = () =>
    page.locator("tengen-board").evaluateAll(async (boards) => {
      await Promise.all(boards.map(({ ready }) => ready));
      await new Promise(requestAnimationFrame);
      return boards.map(({ shadowRoot }) => [
        shadowRoot.querySelector("canvas").toDataURL(),
        shadowRoot.innerHTML,
      ]);
    });
  const [first, second] = await looks();
  expect(first).toEqual(second);
  expect(await page.locator("main").innerText()).not.toContain("B[bs]");

  await board.element.focus();
  await page.keyboard.press("End");
  await page.keyboard.press("PageDown");
  expect(await board.moveNumber()).toBe(0);

  await board.button("Hint").click();
  await expect(board.sentence).toContainText("B1");
  await board.button("Solution").click();
  await expect.poll(() => board.moveNumber()).toBe(3);
  await expect(board.sentence).toContainText("solution");
});

test("a mark on the reply, and stones set up in mid-line", async ({ openPage }) => {
  const board = await openPage(problem(onNine("(;B[bb])(;B[aa];AW[ee];W[ba];B[ca];W[da]TE[1])")));
  await expectVerdicts(board, { B8: "failed" }, "first line");
  expect(await attempt(board, "A9 C9")).toBe("solved");
  const rows = await board.rows();
  expect([rows[0], rows[4]]).toEqual(["XOXO.....", "....O...."]);
});

test("a problem with no moves says so", async ({ openPage }) => {
  const board = await openPage(problem(onNine("")));
  await expect(board.sentence).toContainText("no recorded answer");
});

test("real problem files", async ({ server, openPage }) => {
  test.skip(!hasData, NO_DATA);
  const board = await openPage(problem(KILL));
  for (const [file, verdicts] of Object.entries({
    "problem-correct.sgf": { "S1 O1": "solved", "S1 Q1": "solved", S3: "failed" },
    "problem-right.sgf": { "P18 Q17 R18 S18 T16 T14 T18 T15 T17": "solved", Q17: "failed" },
    "problem-wv.sgf": { "E17 E16 A18 F16 B16 C15 A17 D16": "solved", D19: "failed" },
    "problem-zhengjie.sgf": { "B13 A16 B16 A13 B12": "solved", A13: "failed" },
    "problem-add-then-erase.sgf": { "S19 S18 S18": "solved" },
    "problem-ko-retake.sgf": { "B7 A6": "solved" },
    "gbk-no-ca-problem.sgf": { "N17 N18 N16 M14": "solved", M17: "failed" },
  })) {
    const address = server.put(`/${file}`, readFileSync(join(dataFolder, "records/files", file)));
    await board.evaluate((element, src) => Object.assign(element, { src }).ready, address);
    await expectVerdicts(board, verdicts, file);
  }
});
