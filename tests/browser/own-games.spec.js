import { readFileSync } from "node:fs";
import { join } from "node:path";
import { taughtGames } from "../../tools/bench/taught-games.js";
import { root } from "../../tools/build/shell.js";
import { expectAboveBar, linkTo, savedGames } from "./app-support.js";
import { button, chooseLevel, doPage, practiceOn } from "./learn-support.js";
import { BoardDriver, expect, expectAccessible, hasData, NO_DATA, PHONE, test } from "./support.js";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

const COLLECTION = readFileSync(join(root, "tests", "fixtures", "five-games.sgf"), "utf8");
const REVIEWING = { timeout: 200_000 };

/** Even games with a player of 15 kyu, which the network was not trained on. */
function realGames() {
  const isWanted = ({ id, size, kyu, handicap }) =>
    id % 5 === 0 && size === 19 && kyu.includes(15) && handicap.length === 0;
  const letter = (number) => String.fromCharCode(97 + number);
  const pointOf = (move) =>
    move === "pass"
      ? ""
      : letter("ABCDEFGHJKLMNOPQRST".indexOf(move[0])) + letter(19 - move.slice(1));
  return taughtGames()
    .filter(isWanted)
    .slice(0, 5)
    .map(({ id, kyu, komi, moves }) => {
      const players = kyu[0] === 15 ? `PB[kiri42]PW[guest${id}]` : `PB[guest${id}]PW[kiri42]`;
      const nodes = moves.map((move, index) => `;${"BW"[index % 2]}[${pointOf(move)}]`);
      return `(;SZ[19]KM[${komi}]${players}${nodes.join("")})`;
    });
}

async function bringIn(page, texts) {
  await page.getByRole("link", { name: /What costs me most/ }).click();
  const files = texts.map((text, index) => ({
    name: `${index}.sgf`,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.getByLabel("Bring in game files").setInputFiles(files);
  await button(page, "I am kiri42").click();
}

async function fromGamesToPractice(page, texts) {
  test.setTimeout(300_000);
  await page.clock.setSystemTime("2027-01-10T19:00:00");
  await chooseLevel(page, 15);
  await bringIn(page, texts);
  await expect(button(page, "Stop")).toBeVisible();
  // The work goes on in another screen, and after a reload.
  await button(page, "Your path").click();
  await page.reload();
  await page.getByRole("link", { name: /Reviewing game/ }).click();
  await expect(page.getByText("From your last 5 games")).toBeVisible(REVIEWING);
  await expectAccessible(page);

  const board = new BoardDriver(page);
  await page.locator(".examples a").first().click();
  await expect(board.sentence).toContainText("The move of the game was");
  await page.goBack();
  await button(page, "Take the lesson").first().click();
  await expect(board.element).toContainText(/1 of \d/);
  while (await board.button("Skip this step").isEnabled()) {
    await board.button("Skip this step").click();
  }
  await board.button("Your path").click();
  await button(page, "Skip").click();
  const theme = (await page.locator("[aria-current=step]").getAttribute("href")).split(
    "/practice/",
  )[1];

  await page.clock.setSystemTime("2027-01-11T08:00:00");
  await page.reload();
  await expect(page.getByText("8 problems, and 2 of your own mistakes")).toBeVisible();
  await button(page, "Start").click();
  await expect(board.element).toContainText(/1 of \d+/);
  const { ids } = (await practiceOn(page)).today;
  expect(ids.filter((id) => id.startsWith(theme))).not.toEqual([]);
  for (const [index] of ids.entries()) {
    const problemsBefore = ids.slice(0, index).filter((id) => !id.endsWith("-example")).length;
    await expect(board.element).toContainText(`${problemsBefore + 1} of 10`);
    await doPage(board);
  }
  await expect(button(page, /^Next/)).toBeVisible();
}

test("a collection of games leads to a weakness, its lesson and the next day's practice", ({
  page,
}) => fromGamesToPractice(page, [COLLECTION]));

test("so do five real games of 15 kyu", async ({ page }) => {
  test.skip(!hasData, NO_DATA);
  await fromGamesToPractice(page, realGames());
});

test("a review asks once who is me, and a wrong answer can be taken back", async ({
  page,
  openApp,
}) => {
  const [first, second] = COLLECTION.trim().split("\n");
  const board = await openApp(linkTo(first));
  await board.button("Explain this game").click();
  await board.button("Summary").waitFor(REVIEWING);
  await expectAboveBar(board.element.locator(".card .primary"));
  await board.button("I am guest1").click();
  await expect(page.getByRole("link", { name: "What costs me most" })).toBeVisible();
  await board.press("This is not me");
  await expect.poll(async () => (await practiceOn(page)).tallies).toEqual({});
  expect((await practiceOn(page)).mistakes).toEqual({});
  await board.press("I am kiri42");
  await expect(page.getByRole("link", { name: "What costs me most" })).toBeVisible();

  await page.goto(`/site/${linkTo(second)}`);
  await board.button("Explain this game").click();
  await expect(board.element).toContainText("will come back in your practice", REVIEWING);
  const { tallies, mistakes } = await practiceOn(page);
  const [, { losses }] = Object.values(tallies).sort((a, b) => a.time - b.time);
  expect(new Set(losses.map(({ id }) => mistakes[id].mistake.color))).toEqual(new Set(["white"]));

  // The level has not been set, and a game that is deleted no longer counts.
  await page.getByRole("link", { name: "What costs me most" }).click();
  await expect(button(page, "I already play")).toBeVisible();
  await expect(page.getByText("2 games reviewed")).toBeVisible();
  await savedGames(page);
  await button(page, /^Delete/)
    .first()
    .click();
  await page.keyboard.press("Escape");
  await button(page, "Your path").click();
  await button(page, "Mistakes").click();
  await expect(page.getByText("1 game reviewed")).toBeVisible();
});

test("a batch that cannot load the engine says so, and can be tried again", async ({
  page,
  errors,
}) => {
  errors.allow(/Failed to load|ERR_FAILED/);
  await page.route(/weights/, (route) => route.abort());
  await chooseLevel(page, 15);
  await bringIn(page, [COLLECTION]);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.unroute(/weights/);
  await button(page, "Review them").click();
  await expect(page.getByText("Reviewing game 2 of 5")).toBeVisible(REVIEWING);
  await button(page, "Stop").click();
  await expect(page.getByText(/games not reviewed yet/)).toBeVisible();
});

test("a second tab sees the batch, stops it, and takes it over", async ({ page, context }) => {
  // The engine never arrives, so the batch stays at its first game.
  await context.route(/weights/, () => undefined);
  const second = await context.newPage();
  await second.goto("/site/#learn/mistakes");
  await expect(second.getByLabel("Bring in game files")).toBeAttached();
  await chooseLevel(page, 15);
  await bringIn(page, [COLLECTION]);
  await expect(second.getByText("Reviewing game 1 of 5")).toBeVisible();
  await button(second, "Stop").click();
  await expect(button(page, "Review them")).toBeVisible();
  await button(second, "Review them").click();
  await expect(button(page, "Stop")).toBeVisible();
  // A new name starts the work where it is typed, and the other tab leaves it.
  await page.getByLabel("Your name in game files").fill("another");
  await button(page, "Add").click();
  await second.waitForFunction(() => !sessionStorage.getItem("tengen.reviewing"));
  await expect(button(second, "Stop")).toBeVisible();
  await page.goto("about:blank");
  await expect(button(second, "Review them")).toBeVisible();
});
