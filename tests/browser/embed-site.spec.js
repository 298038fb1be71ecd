// What the site offers to web authors: the Embed dialog, the examples and the files.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { BoardDriver, expect, expectAccessible, pageWith, test } from "./support.js";

const COMMENT = `</tengen-board><script>alert(1)</script> &amp; "引号"\n\n  and more`;
const RECORD = `(;SZ[9];B[ee](;W[cc];B[gg])(;W[gc]TR[ee]C[${COMMENT}];B[cg]C[C3 is big]))`;

/** Opens the record at the second move of its second variation, and then the dialog. */
async function openDialog(
  page,
  board,
  sgf = RECORD,
  keys = ["ArrowRight", "ArrowRight", "ArrowDown"],
) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, sgf);
  await expect(board.element).toHaveAttribute("mode", /review|problem/);
  for (const key of ["Home", ...keys]) {
    await page.keyboard.press(key);
  }
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  const dialog = page.getByRole("dialog", { name: "Embed" });
  return { dialog, preview: await new BoardDriver(page, dialog.locator("tengen-board")).ready() };
}

/** Pastes the dialog's snippet into a page of its own. */
async function paste(dialog, server) {
  const snippet = await dialog.getByRole("textbox").inputValue();
  const blog = await dialog.page().context().newPage();
  await blog.goto(server.put("/blog/post.html", pageWith(snippet, { script: "" })));
  return new BoardDriver(blog).ready();
}

test("the snippet shows the position on the board, comment and all", async ({
  page,
  server,
  openApp,
}) => {
  const board = await openApp();
  const { dialog, preview } = await openDialog(page, board);
  const rows = await board.rows();
  expect(rows[2]).toBe("......O..");
  expect(await preview.rows()).toEqual(rows);
  await expectAccessible(page);

  const pasted = await paste(dialog, server);
  expect(await pasted.rows()).toEqual(rows);
  expect(await pasted.evaluate(({ game }) => game.comment)).toBe(COMMENT);

  await dialog.getByRole("button", { name: "Diagram" }).click();
  const diagram = await paste(dialog, server);
  expect(await diagram.rows()).toEqual(rows);
  expect(await diagram.evaluate(({ game }) => game.toSgf())).toContain("TR[ee]");
  await dialog.getByLabel("Number the moves").check();
  expect(await (await paste(dialog, server)).moveNumber()).toBe(2);
});

test("from a game, the problem asks for the next move", async ({ page, server, openApp }) => {
  const { dialog } = await openDialog(page, await openApp());
  await dialog.getByRole("button", { name: "Problem" }).click();
  const pasted = await paste(dialog, server);
  await pasted.play("C3");
  await expect(pasted.sentence).toContainText("Right");
});

test("a position that was set up keeps its answers", async ({ page, server, openApp }) => {
  const sgf = "(;SZ[9]AB[ba]AW[aa](;B[ee])(;B[ab]C[RIGHT]))";
  const { dialog } = await openDialog(page, await openApp(), sgf, ["End"]);
  await dialog.getByRole("button", { name: "Problem" }).click();
  const pasted = await paste(dialog, server);
  await pasted.play("A8");
  await expect(pasted.sentence).toContainText("Right");
});

test("an empty board is a game to play, and no problem yet", async ({ page, openApp }) => {
  await openApp();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  await expect(page.getByRole("textbox")).toHaveValue(/<tengen-board>\(;.*SZ\[9\]/);
  await page.getByRole("button", { name: "Problem" }).click();
  await expect(page.getByText("There is no answer yet")).toBeVisible();
});

test("the downloaded files serve the snippet on the author's own site", async ({
  page,
  server,
  openApp,
}) => {
  const { dialog } = await openDialog(page, await openApp());
  await dialog.getByLabel("The files are on my own site").check();
  await expect(dialog.getByRole("textbox")).not.toHaveValue(/http/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    dialog.getByRole("link", { name: "Download the files" }).click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  for (const [path, bytes] of Object.entries(files)) {
    server.put(`/blog/${path}`, Buffer.from(bytes));
  }
  expect(Buffer.from(files["tengen/LICENSES.txt"]).toString()).toMatch(/lit-html.*wasm-bindgen/s);
  expect(await (await paste(dialog, server)).moveNumber()).toBe(2);

  const [examples] = await Promise.all([
    page.context().waitForEvent("page"),
    dialog.getByRole("link", { name: "More examples" }).click(),
  ]);
  await expect(examples).toHaveTitle("Tengen in your page");
});

/** What each example must do, when its source is pasted into a page. */
const EXAMPLES = {
  async play(board) {
    await board.play("E5");
    await expect(board.sentence).toContainText("White to play");
  },
  async opponent(board) {
    await board.play("D4");
    await expect.poll(() => board.moveNumber()).toBe(2);
  },
  async review(board) {
    expect(await board.moveNumber()).toBe(3);
    await board.button(/^Last/).click();
    expect((await board.rows()).join("")).not.toContain("O");
  },
  async problem(board) {
    await board.play("B1");
    await expect.poll(() => board.moveNumber()).toBe(2);
    await board.play("A1");
    await expect(board.sentence).toContainText("Right");
  },
  diagram: (board) => expect(board.element.locator(".caption")).toHaveText("4 at 1"),
  "text-diagram": async (board) => expect(await board.moveNumber()).toBe(5),
  async edit(board) {
    await board.play("A9 B9");
    expect((await board.rows())[0]).toBe("XX.......");
  },
  async style(board) {
    const [red, , blue] = await board.pixel("B6");
    expect(blue).toBeGreaterThan(red);
  },
  async script(board) {
    await expect.poll(() => board.moveNumber()).toBe(1);
    await board.play("B2");
    await expect(board.page.locator("output")).toHaveText("B2");
  },
};

test("every example works as its source stands on the page", async ({ page, server }) => {
  await page.goto("/site/examples.html");
  const head = await page.locator("header code").textContent();
  const sources = await page
    .locator("main > section")
    .evaluateAll((all) => all.map((each) => [each.id, each.querySelector("code").textContent]));
  expect(sources.map(([name]) => name)).toEqual(Object.keys(EXAMPLES));
  for (const [name, source] of sources) {
    await test.step(name, async () => {
      await page.goto(server.put(`/site/${name}.html`, pageWith(source, { head, script: "" })));
      const board = await new BoardDriver(page).ready();
      expect(
        await board.evaluate(({ game }) => game.warnings.map(({ code }) => code)),
      ).not.toContain("illegal-move");
      await EXAMPLES[name](board);
    });
  }
});

for (const [file, colorScheme] of [
  ["examples.html", "light"],
  ["examples.zh.html", "dark"],
]) {
  test(`${file} is live and accessible`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`/site/${file}`);
    for (const name of Object.keys(EXAMPLES)) {
      await new BoardDriver(page, page.locator(`#${name} tengen-board`)).ready();
    }
    await expectAccessible(page);
  });
}
