import { readFileSync } from "node:fs";
import { expect, test } from "./support.js";
import { dialogButton, pixelsOf, sgfOf, teachLink } from "./teach-support.js";

const CORNER = "SZ[19]RU[Surround]KM[0]AB[aq][bq][cq][dq][eq][er][es]AW[ar][br][cr][dr][ds]PL[B]";

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    dialogButton(page, name).click(),
  ]);
  return readFileSync(await download.path());
}

test("pictures keep markup, numbers and crop, and text stays text", async ({ openApp, page }) => {
  const marks = "TR[dr]LB[cs:<a>&\u0001][fs:A]AR[fp:gr]C[</title><script>]";
  const board = await openApp(teachLink(`(;${CORNER};B[bs];W[as]${marks})`));
  await page.keyboard.press("End");
  await board.press("Picture of this page");
  await page.getByRole("dialog").getByLabel("Crop to the stones").check();
  await page.getByLabel("Coordinates").uncheck();
  await page.getByRole("dialog").getByLabel("Caption").uncheck();

  const svg = (await downloaded(page, "Download SVG")).toString();
  const parsed = await page.evaluate((text) => {
    const image = new DOMParser().parseFromString(text, "image/svg+xml");
    const all = (selector) => [...image.querySelectorAll(selector)];
    return {
      names: [...new Set(all("*").map(({ localName }) => localName))].sort(),
      texts: all("text, title").map(({ textContent }) => textContent.trim()),
      stones: [all(".black").length, all(".white").length],
      marksAndArrows: all("path[transform]").length,
      gridLines: all("path:not([transform])").length,
    };
  }, svg);
  expect(parsed).toEqual({
    names: ["circle", "path", "rect", "svg", "text", "title"],
    texts: ["</title><script>", "2", "1", "<a>&", "A"],
    stones: [8, 6],
    marksAndArrows: 2,
    gridLines: 16,
  });

  // Eight lines and two margins of 0.65 make 83 tenths of a cell.
  const { data, height } = await pixelsOf(page, await downloaded(page, "Download PNG"), 83);
  const redAt = (column, row) => data[4 * (83 * (6 + 10 * row) + 6 + 10 * column)];
  expect(height).toBe(83);
  expect(redAt(1, 5)).toBeLessThan(90);
  expect(redAt(1, 6)).toBeGreaterThan(220);

  await dialogButton(page, "Text diagram").click();
  const text = await page.getByRole("textbox", { name: "Text diagram" }).inputValue();
  expect(text.split("\n").slice(-6)).toEqual([
    "$$ | X X X X X . . .",
    "$$ | O O O Q X . . .",
    "$$ | 2 1 . O X a . .",
    "$$ +----------------",
    "$$ {AR F4 G2}",
    "",
  ]);
  expect(text).toContain("C1=<a>&");
});

test("a text diagram of a ko reads back to the same position", async ({ openApp, page }) => {
  const ko = sgfOf([".XO..", "XO.O.", ".XO..", ".....", "....."], ";B[cb];W[ee];B[ae];W[bb]");
  const board = await openApp(teachLink(ko));
  await page.keyboard.press("End");
  await board.press("Picture of this page");
  await dialogButton(page, "Text diagram").click();
  const text = await page.getByRole("textbox", { name: "Text diagram" }).inputValue();
  const rows = await page.evaluate(async (diagram) => {
    const { init, readGames } = await import("/lib/index.js");
    await init();
    return readGames(diagram).at(-1).rows();
  }, text);
  expect(rows).toEqual([".XO..", "XO.O.", ".XO..", ".....", "X...O"]);
  expect(rows).toEqual(await board.rows());
});

test("a picture keeps the set-up's marks and caption after a move, and a marked stone its number", async ({
  openApp,
  page,
}) => {
  const board = await openApp(teachLink("(;SZ[5]AW[aa]TR[aa]C[Who is in atari?];B[ba]SQ[ba])"));
  await page.keyboard.press("End");
  await board.press("Picture of this page");
  await page.getByLabel("Coordinates").uncheck();
  const picture = page.locator(".figures svg");
  await expect(picture.locator("text")).toHaveText(["1", "Who is in atari?"]);
  await expect(picture.locator("path[transform]")).toHaveCount(2);
});

test("a problem's picture shows its answer only when asked", async ({ openApp, page }) => {
  const board = await openApp(teachLink("(;SZ[9]AB[ba]AW[aa]PL[B];B[ab]TE[1])"));
  await page.keyboard.press("PageDown");
  await expect.poll(() => board.moveNumber()).toBe(1);
  await board.press("Picture of this page");
  await dialogButton(page, "Text diagram").click();
  expect(await board.moveNumber()).toBe(0);
  await expect(page.locator(".answers")).toBeHidden();
  const diagram = page.getByRole("dialog").locator("textarea");
  await expect(diagram).not.toHaveValue(/\| 1 /);
  await page.getByLabel("Show the answer").check();
  await expect(diagram).toHaveValue(/\| 1 /);
});
