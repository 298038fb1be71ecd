import { fixture } from "../node/support.js";
import {
  fromMenu,
  goTo,
  linkTo,
  newTab,
  reloaded,
  savedGames,
  sgfOf,
  sharedLink,
} from "./app-support.js";
import { BoardDriver, expect, expectAccessible, test } from "./support.js";
import { dialogButton, linkInDialog, teachLink } from "./teach-support.js";

test("two people play by sending links", async ({ openApp, page, browser }) => {
  const board = await openApp("#play");
  await board.play("E5");
  await board.press("Share");
  await expect(page.getByRole("dialog")).toContainText("works on this computer only");
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expectAccessible(page);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await dialogButton(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");

  const otherPage = await browser.newPage();
  await otherPage.goto(await page.evaluate(() => navigator.clipboard.readText()));
  const other = await new BoardDriver(otherPage).ready();
  await other.play("C3");
  await other.press("Share");
  const reply = await linkInDialog(otherPage);
  await otherPage.close();

  await page.keyboard.press("Escape");
  await page.goto(reply);
  await expect(board.sentence).toContainText("White played C3. Your turn.");
});

test("a game by links is one entry a side, and each player moves their own colour", async ({
  openApp,
  browser,
}) => {
  const black = await openApp();
  const white = new BoardDriver(await browser.newPage({ locale: "en" }));
  const links = [];
  for (const [index, point] of ["E5", "C3", "G7", "G3"].entries()) {
    const [mover, other] = index % 2 ? [white, black] : [black, white];
    await mover.play(point);
    links.push(await sharedLink(mover));
    if (index > 0) {
      await mover.play("A1");
      await expect(mover.sentence).toContainText("wait for the one that comes back");
      expect(await mover.moveNumber()).toBe(index + 1);
    }
    await other.page.goto(links.at(-1));
    await expect(other.sentence).toContainText(`played ${point}`);
    await expect(other.sentence).toContainText("Your turn.");
  }
  await white.page.goto(links[0]);
  await expect(white.page.getByRole("alert")).toContainText("older than this game");
  await expect((await reloaded(white)).element).toContainText("You play White, by link.");
  await expect(await savedGames(white.page)).toHaveText([/Their move.*4 moves/s]);
  await white.page.close();
  await expect(await savedGames(black.page)).toHaveText([/Your move.*4 moves/s]);
});

test("links of version 1 continue a game, and cannot change a move that was answered", async ({
  openApp,
  page,
}) => {
  const start = "(;SZ[9]RU[Japanese]KM[6.5]PB[Ann]PW[小白];B[ee];W[cc];B[gg]";
  const board = await openApp();
  await fromMenu(page, "Open…");
  await page
    .getByLabel(/Or paste/)
    .fill(`Your move (https://go.example/${fixture("link-v1-id.txt")}). Have fun!`);
  await page.getByRole("button", { name: "Open the text" }).click();
  await expect(board.sentence).toContainText("Black played G3");

  await page.goto(`/site/${linkTo(`${start};W[aa];B[bb])`, "g.5")}.ik3v9x0q7ab`);
  await expect(board.sentence).toContainText("Black played B8");
  await board.play("A1");
  await page.goto(`/site/${linkTo(`${start};W[aa];B[hh])`, "g.5")}.ik3v9x0q7ab`);
  await expect(page.getByRole("alert")).toContainText("already answered");
  await expect(await savedGames(page)).toHaveText([/6 moves/]);
});

test("a reply that opens in a new tab reaches the tab that was waiting", async ({
  openApp,
  context,
}) => {
  const waiting = await openApp();
  await waiting.play("E5");
  const [id] = (await sharedLink(waiting)).match(/\w+$/);
  await newTab(context, `${linkTo("(;SZ[9]RU[Japanese]KM[6.5];B[ee];W[cg])", "g.2")}.i${id}`);
  await expect(waiting.sentence).toContainText("White played C3. Your turn.");
});

test("a notice about a link goes when another game opens", async ({ openApp, page }) => {
  const link = linkTo("(;SZ[9];B[ee])", "g.1");
  const board = await openApp(link.slice(0, -3));
  const notice = page.getByRole("alert");
  await expect(notice).toContainText("cut off");
  await page.goto(`/site/${link}`);
  await expect(board.sentence).toContainText("Black played E5");
  await expect(notice).toHaveCount(0);

  await board.play("C3");
  await page.goto(`/site/${link}`);
  await expect(notice).toContainText("older than this game");
  await fromMenu(page, "New game");
  await dialogButton(page, "Start").click();
  await expect(notice).toHaveCount(0);
});

test("a game that was shared can go on at one screen", async ({ openApp }) => {
  const board = await openApp();
  await board.play("E5");
  await sharedLink(board);
  await board.play("C3");
  await expect((await reloaded(board)).sentence).toContainText("White played C3. Black to play.");
});

test("a link opens at the current move, from the host's address", async ({ openApp, page }) => {
  const board = await openApp("#review");
  await board.play("E5 C3 G7");
  await board.button("Previous move").click();
  await page.locator('meta[name="tengen-base"]').evaluate((meta) => {
    meta.content = "https://go.example/class/";
  });
  await board.press("Share");
  const link = await linkInDialog(page);
  expect(link).toMatch(/^https:\/\/go\.example\/class\/#/);
  await expect(page.getByRole("dialog")).not.toContainText("this computer only");

  await page.goto("about:blank");
  await openApp(new URL(link).hash);
  await expect(board.sentence).toContainText("Move 2.");
});

test("a link that a chat has cut opens, and the next has none of the page's query", async ({
  openApp,
}) => {
  const links = Array.from({ length: 2000 }, (_, number) =>
    linkTo(`(;SZ[9];B[ee]C[${number}${"x".repeat(number % 3)}${number}])`, "r.1"),
  );
  const cut = links.find((link) => /[^-_][-_]$/.test(link)).slice(0, -1);
  const board = await openApp(`?fbclid=secret${cut}`);
  await expect(board.sentence).toContainText("Black played E5");
  expect(await sharedLink(board)).toContain("/site/#sgf1.");
});

test("a link too long for a QR code says so", async ({ openApp, page }) => {
  const noise = Array.from({ length: 900 }, (_, index) => Math.sin(index).toString(36)).join("");
  await openApp(teachLink(`(;SZ[9]C[${noise}])`));
  await page.getByRole("button", { name: "Menu" }).click();
  await dialogButton(page, "Share").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await expect(page.getByText("some programs cut such links off")).toBeVisible();
});

test("my notes on a game by links stay with me", async ({ openApp, page, browser }) => {
  const board = await openApp();
  await board.play("E5");
  await goTo(board, "Review");
  await board.button("Edit").click();
  await page.getByRole("textbox", { name: "Comment" }).fill("Cut at D7");
  await goTo(board, "Play");
  const other = new BoardDriver(await browser.newPage({ locale: "en" }));
  await other.page.goto(await sharedLink(board));
  await (await other.ready()).play("C3");
  expect(await sgfOf(other)).not.toContain("Cut");
  await page.goto(await sharedLink(other));
  await other.page.close();
  await expect(board.sentence).toContainText("White played C3");
  await goTo(board, "Review");
  expect(await sgfOf(board)).toContain("C[Cut at D7]");
});

test("with no server, a friend is played by link from the invitation to one result", async ({
  openApp,
  page,
  browser,
}) => {
  const white = await openApp();
  await white.button("Play a friend").click();
  await expect(page.getByRole("dialog")).toContainText("Live play needs a Tengen server");
  await dialogButton(page, "A friend").click();
  await page.getByLabel("You play").selectOption("white");
  await dialogButton(page, "Start").click();
  const black = new BoardDriver(await browser.newPage({ locale: "en" }));
  const send = async (from, to, sentence) => {
    await to.page.goto(await sharedLink(from));
    await expect(to.sentence).toContainText(sentence);
  };
  await send(white, black, "You play Black");
  await black.play("A1");
  await black.button("Undo").click();
  await black.play("E5");
  await expect(black.sentence).toContainText("Choose Share");
  await send(black, white, "Black played E5");
  await expect(black.sentence).toContainText("wait for the one that comes back");
  await black.button("Undo").click();
  await send(black, white, "Black asks to take back");
  await white.button("No").click();
  await white.play("pass");
  await send(white, black, "White passed");
  await black.play("pass");
  await black.button("Accept").click();
  await send(black, white, "Black has accepted");
  await white.button("Accept").click();
  await expect(white.element.locator("button.primary")).toHaveText(["Share"]);
  await send(white, black, "You won!");
  await expect(await savedGames(black.page)).toHaveText([/Game by link.*You won/s]);
  await black.page.close();
});

test("a static copy says what a live game's link needs", async ({ page }) => {
  await page.goto(`/site/#live/${"a".repeat(20)}`);
  await expect(page.getByRole("alert")).toContainText("needs a Tengen server");
  await page.getByRole("button", { name: "Go to the board" }).click();
  await expect((await new BoardDriver(page).ready()).sentence).toContainText("Black to play");
});
