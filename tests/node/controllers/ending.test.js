import { afterEach, expect, test, vi } from "vitest";
import * as engine from "../../../www/api/engine/index.ts";
import { playing } from "./support.js";

vi.mock("../../../www/api/engine/index.ts", { spy: true });
afterEach(() => vi.mocked(engine.judge).mockReset());

/** Two walls, with a dead stone behind each. Black has 36 points and White 27. */
const WALLS = "AB[ea:ei][he]AW[fa:fi][be]";
const position = (properties) => playing(`(;SZ[9]RU[Japanese]${properties})`);

async function counting(properties = `KM[6.5]${WALLS}`) {
  const board = position(properties);
  await board.play("pass pass");
  await board.says("As marked");
  return board;
}

test("a tie is a tie, and Chinese rules speak of stones", async () => {
  const tied = await counting(`KM[9]${WALLS}`);
  await tied.press("Accept");
  await tied.says("It is a tie.");

  const chinese = playing(`(;SZ[9]RU[Chinese]KM[7.5]${WALLS};B[];W[])`);
  await chinese.press("Accept");
  await chinese.says("1.5 points. In the Chinese way, that is 0.75 stones");
});

test("the result is a card with both totals, and each lights its points", async () => {
  const board = await counting();
  await board.press("Accept");
  await board.press("Black 37");
  expect(board.board.state.lit).toHaveLength(37);
  expect(board.button("White 34.5").closest(".card").textContent).toContain("Black wins by 2.5");
});

test("a trial is taken back, and costs no points", async () => {
  const board = await counting();
  await board.press("Play it out");
  await board.play("A5 pass B6 pass B4 pass C5");
  await board.says("captured 1 stone");
  await board.press("Back to the count");
  await board.says("Black wins by 2.5 points");
  expect(board.game.moveNumber).toBe(2);
});

test("an open border is pointed out, and play resumes to close it", async () => {
  const board = await counting("KM[6.5]AB[ea:eh]AW[fa:fi]");
  await board.says("Black’s border is still open at E1");
  board.hover("E1");
  await board.says("Black’s border is open here");
  await board.press("Resume play");
  await board.says("open at E1. Black to play");
  await board.play("E1 pass pass");
  await board.says("Black wins by 2.5 points");
});

test("a late answer does not land on a changed position", async () => {
  let answer;
  vi.mocked(engine.judge).mockImplementation(() => new Promise((resolve) => (answer = resolve)));
  const board = position(`KM[6.5]${WALLS}`);
  await board.play("pass pass");
  await board.says("Looking for dead stones");
  await expect.poll(() => answer).toBeDefined();
  const late = answer;
  await board.press("Resume play");
  await board.play("A1");
  late({ dead: [board.board.core.parsePoint("B5")], groups: [], openBorders: [] });
  await new Promise((resolve) => setTimeout(resolve));
  expect(board.game.toSgf()).not.toContain("XD");
  expect(board.game.dead).toEqual([]);
});

test("a settled game gets a hint to pass, and an estimate is called one", async () => {
  const board = position("KM[6.5]AB[ca:ci][da:di][ae][be]AW[fa:fi][ga:gi][he][ie]");
  await board.says("Only neutral points");
  expect(board.button("Pass").className).toMatch(/primary/);
  await board.press("Estimate");
  await board.says("Estimate: White leads by roughly");
});

test("players who pass far too early are told so", async () => {
  const board = await counting("KM[6.5]AB[cc]AW[gg]");
  await board.says("most of the board belongs to nobody");
  expect(board.button("Resume play").className).toMatch(/primary/);
});

test("doubt comes before the winner, and the gaps follow the marks", async () => {
  const board = await counting("KM[6.5]AB[ea:eh][ia][bb]AW[fa:fi][aa]");
  expect(board.game.dead).toEqual(["A9", "J9"]);
  await board.says(/^It is too early to say who wins.*open at E1\..*As marked/);
  expect(board.button("Resume play").className).toMatch(/primary/);
  expect(board.button("Accept").className).not.toMatch(/primary/);
  await board.play("E9 B8");
  await expect.poll(() => board.sentence).not.toContain("open at");
  await board.play("E9 B8");
  await board.says("open at E1.");
});
