import { readFileSync } from "node:fs";
import { goTo, linkTo, reloaded, savedGames, sgfOf } from "./app-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, STAND_IN_ENGINE, test } from "./support.js";

test.use(STAND_IN_ENGINE);

const BRANCHED =
  "(;SZ[9]RU[Japanese]PB[Ann]PW[Bo];B[ee]C[Tengen.](;W[cc];B[gg])(;W[gc]C[The other way.]))";

async function pick(page, content, name = "game.sgf") {
  await new BoardDriver(page).press("Open…");
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await expect(page.getByRole("dialog")).toBeHidden();
}

function hand(page, how, text) {
  return page.evaluate(
    ([type, content]) => {
      const data = new DataTransfer();
      if (type === "drop") {
        data.items.add(new File([content], "dropped.sgf"));
        dispatchEvent(new DragEvent(type, { dataTransfer: data }));
      } else {
        data.setData("text/plain", content);
        dispatchEvent(new ClipboardEvent(type, { clipboardData: data }));
      }
    },
    [how, text],
  );
}

const commentOf = (board) => board.element.getByRole("note", { name: "Comment" });

async function downloaded(page) {
  const download = page.waitForEvent("download");
  await new BoardDriver(page).press("Download SGF");
  return readFileSync(await (await download).path(), "utf8");
}

test("a record is stepped by key, button, slider and tree", async ({ openApp, page }) => {
  const board = await openApp("#review");
  await pick(page, BRANCHED);
  await expect(board.sentence).toContainText("Move 3.");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await expect(commentOf(board)).toHaveText("The other way.");
  await board.button("First move").click();
  await board.element.getByRole("slider").fill("1");
  await expect(commentOf(board)).toHaveText("Tengen.");
  await expectAccessible(page);
  await page.locator(".tree g").nth(3).click();
  await expect(board.sentence).toContainText("Black played G3");
});

test("a variation is played, promoted, deleted and brought back", async ({ openApp, page }) => {
  const board = await openApp("#review");
  await pick(page, BRANCHED);
  await board.button("Previous move").click();
  await board.play("A1");
  await board.button("Edit").click();
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially("Why] not");
  await board.button("Make main line").click();
  await board.press("Game information");
  await page.getByLabel("Event").fill("Club night");
  await page.getByLabel("Komi").fill("lots");
  await expect(page.getByRole("dialog")).toContainText("Not saved");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect(await downloaded(page)).toMatch(
    /EV\[Club night\][\s\S]*B\[ai\]C\[Why\\\] not\][\s\S]*B\[gg\]/,
  );
  await board.button("Delete from here").click();
  expect(await downloaded(page)).not.toContain("B[ai]");
  await board.button("Undo").click();
  await expect(board.sentence).toContainText("Black played A1");
});

test("a dropped collection offers its games, and is saved whole", async ({ openApp, page }) => {
  const board = await openApp();
  await hand(page, "drop", `${BRANCHED}(;SZ[5]GN[Second]ZZ[kept];B[aa])`);
  await page.getByLabel("Game in this file").selectOption({ label: "Game 2 · Second" });
  await board.play("C3");
  await page.reload();
  await board.ready();
  expect((await board.rows()).join("/")).toBe("X..../...../..O../...../.....");
  expect(await downloaded(page)).toMatch(/PB\[Ann\][\s\S]*ZZ\[kept\]/);
});

test("a game that cannot be shown is neither shared nor embedded", async ({ openApp, page }) => {
  await openApp();
  await hand(page, "drop", `${BRANCHED}(;SZ[37];B[aa])`);
  await page.getByLabel("Game in this file").selectOption({ label: "Game 2" });
  for (const name of ["Embed", "Share"]) {
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(
      page.getByRole("alert").filter({ hasText: "cannot be shown (SZ[37])" }),
    ).toBeVisible();
  }
  expect(await downloaded(page)).toContain("SZ[37]");
});

test("pasted contest text is counted case by case", async ({ openApp, page }) => {
  const board = await openApp();
  await hand(page, "paste", "3 3 0\n1 2 2 2 3 2\n\n2 1 1\n1 1\n2 2\n0\n");
  await expect(board.sentence).toContainText("Black wins by 6 points");
  await page.getByLabel("Game in this file").selectOption({ index: 1 });
  await expect(board.sentence).toContainText("tie");
});

test("a guessed encoding is reported and can be overridden", async ({ openApp, page }) => {
  const board = await openApp("#review");
  await pick(page, Buffer.from("(;SZ[9]RU[Japanese]PB[Ren\xe9e];B[ee])", "latin1"));
  await expect(board.element.locator(".player").first()).toContainText("Renée");
  await page.getByText("1 note on this file").click();
  await expect(page.getByText("which is a guess")).toBeVisible();
  await page.getByLabel("Text encoding").selectOption("gb18030");
  await expect(board.element.locator(".player").first()).toContainText("Ren閑");
});

test("a file that cannot be read gives the cause and the place, and the game stays", async ({
  openApp,
  page,
}) => {
  const board = await openApp("#review");
  await board.play("E5");
  await pick(page, "\n\n(;SZ[37];B[aa])", "huge.sgf");
  await expect(page.getByRole("alert")).toContainText(/huge.sgf could not be opened: line 3.*37/);
  expect(await board.moveNumber()).toBe(1);
});

test("names and comments stay text", async ({ openApp, page }) => {
  const markup = '<img src=x onerror="document.title=1">';
  const board = await openApp("#review");
  await pick(page, `(;SZ[9]PB[${markup}]N[${markup}]C[${markup}]RU[${markup}])`, `${markup}.sgf`);
  await expect(board.element.locator(".player").first()).toContainText(markup);
  await savedGames(page);
  await expect(page.getByRole("dialog")).toContainText(markup);
  await expectAccessible(page);
  await expect(page.locator("img")).toHaveCount(0);
});

test("My games gives results in words", async ({ openApp, page }) => {
  const board = await openApp("#review");
  await pick(page, "(;SZ[9]RE[W+R];B[ee])");
  await expect.poll(() => board.moveNumber()).toBe(1);
  await savedGames(page);
  await expect(page.getByRole("dialog")).toContainText("White wins by resignation.");
});

test("a problem's file opens before its answer", async ({ openApp, page }) => {
  const board = await openApp("#review");
  await pick(page, "(;SZ[9]AB[ba]AW[aa];B[ab]C[RIGHT])");
  await expect.poll(async () => (await board.rows())[0]).toBe("OX.......");
  expect(await board.moveNumber()).toBe(0);
});

test("marks are added, comments are jumped to, and ranks and clocks are shown", async ({
  openApp,
}) => {
  const board = await openApp(
    linkTo("(;SZ[9]PB[Ann]BR[5k];B[ee]BL[3725];W[cc]WL[65]C[Here];B[gg])"),
  );
  await board.button("Jump to the next comment").click();
  await expect(commentOf(board)).toHaveText("Here");
  await expect(board.element.locator(".players")).toContainText(/Ann 5k.*1:02:05.*1:05/s);
  await expect(board.button("Jump to the next comment")).toBeHidden();
  await board.button("Edit").click();
  await board.button("Letter").click();
  await board.play("A1 B1");
  await board.button("Edit").click();
  await expect(board.sentence).toContainText("Move 2.");
  await board.play("G3");
  expect(await sgfOf(board)).toMatch(/LB\[ai:A\]\[bi:B\]/);
  expect(await board.moveNumber()).toBe(3);
});

test("a very long comment is laid out only on request, and loses nothing", async ({
  openApp,
  page,
}) => {
  const board = await openApp(linkTo(`(;SZ[9]C[${"A line.\n".repeat(13_500)}];B[ee])`));
  await board.button("Edit").click();
  const field = page.getByRole("textbox", { name: "Comment", exact: true });
  expect((await field.inputValue()).length).toBeLessThan(11_000);
  await expect(field).not.toBeEditable();
  await board.button("Show the whole comment").click();
  await field.press("x");
  expect(await board.evaluate(({ game }) => game.comment.length)).toBe(8 * 13_500 + 1);
});

test("a game that is cut short can be had back whole, also after a reload", async ({
  openApp,
  page,
}) => {
  const board = await openApp(linkTo("(;SZ[9]RE[B+R];B[ee];W[cc];B[gg])", "r.2"));
  const whole = await sgfOf(board);
  await board.button("Edit").click();
  await board.button("Delete from here").click();
  await expect(page.getByRole("alert")).toContainText("The rest of the game was deleted");
  await board.play("A1");
  await expect(page.getByRole("alert")).toBeHidden();
  await reloaded(board);
  const entries = await savedGames(page);
  await page.getByText("Deleted in the last 30 days (1)").click();
  await page.getByRole("button", { name: "Put back" }).click();
  await entries.filter({ hasText: "3 moves" }).click();
  await expect.poll(() => sgfOf(board)).toBe(whole);
});

test("Play does not take back the result of a file's game", async ({ openApp, page }) => {
  const board = await openApp("#review");
  await pick(page, "(;SZ[9]RE[W+R];B[ee];W[cc])");
  await goTo(board, "Play");
  await expect(board.sentence).toContainText("White wins by resignation");
  await expect(board.button(/^(Undo|Resume play)$/)).toHaveCount(0);
  await page.keyboard.press("Control+z");
  expect(await sgfOf(board)).toContain("RE[W+R]");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a comment is only read until Edit, whose tools come into sight", async ({
    openApp,
    page,
  }) => {
    const board = await openApp(linkTo(BRANCHED, "r.1"));
    await expect(commentOf(board)).toHaveText("Tengen.");
    await expect(page.getByRole("textbox")).toHaveCount(0);
    await board.button("Edit").click();
    const { y: bar } = await board.button("Edit").boundingBox();
    for (const tool of [board.button("Triangle"), board.button("Delete from here")]) {
      const { y, height } = await tool.boundingBox();
      expect(y + height).toBeLessThanOrEqual(bar);
    }
    await expect(board.button("Present")).toBeHidden();
    await board.press("Present");
    await expect(board.button("Stop presenting")).toBeVisible();
  });
});
