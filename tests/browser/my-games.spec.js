import { readFileSync } from "node:fs";
import { fixture } from "../node/support.js";
import {
  chooseFiles,
  downloadFrom,
  fromMenu,
  goTo,
  newTab,
  reloaded,
  savedGames,
  sgfOf,
  storedIn,
} from "./app-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, STAND_IN_ENGINE, test } from "./support.js";

test.use(STAND_IN_ENGINE);

const FILES = {
  "final.sgf": "(;SZ[19]PB[Zoë]PW[李昌镐]RE[W+2.5];B[pd];W[dp])",
  "club.sgf": "(;SZ[9];B[aa])(;SZ[9];B[bb])(;SZ[9];B[cc])",
};

async function openFiles(page, files) {
  await fromMenu(page, "Open…");
  await expect(page.getByText("Choose files")).toBeVisible();
  await chooseFiles(page, files);
}

test("an entry shows the position, the date, the level and whether I won", async ({
  openApp,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-14T12:00:00");
  const board = await openApp();
  await board.button("Play the computer").click();
  await board.element.getByLabel("Level").selectOption("2");
  await board.play("E5");
  await expect(board.sentence).toContainText("Your turn");
  await board.resign();
  const entry = await savedGames(page);
  await expect(entry).toContainText(/Computer, level 2.*You lost.*9×9 · 2 moves.*Mar 14, 2027/s);
  await expect(entry.locator(".blacks")).toHaveAttribute("d", "M4 4h0");
  await expectAccessible(page);
});

test("a file that is added without being opened says that it is cut off", async ({
  openApp,
  page,
}) => {
  await openApp();
  await openFiles(page, { "whole.sgf": "(;B[aa])", "cut.sgf": "(;B[bb])(;B[cc];W[" });
  await expect(page.getByRole("dialog").locator(".report p")).toHaveText([
    "Added 2 files.",
    "cut.sgf · Cut off in this file: Game 2.",
  ]);
  await chooseFiles(page, { "whole.sgf": "(;B[aa])" });
  await expect(page.getByRole("dialog").locator(".report p")).toHaveText("Here already: 1 file.");
});

test("several files open at once, each once, and a search finds them", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await openFiles(page, { ...FILES, "copy.sgf": FILES["club.sgf"], "bad.sgf": "(;SZ[37])" });
  const dialog = page.getByRole("dialog");
  const entries = dialog.locator(".entry");
  await expect(dialog).toContainText(/Added 2 files. Here already: 1 file.*bad.sgf could not/s);
  await expect(entries.filter({ hasText: "club.sgf" })).toContainText("3 games");

  for (const [query, found] of [
    ["nobody", []],
    ["CLUB", [/club.sgf/]],
    ["昌镐", [/final.sgf/]],
    ["zoe 19x19", [/final.sgf/]],
  ]) {
    await dialog.getByRole("searchbox").fill(query);
    await expect(entries).toHaveText(found);
  }
  await entries.click();
  await expect(board.sentence).toContainText("White wins by 2.5 points");
});

test("a zip opens as a collection, and a search leads to its later game", async ({
  openApp,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const board = await openApp();
  await openFiles(page, { "tygem.gib": readFileSync("tests/formats/samples/tygem.gib") });
  await expect(board.element).toHaveAttribute("mode", "review");
  expect(fetched.join()).not.toContain("unzip");

  await openFiles(page, { "march.zip": readFileSync("tests/formats/samples/zip-of-games.zip") });
  const chooser = page.getByLabel("Game in this file");
  await expect(chooser.locator("option")).toHaveCount(2);
  await reloaded(board);
  const entries = await savedGames(page);
  await page.getByRole("searchbox").fill("B+Time");
  await expect(entries).toHaveText([/march.zip.*Game 2: ann – bob/s]);
  await entries.click();
  await expect(chooser.locator("option:checked")).toContainText("Game 2");
});

test("a cut-off game and a refusal say what is wrong, with nothing to unfold", async ({
  openApp,
  page,
}) => {
  await openApp();
  await openFiles(page, { "cut.sgf": "(;SZ[9]RE[B+R];B[ee];W[cc]" });
  await expect(page.getByText("This game is cut off")).toBeVisible();
  await openFiles(page, { "game.sgf": "<!doctype html><script>for(;;){}</script>" });
  await expect(page.getByRole("alert")).toContainText(/it is a web page.*Download SGF/);
  await expect(await savedGames(page)).toHaveText([/Cut off/]);
});

test("a file that is opened again adds no entry, and keeps my notes", async ({ openApp, page }) => {
  const board = await openApp();
  const file = { "final.sgf": FILES["final.sgf"] };
  const comment = page.getByRole("note", { name: "Comment" });
  await openFiles(page, file);
  await expect(page.getByRole("dialog")).toBeHidden();
  await openFiles(page, file);
  await expect(page.getByRole("dialog")).toBeHidden();
  await board.button("Edit").click();
  await page.getByRole("textbox", { name: "Comment" }).fill("Mine");
  await reloaded(board);
  await openFiles(page, file);
  await expect(page.getByRole("alert")).toContainText("opens with your changes");
  await expect(comment).toHaveText("Mine");
  await expect(await savedGames(page)).toHaveCount(1);

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Open the original" }).click();
  await expect(comment).toBeHidden();
  await expect(await savedGames(page)).toHaveCount(2);
});

test("changing the handicap or the colour before my first move adds no entry", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await board.button("Play the computer").click();
  for (const stones of ["2", "3"]) {
    await board.element.getByLabel("Handicap").selectOption(stones);
    await expect
      .poll(() => board.evaluate(({ game }) => [game.info.handicap, game.moveNumber]))
      .toEqual([Number(stones), 1]);
  }
  await reloaded(board);
  await board.element.getByLabel("You play").selectOption({ label: "White" });
  await expect(board.element).toHaveAttribute("opponent", /black/);
  await expect(await savedGames(page)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await board.play("A1");
  await expect(await savedGames(page)).toHaveCount(1);
  expect(Object.keys(await storedIn(page, "entries"))).toHaveLength(1);
});

test("a double click on an entry opens it, and plays no stone", async ({ openApp, page }) => {
  const board = await openApp();
  await board.play("A1");
  await (await savedGames(page)).dblclick({ delay: 50 });
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await board.moveNumber()).toBe(1);
});

test("the browser's Back button leaves no dialog over the place before", async ({
  openApp,
  page,
}) => {
  const board = await openApp("#play");
  await goTo(board, "Review");
  await savedGames(page);
  await page.goBack();
  await expect(board.element).toHaveAttribute("mode", "play");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a dialog stays closed when another tab saves at that moment", async ({ openApp, page }) => {
  await openApp();
  await savedGames(page);
  await page.getByRole("dialog").evaluate((dialog) => {
    dialog.close();
    dispatchEvent(new StorageEvent("storage"));
  });
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the open list follows another tab, and keeps its search and its Undo", async ({
  openApp,
  page,
  context,
}) => {
  await openApp();
  await openFiles(page, FILES);
  const dialog = page.getByRole("dialog");
  const entries = dialog.locator(".entry");
  await dialog.getByRole("searchbox").fill("sgf");
  await dialog.getByRole("button", { name: /Delete Zoë/ }).click();

  const other = await newTab(context);
  await openFiles(other.page, { "later.sgf": "(;SZ[9];B[ee])" });
  await expect(entries).toHaveText([/later.sgf/, /club.sgf/]);
  await expect(dialog.getByRole("searchbox")).toHaveValue("sgf");

  await savedGames(other.page);
  await other.page.getByRole("button", { name: /Delete club/ }).click();
  await expect(entries).toHaveText([/later.sgf/]);
  await dialog.getByRole("button", { name: "Undo" }).click();
  await expect(entries).toHaveText([/later.sgf/, /final.sgf/]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with large text, every game can be read and nothing runs off the screen", async ({
    openApp,
    page,
  }) => {
    await openApp();
    await openFiles(page, FILES);
    const dialog = page.getByRole("dialog");
    await expect(dialog.locator(".entry")).toHaveCount(2);
    await page.addStyleTag({ content: "html { font-size: 32px !important }" });
    for (const part of [dialog.getByText("Zoë – 李昌镐"), dialog.getByText("Restore a backup")]) {
      await part.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await part.boundingBox()).width).toBeGreaterThan(120);
    }
    expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  });

  test("a double tap on a bin deletes one game, which can be brought back", async ({
    openApp,
    page,
  }) => {
    const board = await openApp();
    await openFiles(page, FILES);
    const dialog = page.getByRole("dialog");
    const entries = dialog.locator(".entry");
    await entries.filter({ hasText: "Zoë" }).click();
    await expect(board.sentence).toContainText("White wins");
    const before = await sgfOf(board);

    await savedGames(page);
    await dialog.getByRole("button", { name: /Delete Zoë/ }).dblclick();
    await expect(entries).toHaveText([/club.sgf/]);
    await expect.poll(() => board.moveNumber()).toBe(0);
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "Undo" }).click();
    await expect(entries).toHaveCount(2);
    await expect.poll(() => sgfOf(board)).toBe(before);

    await dialog.getByRole("button", { name: /Delete Zoë/ }).click();
    await expect.poll(() => board.moveNumber()).toBe(0);
    await reloaded(board);
    await expect(await savedGames(page)).toHaveCount(1);
    await dialog.getByText("Deleted in the last 30 days (1)").click();
    await dialog.getByRole("button", { name: "Put back" }).click();
    await entries.filter({ hasText: "Zoë" }).click();
    await expect.poll(() => sgfOf(board)).toBe(before);
  });
});

test("one backup carries games, progress and a teacher's material to another device", async ({
  openApp,
  page,
  browser,
}) => {
  await (await openApp()).play("A1");
  await savedGames(page);
  await chooseFiles(page, { "backup.json": fixture("backup-v1.json") });
  await expect(page.getByRole("dialog")).toContainText(
    "Restored: 3 games, 1 set, progress in 6 exercises",
  );
  const backup = await downloadFrom(page, "Download a backup");

  const other = new BoardDriver(await browser.newPage({ locale: "en" }));
  await other.page.goto(page.url());
  await (await other.ready()).play("J9");
  await openFiles(other.page, { "renamed.txt": backup });
  await expect(other.page.locator(".entry")).toHaveCount(6);
  await other.page.keyboard.press("Escape");
  expect((await other.rows())[0]).toBe("........X");
  await other.page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(other.page.getByRole("button", { name: /Tuesday club/ })).toContainText("1 solved");
  await other.page.getByRole("button", { name: "Opponents" }).click();
  await other.page.getByRole("button", { name: "9×9", exact: true }).click();
  await expect(other.page.getByRole("button", { name: /^1 · / })).toContainText("won 1, lost 0");
  await other.page.close();
});

for (const [isGranted, sentence] of [
  [true, "It has agreed to keep them"],
  [false, "Safari does after seven days"],
]) {
  test(`the page asks for lasting storage, and tells the answer: ${isGranted}`, async ({
    openApp,
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.requests = 0;
      navigator.storage.persist = async () => ++window.requests > 0 && answer;
      navigator.storage.persisted = async () => window.requests > 0 && answer;
    }, isGranted);
    const board = await openApp();
    await board.play("E5 C3");
    await storedIn(page, "entries");
    expect(await page.evaluate(() => window.requests)).toBe(0);
    await board.resign();
    await expect.poll(() => page.evaluate(() => window.requests)).toBe(1);
    await savedGames(page);
    await expect(page.getByRole("dialog")).toContainText(sentence);
  });
}

test("a record or a backup that quotes a hand-in opens as what it is", async ({
  openApp,
  page,
}) => {
  const record = `(;SZ[9]C[Mia sent ${fixture("hand-in-v1.txt")}];B[ee])`;
  const backup = JSON.parse(fixture("backup-v1.json"));
  backup.games[0].sgf = record.replace("B[ee]", "B[cc]");
  const board = await openApp();
  await openFiles(page, { "lesson.sgf": record });
  await expect(board.sentence).toContainText("Black played E5");
  await openFiles(page, { "backup.json": JSON.stringify(backup) });
  await expect(page.getByRole("dialog")).toContainText("Restored: 3 games");
  await page.keyboard.press("Escape");

  await openFiles(page, { "chat.txt": `Mia: (;SZ[9];B[ee])\nMia: ${fixture("hand-in-v1.txt")}` });
  await expect(page).toHaveURL(/#teach\/results$/);
});

test("thousands of games are restored, counted and found, and localStorage stays empty", async ({
  openApp,
  page,
}) => {
  const backup = JSON.parse(fixture("backup-v1.json"));
  const comment = "A long remark. ".repeat(120);
  backup.lessons = [];
  backup.games = Array.from({ length: 3000 }, (_, index) => ({
    ...backup.games[0],
    id: `game-${index}`,
    link: undefined,
    sgf: `(;SZ[9]PB[Player${index}x]C[${comment}];B[ee])`,
  }));
  const board = await openApp();
  await openFiles(page, { "backup.json": JSON.stringify(backup) });
  await expect(page.getByRole("dialog")).toContainText("Restored: 3000 games", { timeout: 60_000 });
  await reloaded(board);
  const entries = await savedGames(page);
  await expect(page.getByRole("button", { name: "Show more (2960)" })).toBeVisible();
  await page.getByRole("searchbox").fill("player2999x");
  await expect(entries).toHaveCount(1);
  // The game that opens is against the computer, whose reply passes through the journal.
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});
