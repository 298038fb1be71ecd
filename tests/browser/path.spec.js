import { reloaded } from "./app-support.js";
import { button, chooseLevel, doPage, practiceOn, solve } from "./learn-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, test } from "./support.js";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

const nextStep = (page) => page.locator("[aria-current=step]");

test("eight problems place a player, through a reload and a break, and leave nothing to repeat", async ({
  page,
}) => {
  await page.goto("/site/#learn");
  await button(page, "I already play").click();
  await expectAccessible(page);
  await button(page, "Find my level").click();
  const board = new BoardDriver(page);
  for (let number = 1; number <= 8; number++) {
    await expect(board.element).toContainText(`${number} of 8`);
    // Neither a reload nor a clicker's key brings another problem.
    if (number === 3) {
      const rows = await board.rows();
      await page.keyboard.press("PageDown");
      expect(await (await reloaded(board)).rows()).toEqual(rows);
    }
    if (number === 5) {
      await board.button("Your path").click();
      await expect(page.getByText("4 of 8 done")).toBeVisible();
      await button(page, "Level").click();
      await button(page, "Go on with problem 5 of 8").click();
    }
    await (number % 3 === 0 ? board.button("I don’t know").click() : solve(board));
    await board.button(/^(Next|See my level)$/).click();
  }
  await expect(page.getByText(/Your problems start at about \d+ kyu/)).toBeVisible();
  const { level, cards } = await practiceOn(page);
  expect(level).toBeLessThan(18);
  expect(cards).toEqual({});
  await expect(nextStep(page)).toContainText("Cut and connect");
  await expectAccessible(page);
  await page.goBack();
  await expect(nextStep(page)).toBeVisible();
});

test("another level plans the day anew", async ({ page }) => {
  await chooseLevel(page, 26);
  await button(page, "Start").click();
  const board = await new BoardDriver(page).ready();
  await doPage(board);
  const before = (await practiceOn(page)).today.ids;
  await chooseLevel(page, 10);
  await button(page, "Start").click();
  await expect(board.element).toContainText(/1 of \d+/);
  expect((await practiceOn(page)).today.ids.filter((id) => before.includes(id))).toEqual([]);
});

test("steps and stages can be skipped, and taken later", async ({ page }) => {
  await page.goto("/site/#learn");
  await button(page, "Skip").click();
  await expect(nextStep(page)).toContainText("Liberties");
  await expect(nextStep(page)).toBeFocused();
  await button(page, "Skip all of these").click();
  await page.reload();
  await expect(nextStep(page)).toContainText("Escape");
  await button(page, /^The rules/).click();
  await page.getByRole("link", { name: /^Placing stones/ }).click();
  await expect(page.getByRole("heading", { name: "Placing stones" })).toBeVisible();
});

test("a finished step lays part of a picture, once, and a poor round asks for another", async ({
  page,
  openApp,
}) => {
  const board = await openApp("#learn/practice/capture");
  await doPage(board);
  await doPage(board);
  while (await board.button("Next page").isEnabled()) {
    await board.button("Next page").click();
  }
  await board.button("Finish").click();
  await expect(page.getByText("1 of 6 right at once. Solve 3 more")).toBeVisible();
  await button(page, "Next problems: Capture").click();
  for (let number = 1; number <= 6; number++) {
    await expect(board.element).toContainText(`${number} of 6`);
    await doPage(board);
  }
  await expect(page.getByRole("status")).toContainText(
    /Problems done: Capture\s*6 of 6 right at once/,
  );
  await expect(button(page, "Lay the stones again").locator(".stone")).toHaveCount(7);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText("1 of 9 steps done")).toBeVisible();
  await expect(button(page, "Lay the stones again")).toBeHidden();
});

test("a game that is begun from the path leads back to it when it is won", async ({ page }) => {
  await page.goto("/site/#learn");
  await button(page, /^Beat level 1 at Capture Go/).click();
  const board = new BoardDriver(page);
  await expect(board.sentence).toContainText("You play Black");
  await board.evaluate(({ game }) => {
    for (const point of ["A2", "A1", "B1"]) {
      game.play(point);
    }
  });
  await board.button("Continue").click();
  await expect(page.getByRole("status")).toContainText("You did it: Beat level 1 at Capture Go");
});

test("the path fits with large text, and its bar does not scroll it", async ({ page }) => {
  await page.goto("/site/#learn");
  await button(page, "Opponents").focus();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.addStyleTag({ content: ":root { font-size: 32px !important }" });
  expect(await page.locator(".hall").evaluate((hall) => hall.scrollWidth - hall.clientWidth)).toBe(
    0,
  );
});
