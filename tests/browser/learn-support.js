// What the tests of the path, the practice and the learner's own games have in common.

import { storedIn } from "./app-support.js";
import { expect } from "./support.js";

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const practiceOn = async (page) => (await storedIn(page, "progress")).practice;

export async function watchExample(board) {
  await expect(board.element.getByRole("heading")).toContainText("Example");
  while (await board.button("Next move").isVisible()) {
    await board.button("Next move").click();
  }
}

/** Plays the first line of the record, which is a right one. */
export async function solve(board) {
  const sgf = await board.evaluate(({ game }) => game.toSgf());
  const { length: size } = await board.rows();
  const moves = [...sgf.slice(0, sgf.indexOf("RIGHT")).matchAll(/;[BW]\[(..)?\]/g)];
  for (const [index, [, letters]] of moves.entries()) {
    if (index % 2 === 0) {
      await expect.poll(() => board.moveNumber()).toBe(index);
      const [column, row] = [...letters].map((letter) => letter.charCodeAt(0) - 97);
      await board.play("ABCDEFGHJKLMNOPQRST"[column] + (size - row));
    }
  }
  await expect(board.sentence).toContainText("Right!");
}

/** Does the page of a run that is open, whatever its kind, and goes on. */
export async function doPage(board) {
  const title = await board.element.getByRole("heading").innerText();
  if (title.startsWith("Example")) {
    await watchExample(board);
  } else if (title === "From your game") {
    await board.button("Show answer").click();
  } else {
    await solve(board);
  }
  await board.button(/^(Next|Finish)$/).click();
}

export async function chooseLevel(page, kyu) {
  await page.goto("/site/#learn");
  await button(page, "Level").click();
  await page.getByRole("combobox").selectOption(`${kyu}`);
  await button(page, "Use this level").click();
  await expect(page.getByText(`start at about ${kyu} kyu`)).toBeVisible();
}
