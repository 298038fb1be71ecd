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

test("a tie is a tie, and Chinese rules speak of stones", async ({ openPage }) => {
  const board = await counting(openPage, `KM[9]${WALLS}`);
  await board.button("Accept").click();
  await expect(board.sentence).toContainText("It is a tie.");

  await openPage(`<tengen-board rules="chinese">(;SZ[9]KM[7.5]${WALLS};B[];W[])</tengen-board>`);
  await board.button("Accept").click();
  await expect(board.sentence).toContainText("1.5 points. In the Chinese way, that is 0.75 stones");
});

test("a trial is taken back, and costs no points", async ({ openPage }) => {
  const board = await counting(openPage);
  await board.button("Play it out").click();
  await board.play("A5 pass B6 pass B4 pass C5");
  await expect(board.sentence).toContainText("captured 1 stone");
  await board.button("Back to the count").click();
  await expect(board.sentence).toContainText("Black wins by 2.5 points");
  expect(await board.moveNumber()).toBe(2);
});

test("an open border is pointed out, and play resumes to close it", async ({ openPage }) => {
  const board = await counting(openPage, "KM[6.5]AB[ea:eh]AW[fa:fi]");
  await expect(board.sentence).toContainText("Black’s border is still open at E1");
  await board.hover("E1");
  await expect(board.sentence).toContainText("Black’s border is open here");
  await board.button("Resume play").click();
  await expect(board.sentence).toContainText("open at E1. Black to play");
  await board.play("E1 pass pass");
  await expect(board.sentence).toContainText("Black wins by 2.5 points");
});

test("a late answer does not land on a changed position", async ({ openPage, page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/engine*.wasm", (route) => released.then(() => route.continue()));
  const board = await openPage(position(`KM[6.5]${WALLS}`));
  await board.play("pass pass");
  await expect(board.sentence).toContainText("Looking for dead stones");
  await board.button("Resume play").click();
  await board.play("A1");
  release();
  await board.evaluate(({ game }) => game.deadStones());
  expect(await board.evaluate(({ game }) => game.toSgf())).not.toContain("XD");
});

test("a settled game gets a hint to pass, and an estimate is called one", async ({ openPage }) => {
  const board = await openPage(position("KM[6.5]AB[ca:ci][da:di][ae][be]AW[fa:fi][ga:gi][he][ie]"));
  await expect(board.sentence).toContainText("Only neutral points");
  await board.button("Estimate").click();
  await expect(board.sentence).toContainText("Estimate: White leads by roughly");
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

test("players who pass far too early are told so", async ({ openPage }) => {
  const board = await counting(openPage, "KM[6.5]AB[cc]AW[gg]");
  await expect(board.sentence).toContainText("most of the board belongs to nobody");
  await expect(board.button("Resume play")).toHaveClass(/primary/);
});

test("a double click on Accept leaves the result on show", async ({ openPage }) => {
  const board = await counting(openPage);
  await board.button("Accept").dblclick({ delay: 50 });
  expect(await board.evaluate(({ game }) => game.info.result)).toBe("B+2.5");
});

const OPEN_WALL = "KM[6.5]AB[ea:eh][ia][bb]AW[fa:fi][aa]";

test("doubt comes before the winner, and the gaps follow the marks", async ({ openPage }) => {
  const board = await counting(openPage, OPEN_WALL);
  expect(await dead(board)).toEqual(["A9", "J9"]);
  await expect(board.sentence).toContainText(
    /^\s*It is too early to say who wins.*open at E1\..*As marked/,
  );
  await expect(board.button("Resume play")).toHaveClass(/primary/);
  await expect(board.button("Accept")).not.toHaveClass(/primary/);
  await board.play("E9 B8");
  await expect(board.sentence).not.toContainText("open at");
  await board.play("E9 B8");
  await expect(board.sentence).toContainText("open at E1.");
});

test("a gap stays marked over a pass and a reload, until it is closed", async ({ openApp }) => {
  const board = await openApp(linkTo(`(;SZ[9]RU[Japanese]${OPEN_WALL})`, "g.0"));
  await board.button("Play both colours here").click();
  await board.play("pass pass");
  await expect(board.sentence).toContainText("open at E1");
  await board.button("Resume play").click();
  await board.play("pass");
  await expect(board.sentence).toContainText("open at E1. White to play");
  await reloaded(board);
  await expect(board.sentence).toContainText("open at E1. White to play");
  await board.play("H1 E1");
  await expect(board.sentence).not.toContainText("open at");
});
