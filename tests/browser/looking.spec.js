// Stepping, counting, estimating, trying a line and embedding never alter the game that was played.

import {
  chooseFiles,
  fromMenu,
  goTo,
  newTab,
  reloaded,
  savedGames,
  sgfOf,
  sharedLink,
} from "./app-support.js";
import { expect, expectAccessible, test } from "./support.js";

const WALLS = "E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9";

const resultOf = (board) => board.evaluate(({ game }) => game.info.result);

async function resignedToTheComputer(openApp) {
  const board = await openApp();
  await board.button("Play the computer").click();
  await expect(board.sentence).toContainText("You play Black");
  await board.play("E5");
  await expect(board.sentence).toContainText("Your turn");
  await board.resign();
  await expect(board.sentence).toContainText("The computer won");
  return board;
}

/** Black has resigned after four moves, and a variation at the second is on the board. */
async function inVariationOfResignedGame(openApp) {
  const board = await openApp();
  await board.play("E5 C3 G7 G3");
  await board.resign();
  await goTo(board, "Review");
  await board.element.getByRole("slider").fill("1");
  await board.play("A1");
  await expect(board.sentence).toContainText("Move 2. White played A1");
  return board;
}

test("a whole game is played, counted, reviewed and reopened", async ({ openApp, page }) => {
  const board = await openApp();
  await board.play(`${WALLS} J9`);
  await board.button("Undo").click();
  await board.play("H5 B5 pass pass");
  await expect(board.sentence).toContainText("As marked, Black wins by 2.5 points");
  await board.button("Accept").click();
  await expect(board.sentence).toContainText("Black wins by 2.5 points.");
  const rows = await board.rows();

  await goTo(board, "Review");
  await board.button("Edit").click();
  await expect(board.button("Undo")).toHaveAttribute("aria-disabled", "true");
  await board.element.getByRole("slider").fill("10");
  await board.press("Estimate");
  await expect(board.sentence).toContainText("Estimate:");
  await board.play("F6 G6");
  await page.getByRole("textbox", { name: "Comment" }).fill("A cut?");
  await expectAccessible(page);

  await goTo(board, "Play");
  await board.button("Play again").click();
  await expect.poll(() => board.moveNumber()).toBe(0);
  await reloaded(board);
  await (await savedGames(page)).filter({ hasText: "2.5" }).click();
  await expect(board.sentence).toContainText("Black wins by 2.5 points.");
  expect(await board.rows()).toEqual(rows);
  expect(await board.evaluate(({ game }) => game.dead)).toEqual(["B5", "H5"]);
  expect(await sgfOf(board)).toContain("C[A cut?]");
});

test("Play shows a resigned game where it stands, after a step back to the computer's turn", async ({
  openApp,
}) => {
  const board = await resignedToTheComputer(openApp);
  const played = await sgfOf(board);
  await goTo(board, "Review");
  await board.button("Previous move").click();
  await goTo(board, "Play");
  await expect(board.sentence).toContainText("The computer won");
  expect([await board.moveNumber(), await sgfOf(board)]).toEqual([2, played]);
});

test("so does an element whose mode is changed", async ({ openPage }) => {
  const board = await openPage(
    '<tengen-board mode="review" opponent="1" move="1">(;SZ[9]RE[W+R];B[ee];W[cc])</tengen-board>',
  );
  await board.evaluate((element) => element.setAttribute("mode", "play"));
  await expect(board.sentence).toContainText("The computer won");
  expect(await board.moveNumber()).toBe(2);
});

test("Play on from here starts another game, and keeps the original", async ({ openApp, page }) => {
  const board = await resignedToTheComputer(openApp);
  const played = await sgfOf(board);
  await goTo(board, "Review");
  await board.button("Previous move").click();
  await board.press("Play on from here");
  await expect(board.sentence).toContainText("Your turn");
  expect([await board.moveNumber(), await resultOf(board)]).toEqual([2, null]);

  const entries = await savedGames(page);
  await expect(entries).toHaveCount(2);
  await entries.filter({ hasText: /resignation/ }).click();
  await expect.poll(() => sgfOf(board)).toBe(played);
});

test("a count in Review is gone in Play, after a reload, and in a link", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await board.play("E5 C3 G7");
  const played = await sgfOf(board);
  await goTo(board, "Review");
  await board.press("Count");
  await expect(board.sentence).toContainText("As marked");
  await board.play("C3");
  const link = await sharedLink(board);

  await goTo(board, "Play");
  await expect(board.sentence).toContainText("Black played G7. White to play.");
  await goTo(board, "Review");
  await board.press("Count");
  await expect(board.sentence).toContainText("As marked");
  await expect((await reloaded(board)).sentence).toContainText("White to play.");
  expect(await sgfOf(board)).toBe(played);

  await page.goto("about:blank");
  await openApp(new URL(link).hash);
  expect(await sgfOf(board)).toBe(played);
});

test("Play counts a file that ends in two passes, and changes it only on Accept", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await fromMenu(page, "Open…");
  await chooseFiles(page, { "club.sgf": "(;SZ[9]KM[6.5]AB[ea:ei][hb]AW[fa:fi];B[];W[])" });
  await expect(board.element).toHaveAttribute("mode", "review");
  const opened = await sgfOf(board);
  await goTo(board, "Play");
  await expect(board.button("Accept")).toBeEnabled();
  await expect(board.sentence).toContainText("As marked");
  expect(await sgfOf(board)).toBe(opened);
  await board.button("Accept").click();
  await expect.poll(() => resultOf(board)).toBe("B+1.5");
});

test("an embedded variation does not take the game's result", async ({ openApp, page }) => {
  const board = await inVariationOfResignedGame(openApp);
  const before = await sgfOf(board);
  await fromMenu(page, "Embed");
  const snippet = page.getByRole("dialog").getByRole("textbox");
  await expect(snippet).toHaveValue(/B\[ee\]&#40;;W\[ai\]\)/);
  expect(await snippet.inputValue()).not.toContain("W+R");
  expect(await sgfOf(board)).toBe(before);
});

test("Make main line leaves the result with the line that had it", async ({ openApp, page }) => {
  const board = await inVariationOfResignedGame(openApp);
  await board.button("Edit").click();
  await board.button("Make main line").click();
  await expect((await reloaded(board)).sentence).toContainText("White played A1. Black to play.");
  expect(await resultOf(board)).toBe(null);
  await page.keyboard.press("ArrowDown");
  await board.button("Edit").click();
  await board.button("Make main line").click();
  await goTo(board, "Play");
  await expect(board.sentence).toContainText("White wins by resignation.");
  expect(await board.moveNumber()).toBe(4);
});

test("a move tried at the end of an unfinished game is no move of that game", async ({
  openApp,
}) => {
  const board = await openApp();
  await board.play("E5 C3");
  await goTo(board, "Review");
  await board.play("G7 G3");
  await expect((await reloaded(board)).sentence).toContainText("Move 4. White played G3");
  await goTo(board, "Play");
  await expect(board.sentence).toContainText("White played C3. Black to play.");
  await expect(board.button("Redo")).toBeHidden();
});

test("Undo after a resignation takes back that alone, in the list too", async ({
  openApp,
  page,
}) => {
  const board = await resignedToTheComputer(openApp);
  await board.button("Undo").click();
  await expect(board.sentence).toContainText("Your turn");
  expect([await board.moveNumber(), await resultOf(board)]).toEqual([2, null]);
  const entries = await savedGames(page);
  await expect(entries).toHaveCount(1);
  await expect(entries).not.toContainText(/resignation|lost/i);
});

test("a move that was taken back stays so through a visit to Review", async ({ openApp }) => {
  const board = await openApp();
  await board.play("E5 C3 G7");
  await board.button("Undo").click();
  await goTo(board, "Review");
  await board.button("Variation a").click();
  await goTo(board, "Play");
  await expect(board.sentence).toContainText("White played C3. Black to play.");
  await board.press("Redo");
  await expect(board.sentence).toContainText("Black played G7");
});

test("stepping in a second tab does not rewind the first", async ({ openApp, context }) => {
  const first = await openApp();
  await first.play("E5 C3 G7");
  const second = await newTab(context, "#review");
  await second.button("First move").click();
  await expect(second.sentence).toContainText("The start of the game");
  await expect((await reloaded(first)).sentence).toContainText("Black played G7. White to play.");
  await expect(first.element).toHaveAttribute("mode", "play");
  await expect((await reloaded(second)).sentence).toContainText("The start of the game");
});

test("an idle second tab does not make its stale copy the latest game", async ({
  openApp,
  context,
  page,
}) => {
  const first = await openApp();
  await first.play("E5");
  const idle = await newTab(context);
  await first.play("C3 G7");
  await idle.hover("A1");
  await goTo(idle, "Review");
  await expect((await newTab(context, "#play")).sentence).toContainText("Black played G7");
  await expect(await savedGames(page)).toHaveCount(1);
});
