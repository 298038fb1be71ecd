import { linkTo, reloaded } from "./app-support.js";
import { expect, expectAccessible, test } from "./support.js";

/** Two walls, with a dead stone behind each. Black has 36 points and White 27. */
const WALLS = "AB[ea:ei][he]AW[fa:fi][be]";
const position = (properties) => `<tengen-board>(;SZ[9]RU[Japanese]${properties})</tengen-board>`;
const dead = (board) => board.evaluate(({ game }) => game.dead);

async function counting(openPage, properties = `KM[6.5]${WALLS}`) {
  const board = await openPage(position(properties));
  await board.play("pass pass");
  await expect(board.sentence).toContainText("As marked");
  return board;
}

test("dead stones are marked, explained, overruled and saved", async ({ openPage, page }) => {
  const board = await counting(openPage);
  expect(await dead(board)).toEqual(["B5", "H5"]);
  await expect(board.sentence).toContainText("Black wins by 2.5 points");
  await expect(board.element.getByRole("row", { name: /Total/ })).toHaveText(/37\s*34.5/);
  await board.hover("B5");
  await expect(board.sentence).toContainText(/B5: White. (Dead|Marked dead)/);
  await board.hover("A1");
  await expect(board.sentence).toContainText("36 points for Black: only black stones touch them");
  await expectAccessible(page);

  await board.play("H5");
  await board.hover("J1");
  await expect(board.sentence).toContainText("touches both colours");
  await board.play("H5");
  await board.button("Accept").click();
  await expect(board.sentence).toContainText("Black wins by 2.5 points.");
  expect(await board.evaluate(({ game }) => game.toSgf())).toMatch(
    /RE\[B\+2.5\][\s\S]*TB\[aa\][\s\S]*TW\[ga\]/,
  );
});

test("a line of the sum lights its points, and a switch recounts by area", async ({ openPage }) => {
  const board = await counting(openPage);
  const before = [await board.pixel("A1", [0.3, -0.3]), await board.pixel("J1", [-0.3, -0.3])];
  await board.button("Black, Territory: 36").hover();
  await expect.poll(() => board.pixel("A1", [0.3, -0.3])).not.toEqual(before[0]);
  expect(await board.pixel("J1", [-0.3, -0.3])).toEqual(before[1]);
  await board.button("Area").click();
  await expect(board.element.getByRole("row", { name: /Total/ })).toHaveText(/45\s*42.5/);
});

test("with no engine, the players mark the stones themselves", async ({
  openPage,
  page,
  errors,
}) => {
  errors.allow(/Failed to load resource/);
  await page.route("**/engine*.wasm", (route) => route.abort());
  const board = await counting(openPage);
  await expect(board.sentence).toContainText("could not be found for you");
  await board.play("B5 H5");
  await board.button("Accept").click();
  await expect(board.sentence).toContainText("Black wins by 2.5 points.");
});

test("a double click on Accept leaves the result on show", async ({ openPage }) => {
  const board = await counting(openPage);
  await board.button("Accept").dblclick({ delay: 50 });
  expect(await board.evaluate(({ game }) => game.info.result)).toBe("B+2.5");
});

const OPEN_WALL = "KM[6.5]AB[ea:eh][ia][bb]AW[fa:fi][aa]";

test("a gap stays marked over a pass and a reload, until it is closed", async ({ openApp }) => {
  const board = await openApp(linkTo(`(;SZ[9]RU[Japanese]${OPEN_WALL})`, "g.0"));
  await board.press("Play both colours in a copy");
  await board.play("pass pass");
  await expect(board.sentence).toContainText("open at E1");
  await board.press("Resume play");
  await board.play("pass");
  await expect(board.sentence).toContainText("open at E1. White to play");
  await reloaded(board);
  await expect(board.sentence).toContainText("open at E1. White to play");
  await board.play("H1 E1");
  await expect(board.sentence).not.toContainText("open at");
});
