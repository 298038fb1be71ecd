import { expect, expectAccessible, test } from "./support.js";

const problem = (sgf) => `<tengen-board mode="problem">${sgf}</tengen-board>`;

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

  expect(await attempt(board, "F5")).toBe("failed");
  await expect(board.sentence).toHaveText(/^\s*That is not the answer given/);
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

test("the solver loads only for a move outside the lines, and a failure to load is told", async ({
  page,
  openPage,
  errors,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const board = await openPage(problem(KILL.replace("SZ[19]", "SZ[19]XQ[kill]TR[ar]")));
  expect(await attempt(board, "B1 A1")).toBe("solved");
  expect(fetched.join()).not.toMatch(/exercise|judge|verdicts/);

  errors.allow(/Failed to load/);
  await page.route("**/exercise.wasm", (route) => route.abort(), { times: 1 });
  await board.button("Try again").click();
  expect(await attempt(board, "C1")).toBe("failed");
  await expect(board.sentence).toContainText("not the answer given");
  expect(await attempt(board, "F5")).toBe("failed");
  await expect(board.sentence).toContainText("that does not work. White plays B1 and lives");
  await expect.poll(() => board.painted("B1")).toBe("white");
});
