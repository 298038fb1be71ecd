// A teacher's goals, from the editor to the pupil and back.

import { chooseFiles, fromMenu, linkTo, sgfOf } from "./app-support.js";
import { BoardDriver, expect, expectAccessible, test } from "./support.js";
import { dialogButton, linkInDialog, teachLink } from "./teach-support.js";

const ATARI = "AB[ed][de][fe]AW[ee]PL[B]";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const goal = (page) => page.getByRole("combobox", { name: "Goal" });

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function pupilOf(board, browser) {
  await board.button("Hand out").click();
  const link = await linkInDialog(board.page);
  const page = await (
    await browser.newContext({ locale: "en", reducedMotion: "reduce", serviceWorkers: "block" })
  ).newPage();
  await page.goto(link);
  return new BoardDriver(page).ready();
}

async function handIn({ page }, name) {
  await button(page, "All pages").click();
  await dialogButton(page, "Hand in").click();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  const link = await linkInDialog(page);
  await page.keyboard.press("Escape");
  return link;
}

test("a goal is suggested, one tap confirms or changes it, and the check reads it", async ({
  openApp,
  page,
}) => {
  const straightFour = "AW[ah][bh][ch][dh][eh][ei]AB[ag][bg][cg][dg][eg][fg][fh][fi]PL[B]";
  const board = await openApp(teachLink(`(;SZ[9]XP[marked]${straightFour};B[bi]TE[1])`));
  await expect(board.element).toContainText(/Is the goal to kill the group at \w+\?/);
  await expect(board.element).toContainText("The answer B1 does not work");
  await expectAccessible(page);
  await board.button("Confirm").click();
  await expect(goal(page)).toHaveValue("kill");
  await expect(board.element).toContainText("No move reaches this goal.");
  await goal(page).selectOption({ label: "None" });
  await expect(board.element).toContainText("With no goal, only the marked lines count");
  await board.button("Undo").click();
  await expect(goal(page)).toHaveValue("kill");
});

test("a teacher's tap and count questions are solved, printed and handed in", async ({
  openApp,
  page,
  browser,
}) => {
  const board = await openApp(teachLink("(;SZ[5]XP[marked]AB[aa]PL[B])"));
  await goal(page).selectOption({ label: "Tap points" });
  await board.play("B5 A4 C3 E1 C3");
  await board.play("E1");
  await goal(page).selectOption({ label: "A number" });
  await goal(page).selectOption({ label: "Tap points" });
  await board.button("Add a page").click();
  await dialogButton(page, "5×5").click();
  await board.play("C3");
  await goal(page).selectOption({ label: "A number" });
  await expect(board.element).toContainText("Give the right number.");
  await page.getByLabel("The right number").fill("4");
  await page.getByLabel("Question").fill("How many liberties?");
  const pupil = await pupilOf(board, browser);

  await expect(pupil.button("Check")).toBeDisabled();
  await pupil.play("B5 B4");
  await pupil.button("Check").click();
  await expect(pupil.sentence).toContainText("B4 is not one of the points");
  await pupil.play("A4 B4");
  await pupil.button("Check").click();
  await expect(pupil.sentence).toContainText("Right!");
  await pupil.button("Next").click();
  await expect(pupil.sentence).toHaveText("How many liberties?");
  await pupil.button("4").click();
  await expect(pupil.sentence).toContainText("Right!");
  await page.goto(await handIn(pupil, "Mia"));
  await expect(page.getByRole("row", { name: /Mia/ })).toHaveAccessibleName(
    /Right later B5 B4 Right at once/,
  );
  await page.goto("/site/#teach/print");
  await expect(page.locator(".printed-answers")).toContainText(/1\. B5 A4.*2\. The answer is 4\./s);
});

test("a lesson is handed out whole, and the picker shows how hard each problem is", async ({
  openApp,
  page,
  browser,
}) => {
  const board = await openApp("#teach");
  await board.button("Add a page").click();
  await dialogButton(page, "From the practice problems").click();
  await expect(page.locator(".choosable").nth(1)).toContainText(/about \d+ kyu/);
  await page.keyboard.press("Escape");
  await dialogButton(page, "From the course").click();
  await page.getByLabel("Topic").selectOption({ label: "Ko" });
  await dialogButton(page, "Add the whole lesson").dblclick({ delay: 50 });
  expect((await board.rows()).join().match(/[XO]/g)).toHaveLength(7);
  const pupil = await pupilOf(board, browser);
  await expect(pupil.element.getByRole("heading")).toHaveText("Ko");
  await pupil.button("Next").click();
  await pupil.button("Watch").click();
  await expect.poll(() => pupil.moveNumber()).toBe(4);
  for (let turns = 0; turns < 2; turns++) {
    await pupil.page.keyboard.press("PageDown");
  }
  await pupil.play("C2");
  await expect(pupil.sentence).toContainText("forbidden by ko");
  await pupil.play("D6");
  await expect.poll(() => pupil.moveNumber()).toBe(2);
  await pupil.play("C2");
  await expect(pupil.sentence).toContainText("Right!");
});

test("Start again makes a new pupil, whose clock does not matter", async ({
  openApp,
  page,
  browser,
}) => {
  const board = await openApp(teachLink(`(;SZ[9]XP[marked]${ATARI};B[ef]TE[1])`));
  const pupil = await pupilOf(board, browser);
  const codes = [await handIn(pupil, "Lina")];
  await pupil.page.clock.setSystemTime(new Date("2001-01-01"));
  await pupil.play("E4");
  codes.push(await handIn(pupil, "Lina"));
  await button(pupil.page, "All pages").click();
  await dialogButton(pupil.page, "Start again").click();
  codes.push(await handIn(pupil, "Lina"));
  await dialogButton(page, "Results").click();
  await page.getByLabel("Paste hand-in links here").fill(codes.reverse().join("\n"));
  await expect(page.getByRole("row", { name: /Lina.*Right at once/ })).toHaveCount(1);
  await expect(page.getByRole("row", { name: /Lina.*Skipped/ })).toHaveCount(1);
});

test("a move that is tried in Present leaves the page and the clicker as they were", async ({
  openApp,
  page,
}) => {
  const board = await openApp(teachLink("(;SZ[9]XP[position]AB[aa];B[ee];W[cc])"));
  const before = await sgfOf(board);
  await board.button("Present").click();
  await page.keyboard.press("Home");
  await board.play("G7");
  expect((await board.rows())[2]).toBe("......X..");
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageDown");
  expect((await board.rows()).slice(2, 5)).toEqual([".........", ".........", "....X...."]);
  await board.play("G3");
  await page.keyboard.press("Escape");
  await expect.poll(() => sgfOf(board)).toBe(before);

  await board.button("Present").click();
  await board.play("G3");
  await board.button("Keep these moves").click();
  expect(await sgfOf(board)).toContain("W[cc];B[gg]");
});

test("the link follows a change of crop, and Teach from here asks before it adds to that set", async ({
  openApp,
  page,
}) => {
  const board = await openApp(teachLink("(;SZ[19]AB[cc])"));
  await board.button("Hand out").click();
  const before = await linkInDialog(page);
  await dialogButton(page, "Picture").click();
  await page.getByRole("dialog").getByLabel("Crop to the stones").check();
  await page.keyboard.press("Escape");
  await expect.poll(() => linkInDialog(page)).not.toBe(before);

  await openApp(linkTo("(;SZ[9];B[ee])", "r.1"));
  await board.press("Teach from here");
  await expect(page.getByRole("dialog")).toContainText("has been handed out");
  await dialogButton(page, "Start a new set").click();
  await board.button("All pages").click();
  await expect(page.locator(".page-cards .tile")).toHaveCount(1);
  await expect(page.getByRole("button", { name: /Untitled set/ })).toContainText("1 page");
});

test("a finished game is embedded as a problem whose answer is its last stone", async ({
  openApp,
  page,
}) => {
  await openApp();
  await fromMenu(page, "Open…");
  await chooseFiles(page, { "game.sgf": "(;SZ[5]RE[B+1];B[cc];W[bb];B[];W[])" });
  await expect(page).toHaveURL(/#review/);
  await fromMenu(page, "Embed");
  await dialogButton(page, "Problem").click();
  const preview = await new BoardDriver(
    page,
    page.getByRole("dialog").locator("tengen-board"),
  ).ready();
  await preview.play("B4");
  await expect(preview.sentence).toContainText("Right!");
});

test("the count of a set-up suggests dead stones, names its rule, and takes komi and prisoners", async ({
  openApp,
  page,
}) => {
  const stones = "AB[ea][eb][ec][ed][ee][ef][eg][eh][ei]AW[fa][fb][fc][fd][fe][ff][fg][fh][fi][bb]";
  const board = await openApp(teachLink(`(;SZ[9]RU[surround]KM[0]${stones})`));
  await board.button("Show how it is counted").click();
  await board.button("Count the board").click();
  await expect(board.sentence).toContainText("First lift 1 dead stone");
  await board.button("Last step").click();
  await expect(board.sentence).toContainText(
    "Rules: Surrounded points. Black has 36 and White has 27.",
  );
  await page.getByLabel("Komi").fill("6.5");
  await page.getByLabel("Captured by White").fill("5");
  await expect(board.sentence).toContainText("Rules: Japanese. Black has 37 and White has 38.5.");
  await expectAccessible(page);
});
