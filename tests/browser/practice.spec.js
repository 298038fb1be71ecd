import { goTo, linkTo, reloaded, storedIn } from "./app-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, test } from "./support.js";

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const practiceOn = async (page) => (await storedIn(page, "progress")).practice;

test.use({ ...PHONE, timezoneId: "Asia/Shanghai", contextOptions: { reducedMotion: "reduce" } });

async function watchExample(board) {
  await expect(board.element.getByRole("heading")).toContainText("Example");
  while (await board.button("Next move").isVisible()) {
    await board.button("Next move").click();
  }
}

/** Plays the first line of the record, which is a right one. */
async function solve(board) {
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

test("a day's practice survives a reload and midnight, and a miss comes back turned", async ({
  page,
}) => {
  await page.clock.setSystemTime("2027-01-10T23:50:00+08:00");
  await page.goto("/site/#learn");
  await button(page, "Practice and progress").click();
  await expectAccessible(page);
  await button(page, "Today’s practice").click();
  const board = await new BoardDriver(page).ready();
  await watchExample(board);
  await expectAccessible(page);
  await board.button("Next").click();
  const missed = await board.rows();
  await board.button("Show answer").click();
  await board.button("Next").click();
  await solve(board);
  await reloaded(board);
  await expect(board.element).toContainText(/4 of \d+/);

  const { today } = await practiceOn(page);
  await page.clock.setSystemTime("2027-01-11T00:10:00+08:00");
  for (const id of today.ids.slice(3)) {
    await (id.endsWith("example") ? watchExample(board) : solve(board));
    await board.button(/^(Next|Finish)$/).click();
  }
  await button(page, "Today’s practice").click();
  await expect(board.element).toContainText(/1 of \d+/);
  expect((await practiceOn(page)).today.ids[0]).toBe(today.ids[1]);
  expect(await board.rows()).not.toEqual(missed);
  await expect(board.sentence).toContainText("White");
  await solve(board);
});

test("the last lesson leads to a first game, its review and the next day's practice", async ({
  openApp,
  page,
}) => {
  await page.clock.setSystemTime("2027-01-10T19:00:00+08:00");
  const board = await openApp("#learn/counting");
  while (await board.button("Skip this step").isEnabled()) {
    await board.button("Skip this step").click();
  }
  for (let choice = 0; !(await board.button("Play your first game").isVisible()); choice++) {
    await board.element.locator(".lesson-controls button").nth(choice).click();
    await expect(board.button(/^(Try again|Play your first game)$/)).toBeVisible();
    if (await board.button("Try again").isVisible()) {
      await board.button("Try again").click();
    }
  }
  await board.button("Play your first game").click();
  await expect(board.sentence).toContainText("You play Black");
  for (let moves = 0; moves < 12; moves += 2) {
    const rows = await board.rows();
    const corner = ["A1", "J9", "A9", "J1", "A2", "J8", "A8", "J2", "B1", "H9"].find(
      ([column, row]) => rows[9 - row]["ABCDEFGHJ".indexOf(column)] === ".",
    );
    await board.play(corner);
    await expect.poll(() => board.moveNumber()).toBe(moves + 2);
  }
  await board.resign();
  await expect(board.element).toContainText(
    "level 1 with 2 handicap stones should give an even game",
  );
  await board.button("Why did I lose?").click();
  await expect(board.element).toContainText("will come back in your practice", { timeout: 90_000 });
  await page.getByRole("link", { name: "Practice" }).click();
  await expect(button(page, /^9×9, level 1/)).toHaveText("0–1");

  await page.clock.setSystemTime("2027-01-11T08:00:00+08:00");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await button(page, "Today’s practice").click();
  await expect(board.element).toContainText(/1 of \d+/);
  while (await board.button("Next page").isEnabled()) {
    await board.button("Next page").click();
  }
  await expect(board.element).toContainText("From your game");
  await expect(board.sentence).toContainText("find a better move");
  await board.button("Show the answer").click();
  await board.button("Finish").click();
  await button(page, "Play 9×9 against level 1 with 2 handicap stones").click();
  await expect.poll(() => board.evaluate(({ game }) => game.info.handicap)).toBe(2);
});

test("a game between two people is no step of the ladder", async ({ openApp, page }) => {
  const board = await openApp(
    linkTo("(;SZ[9];B[];W[aa];B[];W[bb];B[];W[cc];B[];W[dd];B[];W[ee])", "g.10"),
  );
  await board.resign();
  await expect(board.button("Rematch")).toBeVisible();
  expect(await practiceOn(page)).toBeUndefined();
});

async function tenMovesAgainstTheComputer(openApp) {
  const board = await openApp();
  await board.button("Play the computer").click();
  await expect(board.sentence).toContainText("You play Black");
  await board.evaluate(({ game }) => {
    for (const point of "C3 G7 C4 G6 C5 G5 C6 G4 C7 G3".split(" ")) {
      game.play(point);
    }
  });
  return board;
}

const resultsOn = async (page) => Object.keys((await practiceOn(page))?.games ?? {}).length;

/** Opens the view of progress, and gives the cells that hold wins and losses. */
async function recordsOnLadder(page) {
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await button(page, "Practice and progress").click();
  await expect(page.locator(".ladder")).toBeVisible();
  return page.locator(".ladder button", { hasText: "–" });
}

test("a resignation that is taken back is no loss on the ladder", async ({ openApp, page }) => {
  const board = await tenMovesAgainstTheComputer(openApp);
  await board.resign();
  await expect.poll(() => resultsOn(page)).toBe(1);
  await board.button("Undo").click();
  await expect.poll(() => resultsOn(page)).toBe(0);
});

test("a level that takes over late in a game gets no result on the ladder", async ({
  openApp,
  page,
}) => {
  const board = await tenMovesAgainstTheComputer(openApp);
  await board.button("More").click();
  await board.element.getByRole("combobox", { name: "Level" }).selectOption("2");
  await (await reloaded(board)).resign();
  await expect(await recordsOnLadder(page)).toHaveCount(0);
});

test("an ending that is played again counts once on the ladder", async ({ openApp, page }) => {
  const board = await tenMovesAgainstTheComputer(openApp);
  await board.evaluate(({ game }) => {
    game.play("C8");
    game.play("G8");
  });
  await board.resign();
  await expect.poll(() => resultsOn(page)).toBe(1);
  await goTo(board, "Review");
  await board.element.getByRole("slider").fill("10");
  await board.press("Play on from here");
  await board.resign();
  await expect(await recordsOnLadder(page)).toHaveText(["0–1"]);
});
