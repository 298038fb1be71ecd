// A live game, when its player is elsewhere in the app or has opened the wrong link.

import { readFile } from "node:fs/promises";
import { fromMenu, savedGames, sharedLink } from "./app-support.js";
import { playOut, test } from "./live-support.js";
import { BoardDriver, expect } from "./support.js";

const noticeOf = (board) => board.page.locator(".notice");
const goTo = (board, name) => board.page.getByRole("link", { name, exact: true }).click();
const take = (board, name) => noticeOf(board).getByRole("button", { name }).click();

async function startOtherGame({ page }) {
  await fromMenu(page, "New game");
  await page.getByRole("dialog").getByRole("button", { name: "Two players" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a running clock calls its player back from Learn, also after a reload", async ({
  seated,
}) => {
  const [black, white] = await seated({ white: "Bo", clock: { kind: "absolute", main: 600 } });
  await expect(black.element).toContainText("Rules: Japanese. 10 min each.");
  await playOut(black, white, "C3 B2 D4");
  await goTo(black, "Learn");
  await expect(noticeOf(black)).toHaveCount(0);
  await white.play("B3");
  await expect(noticeOf(black)).toContainText("Your clock is running in the game with Bo.");
  await black.page.reload();
  await take(black, "Back to the game");
  await expect(black.sentence).toContainText("White played B3");
  await expect(noticeOf(black)).toHaveCount(0);
});

test("a rematch is heard of in Review", async ({ seated }) => {
  const [black, white] = await seated({ white: "Bo" });
  await playOut(black, white, "C3 B2");
  await black.resign();
  await black.button("Rematch").click();
  await goTo(black, "Review");
  await expect(black.element).toHaveAttribute("mode", "review");
  await white.button("Yes").click();
  await expect(white.sentence).toContainText("You play Black");
  await white.play("D4");
  await expect(noticeOf(black)).toContainText("Your rematch with Bo has begun.");
  await take(black, "Go to the rematch");
  await expect(black.sentence).toContainText("Black played D4");
});

for (const reloads of [false, true]) {
  test(`a move made offline is sent from another game${reloads ? ", after a reload" : ""}`, async ({
    seated,
  }) => {
    const [black, white] = await seated();
    await black.page.route("**/api/**", (route) => route.abort());
    await black.play("C3");
    await startOtherGame(black);
    if (reloads) {
      await black.page.reload();
    }
    await black.page.unrouteAll();
    await expect(white.sentence).toContainText("Black played C3");
  });
}

for (const first of ["act", "listen"]) {
  test(`a move that another device has overtaken is said to be lost, if ${first} is answered first`, async ({
    seated,
    device,
  }) => {
    const [black, white, links] = await seated();
    await black.page.route("**/api/**", (route) => route.abort());
    await black.page.reload();
    await (await black.ready()).play("C3");
    await playOut(await device(links.black), white, "D4");
    const answered = black.page.waitForResponse(`**/api/${first}`);
    await black.page.route(`**/api/${first}`, (route) => route.continue());
    await (await answered).finished();
    await black.page.unrouteAll();
    await expect(black.sentence).toContainText(
      "came too late, and was not played. Black played D4",
    );
  });
}

test("an invitation seats only the first friend to open it, and never its maker", async ({
  tengen,
  device,
}) => {
  const ann = await device(tengen.address);
  await ann.button("Play a friend").click();
  await ann.page.getByLabel("You play").selectOption("black");
  await ann.page.getByRole("button", { name: "Get the link" }).click();
  const link = await ann.page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  const tab = new BoardDriver(await ann.page.context().newPage());
  await tab.page.goto(link);
  await expect(noticeOf(tab)).toContainText("your own invitation");
  await expect(tab.sentence).toContainText(/You play Black.*has not come yet/s);
  await expect(await savedGames(tab.page)).toHaveText([/Your move/]);

  const bo = await device(link);
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.play("A1");
  await expect(ann.element.locator(".player.far")).toContainText("Bo");
  const third = await device(link);
  await expect(third.sentence).toContainText("You are watching");
  await take(third, "That was me");
  await playOut(ann, third, "E5 C3");

  await ann.page.goto(await sharedLink(ann));
  await take(ann, "Go to my seat");
  await expect(ann.sentence).toContainText("Your turn");
});

test("Embed gives a live game's watch link, and no board with an estimate", async ({ seated }) => {
  const [black, white, links] = await seated();
  await playOut(black, white, "C3");
  await fromMenu(black.page, "Embed");
  const dialog = black.page.getByRole("dialog");
  expect(await dialog.locator("textarea").inputValue()).toContain(`live="${links.watch}"`);
  await expect(dialog.locator(".words")).toContainText("You are watching. Black played C3");
  await expect(dialog.getByRole("button", { name: /^(Game|Estimate)$/ })).toHaveCount(0);
});

test("a watcher can share the game, embed it and download it", async ({ seated, device }) => {
  const [black, white, links] = await seated();
  await playOut(black, white, "C3");
  const watcher = await device(links.watch);
  const [file] = await Promise.all([
    watcher.page.waitForEvent("download"),
    watcher.press("Download"),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain(";B[cc]");
  await fromMenu(watcher.page, /^Share$/);
  await expect(watcher.page.getByRole("textbox", { name: "Link" })).toHaveValue(links.watch);
  await watcher.page.keyboard.press("Escape");
  await fromMenu(watcher.page, "Embed");
  const snippet = watcher.page.getByRole("dialog").locator("textarea");
  expect(await snippet.inputValue()).toContain(`live="${links.watch}"`);
});
