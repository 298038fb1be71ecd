import { expect, test } from "vitest";
import { watch } from "../../../www/api/game.ts";
import { playing } from "./support.js";

const EIGHT_IN_ATARI = "(;SZ[9]AB[bb:ec][ga:gi]AW[aa:fa][ab][ac][fb][ad:fd][fe:fi])";

test("a hint gives its reason", async () => {
  const board = playing("(;SZ[5]RU[Capture]AB[bc][cb][dc]AW[cc])");
  await board.press("Hint");
  await board.says("Hint: try C2. It captures.");
});

test("a hint says what is at stake, also after a refused move", async () => {
  const board = playing(EIGHT_IN_ATARI);
  await board.play("C6");
  await board.says("C6 is taken");
  await board.press("Hint");
  await board.says("try F7. Without it, these 8 stones are in atari");
  await board.play("C6");
  await board.press("Estimate");
  await board.says("Estimate:");
});

test("a capture is still told after the reply, and the result says who won", async () => {
  const board = playing("(;SZ[9]AB[de][ed][fe]AW[ee]PL[B])", { opponent: "1" });
  await board.play("E4");
  await board.says("You captured 1 stone. White played");
  await board.press("Resign");
  await board.says("Resign for");
  await board.press("Resign");
  await board.says("The computer won. White wins by resignation.");
});

test("a commit says whether a person or the page made it", async () => {
  const board = playing("(;SZ[9])", { opponent: "1" });
  const authors = [];
  watch(board.game, (author) => authors.push(author));
  await board.play("E5");
  await board.says("Your turn");
  expect(authors).toEqual(["person", "page"]);
});

test("each player's row has a name, and the prisoners as stones and in words", async () => {
  const board = playing("(;SZ[9]KM[6.5]AB[de][ed][fe]AW[ee];B[ef];W[aa])", { opponent: "1" });
  await board.says("Your turn");
  const [mine, theirs] = board.root.querySelectorAll(".player");
  expect(mine.textContent).toMatch(/You, to play\s*1 prisoner/);
  expect(mine.querySelectorAll(".prisoners .stone.white")).toHaveLength(1);
  expect(theirs.textContent).toMatch(/Computer.*komi 6.5/s);
});

test("a long list of groups is shown whole on request", async () => {
  const board = playing("X.X.X.X.X.X.X.X.X.X.X\n.....................");
  const entries = () => board.root.querySelectorAll("ul[aria-label=Black] li").length;
  await board.press("Groups");
  await expect.poll(entries).toBe(8);
  await board.press("Show 3 more");
  await expect.poll(entries).toBe(11);
});
