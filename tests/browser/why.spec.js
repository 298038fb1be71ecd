import { linkTo, reloaded, sgfOf } from "./app-support.js";
import { expect, expectAccessible, PHONE, test } from "./support.js";

/** Black leaves eight stones in atari, and White takes them. */
const SET_UP = "SZ[9]KM[6.5]AB[bb:ec][ga:gi]AW[aa:fa][ab][ac][fb][ad:fd][fe:fi]";
const LOST = `(;${SET_UP}RE[W+R];B[hh];W[fc])`;

async function explained(openApp, sgf = LOST) {
  const board = await openApp(linkTo(sgf));
  await board.button(/Why did I lose\?|Explain this game/).click();
  await expect(board.button("Back to the game")).toBeVisible();
  return board;
}

const stoneAt = async (board, row, column) => (await board.rows())[row][column];

test("the worst move is shown with its cause, and a tap plays the proof", async ({
  openApp,
  page,
}) => {
  const board = await explained(openApp);
  await expect(board.sentence).toContainText("One move cost Black clearly");
  await expectAccessible(page);
  await board.button(/Move 1/).click();
  await expect(board.sentence).toContainText(
    /Black’s H2 cost about \d+ points. These 8 stones were in atari, and White took them. F7 was better./,
  );
  expect(await stoneAt(board, 2, 2)).toBe("X");
  await board.button("Show me").click();
  await expect.poll(() => stoneAt(board, 2, 2)).toBe(".");
  await page.getByRole("slider", { name: "The lead through the game" }).fill("2");
  await expect(board.sentence).toContainText(/After move 2: White leads by about \d+/);
});

test("Try again hides the answer, answers a poor move, and leaves the game alone", async ({
  openApp,
}) => {
  const board = await explained(openApp);
  const before = await sgfOf(board);
  await board.button(/Move 1/).click();
  await board.button("Try again").click();
  await expect(board.sentence).not.toContainText("F7");
  await board.play("J1");
  await expect(board.sentence).toContainText(/That costs about.*White answers at/);
  await expect.poll(() => board.moveNumber()).toBe(2);
  await board.button("Try again").click();
  await board.play("F7");
  await expect(board.sentence).toContainText("Yes, that is the move!");
  await board.button("Back to the game").click();
  await expect(board.button("Why did I lose?")).toBeVisible();
  expect(await sgfOf(board)).toBe(before);
});

test("the analysis is kept with the game, and can be added to its record", async ({
  openApp,
  page,
}) => {
  const board = await explained(openApp);
  await page.route("**/engine*.wasm", (route) => route.abort());
  await reloaded(board);
  await board.button("Add to the record").click();
  await expect(board.button("Add to the record")).toBeDisabled();
  await reloaded(board);
  await board.button("Add to the record").click();
  expect((await sgfOf(board)).replaceAll("\n", "")).toMatch(
    /RE\[W\+R\].*\(;B\[hh\]C\[Black’s H2 cost[^\]’]*\];W\[fc\]\)\(;B\[fc\]C\[F7 was better.\]\)\)$/,
  );
});

test("a clean game is told so", async ({ openApp }) => {
  const board = await explained(openApp, "(;SZ[9]KM[6.5];B[ee])");
  await expect(board.sentence).toContainText("No move of Black’s clearly cost points.");
  await expect(board.button(/Move 1/)).toBeHidden();
});

test("the work can be cancelled, and a failure can be tried again", async ({
  openApp,
  page,
  errors,
}) => {
  errors.allow(/Failed to load resource/);
  const held = [];
  await page.route("**/weights*.bin", (route) => held.push(route));
  const board = await openApp(linkTo(LOST));
  await board.button("Why did I lose?").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await board.button("Cancel").click();
  await board.button("Why did I lose?").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.route("**/weights*.bin", (route) => route.abort());
  await Promise.all(held.map((route) => route.abort()));
  await expect(board.sentence).toContainText("could not be loaded");
  await page.unrouteAll();
  await board.button("Try again").click();
  await expect(board.button(/Move 1/)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a loss to the computer leads to its explanation, and back to the result", async ({
    openApp,
    page,
  }) => {
    const board = await openApp();
    await board.button("Play the computer").click();
    await expect(page.getByLabel("Level")).toBeVisible();
    await board.tap("A1");
    await expect(board.sentence).toContainText("Your turn");
    await board.resign();
    await expect(board.button("Why did I lose?")).toHaveClass(/primary/);
    await board.button("Why did I lose?").click();
    await board.button(/Move 1/).click();
    await expect(board.sentence).toContainText(/Black’s A1 cost about.*The bigger move was/);
    await expect(board.button("Try again")).toBeInViewport({ ratio: 1 });
    await page.goBack();
    await expect(board.sentence).toContainText("The computer won.");
    expect(await board.moveNumber()).toBe(2);
  });
});
