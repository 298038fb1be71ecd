import { expect, expectAccessible, test } from "./support.js";

test("a bare page with one script and one tag plays", async ({ page, openPage }) => {
  const board = await openPage(`<tengen-board size="9"></tengen-board>`);
  await board.play("B1 A1 A2 E5 pass");
  expect((await board.rows()).slice(-2)).toEqual(["X........", ".X......."]);
  await expect.poll(() => board.painted("A1")).toBe("empty");
  expect([await board.painted("A2"), await board.painted("E5")]).toEqual(["black", "white"]);
  await expect(board.sentence).toContainText("passed");
  await expectAccessible(page);
});
