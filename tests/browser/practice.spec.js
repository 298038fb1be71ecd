import { fromMenu, goTo, linkTo, reloaded } from "./app-support.js";
import { button, chooseLevel, doPage, practiceOn, solve, watchExample } from "./learn-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, test } from "./support.js";

test.use({ ...PHONE, timezoneId: "Asia/Shanghai", contextOptions: { reducedMotion: "reduce" } });

test("a day's practice survives a reload and midnight, and a miss comes back turned", async ({
  page,
}) => {
  await page.clock.setSystemTime("2027-01-10T23:50:00+08:00");
  await page.goto("/site/#learn/today");
  const board = await new BoardDriver(page).ready();
  await watchExample(board);
  await expectAccessible(page);
  await board.button("Next").click();
  const missed = await board.rows();
  await board.button("Show answer").click();
  await board.button("Next").click();
  await solve(board);
  await reloaded(board);
  await expect(board.element).toContainText("3 of 10");

  const { today } = await practiceOn(page);
  await page.clock.setSystemTime("2027-01-11T00:10:00+08:00");
  for (const _ of today.ids.slice(3)) {
    await doPage(board);
  }
  await expect(page.getByRole("heading", { name: /^Problems done/ })).toBeVisible();
  await page.reload();
  await button(page, "Start").click();
  await expect(board.element).toContainText(/1 of \d+/);
  expect((await practiceOn(page)).today.ids[0]).toBe(today.ids[1]);
  expect(await board.rows()).not.toEqual(missed);
  await expect(board.sentence).toContainText("White");
  await solve(board);
});

test("a round keeps its place and its misses, and a miss counts once it is solved at once", async ({
  page,
  openApp,
}) => {
  await page.clock.setSystemTime("2027-01-10T19:00:00+08:00");
  const board = await openApp("#learn/practice/escape");
  await doPage(board);
  await board.button("Show answer").click();
  await board.button("Next").click();
  await doPage(board);
  await reloaded(board);
  await expect(board.element).toContainText("3 of 6");
  await expect(page.locator(".pips .missed")).toHaveCount(1);
  await expect(page.locator(".pips .solved")).toHaveCount(1);
  await board.button("Previous page").click();
  await board.button("Previous page").click();
  await solve(board);
  await expect(page.locator(".pips .solved")).toHaveCount(2);
  await board.button("Your path").click();
  await button(page, /^Capturing/).click();
  await expect(page.getByRole("link", { name: /^Escape/ })).toContainText(/ 2 of \d+ solved/);

  // Only themes were done, and the miss is still offered when it is due.
  await expect(button(page, "Start")).toBeHidden();
  await page.clock.setSystemTime("2027-01-11T08:00:00+08:00");
  await page.reload();
  await button(page, "Start").click();
  await expect(board.element).toContainText(/1 of \d+/);
  expect((await practiceOn(page)).today.ids[0]).toMatch(/^escape-/);
});

test("a whole-board problem takes a letter or a tap beside it, and says why", async ({ page }) => {
  await chooseLevel(page, 14);
  await page.goto("/site/#learn/practice/big-moves");
  const board = await new BoardDriver(page).ready();
  await board.button("Next move").click();
  await expect(board.sentence).toContainText("Not here.");
  await doPage(board);
  const sgf = await board.evaluate(({ game }) => game.toSgf());
  const right = sgf.match(/\(;B\[(..)\]/)[1];
  const [, wrong] = [...sgf.matchAll(/\[(..):([ABC])\]/g)].find(([, at]) => at !== right).slice(1);
  await board.button(wrong).click();
  await expect(board.sentence).toContainText(/Wrong\. \w+/);
  await expectAccessible(page);
  await board.button("Try again").click();
  const [column, row] = [...right].map((letter) => letter.charCodeAt(0) - 97);
  const size = (await board.rows()).length;
  await board.tap("ABCDEFGHJKLMNOPQRST"[column] + (size - row + (row > 0 ? 1 : -1)));
  await expect(board.sentence).toContainText(/Right! \w+/);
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
  for (let choice = 0; !(await board.button("Finish").isVisible()); choice++) {
    await board.element.locator(".lesson-controls button").nth(choice).click();
    await expect(board.button(/^(Try again|Finish)$/)).toBeVisible();
    if (await board.button("Try again").isVisible()) {
      await board.button("Try again").click();
    }
  }
  await board.button("Finish").click();
  await button(page, "Next: Beat level 1 on 9×9").click();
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
  await page.getByRole("link", { name: "What costs me most" }).click();
  await expect(page.getByText("once it has reviewed 4 of your games")).toBeVisible();

  await page.clock.setSystemTime("2027-01-11T08:00:00+08:00");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.getByText(/of your own mistakes/)).toBeVisible();
  await button(page, "Start").click();
  await expect(board.element).toContainText(/1 of \d+/);
  while (await board.button("Next page").isEnabled()) {
    await board.button("Next page").click();
  }
  await expect(board.element).toContainText("From your game");
  await expect(board.sentence).toContainText(
    /The move of the game was [A-J]\d.*find a better move/,
  );
  await board.button("Show answer").click();
  await board.button("Finish").click();
  await button(page, "Opponents").click();
  await expect(button(page, /^1 · Gentle/)).toContainText("won 0, lost 1");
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

/** Opens the list of opponents, and gives the wins and losses that it has. */
async function recordsOnLadder(page) {
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await button(page, "Opponents").click();
  await button(page, "9×9").click();
  return page.getByRole("dialog").getByText(/^won /);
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
  await expect(await recordsOnLadder(page)).toHaveText(["won 0, lost 1"]);
});

test("the next game keeps the rules and the colour, and says what it changes", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await fromMenu(page, "New game");
  const dialog = page.getByRole("dialog");
  await button(dialog, "Computer").click();
  await dialog.getByRole("combobox", { name: "Level" }).selectOption("2");
  await dialog.getByRole("combobox", { name: "You play" }).selectOption({ label: "White" });
  await dialog.locator("summary").click();
  await dialog.getByRole("combobox", { name: "Rules" }).selectOption("chinese");
  await dialog.locator(".primary").click();
  const terms = () =>
    board.evaluate(({ game, opponent }) => [game.info.rules, game.info.handicap, opponent]);
  const finish = async (loser) => {
    await expect.poll(() => board.evaluate(({ game }) => game.phase)).toBe("playing");
    await board.evaluate(({ game }, color) => {
      const free = "B2 H8 B3 H7 B4 H6 B5 H5 B6 H4 B7 H3 A2 J8 A3".split(" ");
      const isEmpty = ([column, row]) => game.rows()[9 - row]["ABCDEFGHJ".indexOf(column)] === ".";
      for (const point of free.filter(isEmpty)) {
        game.play(point);
      }
      game.resign(color);
    }, loser);
  };
  await finish("white");
  await board.button("Next game").click();
  await expect.poll(terms).toEqual(["chinese", 0, "1 black"]);
  await finish("white");
  await expect(board.element).toContainText(
    "with 2 handicap stones should give an even game. You would play Black.",
  );
  await board.button("Next game").click();
  await expect.poll(terms).toEqual(["chinese", 2, "1 white"]);
  await finish("white");
  await expect(board.element).toContainText("level 1 with no handicap");
  await page.getByRole("link", { name: "Your path" }).click();
  await expect(
    page.getByRole("heading", { name: "You did it: Beat level 1 on 9×9" }),
  ).toBeVisible();
});
