import { expect, expectAccessible, test } from "./support.js";

const stones = async (board) => (await board.rows()).join("").replaceAll(".", "");

test("one click starts a game against the computer, and undo takes back both moves", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await board.button("Play the computer").click();
  await expect(page.getByLabel("Level")).toBeVisible();
  await expectAccessible(page);
  await board.play("E5");
  await expect(board.sentence).toContainText("Your turn");
  expect(await board.moveNumber()).toBe(2);
  await board.button("Undo").click();
  expect(await stones(board)).toBe("");
});

test("the computer opens when it has Black, or gives a handicap", async ({ openApp, page }) => {
  const board = await openApp();
  await board.button("Play the computer").click();
  await page.getByLabel("You play").selectOption({ label: "White" });
  await expect.poll(() => stones(board)).toBe("X");
  await page.getByLabel("You play").selectOption({ label: "Black" });
  await expect.poll(() => stones(board)).toBe("");
  await page.getByLabel("Handicap").selectOption("3");
  await expect.poll(async () => [...(await stones(board))].sort().join("")).toBe("OXXX");
});

test("undo, a new game and a reload while it thinks leave no stray stone", async ({
  openApp,
  page,
}) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/engine*.wasm", (route) =>
    released.then(() => route.continue()).catch(() => {}),
  );
  const board = await openApp();
  await board.button("Play the computer").click();
  await expect(page.getByLabel("Level")).toBeVisible();
  await board.play("E5 C3");
  await expect(board.sentence).toContainText("thinking");
  await board.button("Undo").click();
  await board.play("G7");
  await page.reload();
  await board.ready();
  await expect(board.sentence).toContainText("thinking");
  expect(await stones(board)).toBe("X");
  await board.press("New game");
  await page.getByRole("button", { name: "Start" }).click();
  await expect.poll(() => stones(board)).toBe("");
  release();
  await board.button("Hint").click();
  await expect(board.sentence).toContainText("Hint: try");
  expect(await stones(board)).toBe("");
});

test("a worker that dies does not stop the game", async ({ openPage, page }) => {
  const board = await openPage('<tengen-board size="9" opponent="1"></tengen-board>');
  const started = page.waitForEvent("worker");
  await board.play("E5");
  await expect(board.sentence).toContainText("Your turn");
  await (await started).evaluate(() => {
    setTimeout(() => self.close());
  });
  await board.play((await board.rows())[8][0] === "." ? "A1" : "J9");
  await expect.poll(() => board.moveNumber()).toBe(4);
});

test("an engine that does not load says so, and loads on a retry", async ({
  openPage,
  page,
  errors,
}) => {
  errors.allow(/Failed to load resource/);
  await page.route("**/engine*.wasm", (route) => route.abort());
  const board = await openPage('<tengen-board size="9" opponent="1"></tengen-board>');
  await board.play("E5");
  await expect(board.sentence).toContainText("could not be loaded");
  await page.unrouteAll();
  await board.button("Try again").click();
  await expect(board.sentence).toContainText("Your turn");
});

test("an estimate takes a hint's place, and a game under way is not cleared unasked", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await board.play("E5 D5");
  await board.button("Hint").click();
  await expect(board.sentence).toContainText("Hint: try");
  await board.press("Estimate");
  await expect(board.sentence).toContainText("Estimate:");
  await board.press("New game");
  await expect(page.getByRole("dialog")).toContainText("stays in My games");
  expect(await board.moveNumber()).toBe(2);
});

test("the coach asks about a blunder, which can be taken back or kept", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await board.button("Play the computer").click();
  await page.getByLabel("Are you sure?").check();
  // Both sides' stones, as if the game had gone this way.
  await board.evaluate(({ game }) => {
    const black = "G1 G2 G3 pass G4 G5 G6 pass G7 G8 G9 pass B8 C8 D8 E8 B7 C7 D7 E7".split(" ");
    const white = "F1 F2 F3 F4 F5 F6 E6 D6 C6 B6 A6 A7 A8 A9 B9 C9 D9 E9 F9 F8".split(" ");
    for (const move of black.flatMap((each, index) => [each, white[index]])) {
      game.play(move);
    }
  });
  await board.play("H2");
  await expect(board.button("Take it back")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect.poll(() => board.moveNumber()).toBe(40);
  await expect(board.element.getByRole("application")).toBeFocused();
  await board.play("H2");
  await expect(board.sentence).toContainText("Are you sure? These 8 stones are in atari");
  await board.button("Show the line").click();
  await expect.poll(() => board.painted("F7")).toBe("white");
  await board.button("Take it back").click();
  expect(await board.moveNumber()).toBe(40);
  await board.button("Hint").click();
  await expect(board.sentence).toContainText("Without it, these 8 stones are in atari");
  await board.button("Show the line").click();
  await expect(board.element.locator(".detail")).toHaveText("1 Black passes, 2 White F7");
  await board.button("Show the line").click();
  await board.play("H2");
  await board.button("Keep my move").click();
  await expect.poll(() => board.moveNumber()).toBe(42);
});
