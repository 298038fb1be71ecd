import { readFileSync } from "node:fs";
import { BoardDriver, expect, expectAccessible, PHONE, test } from "./support.js";
import {
  dialogButton,
  linkInDialog,
  pixelsOf,
  scanScreen,
  sgfOf,
  teachLink,
} from "./teach-support.js";

const STORED = JSON.parse(readFileSync(new URL("fixtures/worksheet-v1.json", import.meta.url)));
const CORNER = "SZ[19]RU[Surround]KM[0]AB[aq][bq][cq][dq][eq][er][es]AW[ar][br][cr][dr][ds]PL[B]";

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    dialogButton(page, name).click(),
  ]);
  return readFileSync(await download.path());
}

test("a problem is made, tried, scanned and solved", async ({ openApp, page, browser }) => {
  const board = await openApp(teachLink(`(;${CORNER})`));
  await board.button("Make a problem").click();
  await page.getByRole("textbox").fill("Kill <b>White</b>.");
  await board.button("Play the answer").click();
  // The wrong line comes first, so that only the mark can tell the two apart.
  await board.play("A1 B1");
  await board.button("Back to the set-up").click();
  await board.play("B1");
  await board.button("Mark right").click();

  await board.button("Try as a pupil").click();
  await board.play("A1");
  await expect(board.sentence).toContainText("White played B1 and captured 1 stone. Wrong");
  await board.button("Back to editing").click();
  await expect(board.button("✓ Marked right")).toBeVisible();

  await board.button("Hand out").click();
  const link = await linkInDialog(page);
  await dialogButton(page, "Fill the screen").click();
  expect(await scanScreen(page, 480)).toBe(link);
  await expectAccessible(page);

  const phone = await browser.newPage(PHONE);
  await phone.goto(link);
  const pupil = await new BoardDriver(phone).ready();
  await expect(pupil.element).toContainText("Kill <b>White</b>.");
  await pupil.tap("B1");
  await expect(pupil.sentence).toContainText("Right!");
  await phone.close();
});

test("moves from a later set-up are no answer to the problem", async ({ openApp, page }) => {
  const board = await openApp(teachLink("(;SZ[5]AW[aa]PL[B](;AW[ee]PL[B];B[cc]TE[1])(;B[ba]))"));
  await board.button("Make a problem").click();
  await expect(page.locator("[aria-current=step]")).toContainText("Mark its last move right");
  await board.button("Try as a pupil").click();
  await board.play("B5");
  await expect(board.sentence).toContainText("Right!");
});

test("links stay near 300 characters", async ({ openApp, page }) => {
  const finished = [
    "..XXO....",
    ".XXOO.O..",
    "..XO.OOO.",
    ".XXOOOXO.",
    "..XXXOXOO",
    ".X..XXXXO",
    "...XXOOXO",
    "..XXOO.OO",
    "..XOO.O..",
  ];
  const samples = {
    "capture problem": "(;SZ[9]RU[Surround]KM[0]AB[ed][de][fe]AW[ee]PL[B];B[ef]TE[1])",
    "corner problem": `(;${CORNER}C[Kill the white group.](;B[bs];W[as];B[cs]TE[1])(;B[as];W[bs])(;B[cs];W[bs]))`,
    "finished game": sgfOf(finished, "RU[Surround]KM[0]"),
  };
  for (const [name, sgf] of Object.entries(samples)) {
    await page.goto("about:blank");
    const board = await openApp(teachLink(sgf));
    await board.button("Hand out").click();
    const { length } = await linkInDialog(page);
    console.log(`${name}: ${length} characters`);
    expect(length).toBeLessThan(330);
  }
});

test("pictures keep markup, numbers and crop, and text stays text", async ({ openApp, page }) => {
  const marks = "TR[dr]LB[cs:<a>&\u0001][fs:A]AR[fp:gr]C[</title><script>]";
  const board = await openApp(teachLink(`(;${CORNER};B[bs];W[as]${marks})`));
  await page.keyboard.press("End");
  await board.button("Hand out").click();
  await dialogButton(page, "Picture").click();
  await page.getByRole("dialog").getByLabel("Crop to the stones").check();
  await page.getByLabel("Coordinates").uncheck();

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
    texts: ["</title><script>", "<a>&", "A", "2", "1"],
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

  await page.getByText("Text diagram").click();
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
  await board.button("Hand out").click();
  await dialogButton(page, "Picture").click();
  await page.getByText("Text diagram").click();
  const text = await page.getByRole("textbox", { name: "Text diagram" }).inputValue();
  const rows = await page.evaluate(async (diagram) => {
    const { init, readGames } = await import("/lib/index.js");
    await init();
    return readGames(diagram).at(-1).rows();
  }, text);
  expect(rows).toEqual([".XO..", "XO.O.", ".XO..", ".....", "X...O"]);
  expect(rows).toEqual(await board.rows());
});

test("a worksheet is stored, ordered and printed", async ({ openApp, page }) => {
  const board = await openApp(teachLink(`(;${CORNER}C[Kill.];B[bs]C[One eye.])`));
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) {
      localStorage.setItem(key, JSON.stringify(value));
    }
  }, STORED);
  for (let count = 3; count <= 6; count++) {
    await board.button("Hand out").click();
    await dialogButton(page, "Worksheet").click();
    await dialogButton(page, "Add to the worksheet").click();
    await expect(page.getByRole("dialog")).toContainText(`holds ${count} positions`);
    await dialogButton(page, count < 6 ? "Close" : "Open the worksheet").click();
  }
  await page.getByRole("button", { name: "Move position 2 earlier" }).click();
  await page.getByRole("button", { name: "Remove all" }).click();
  await expect(page.getByText("The worksheet is empty")).toBeVisible();
  await page.getByRole("button", { name: "Undo the removal" }).click();
  await page.reload();
  await expect(page.locator(".questions figcaption")).toContainText([
    "1. Capture <b>one</b> stone.",
    "2. 这块棋有几口气？",
    "3. Black to play. Kill.",
  ]);
  await expect(page.locator(".answers")).toContainText(/Class 4b.*3\. One eye\./s);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
});

test("a damaged position is reported, and spares the others", async ({ openApp, page }) => {
  await openApp("#teach");
  await page.evaluate((task) => {
    localStorage.setItem("tengen.worksheet.a", JSON.stringify(task));
    localStorage.setItem("tengen.worksheet.b", JSON.stringify({ ...task, id: "b", sgf: "?" }));
    localStorage.setItem("tengen.worksheet.c", "{");
  }, STORED["tengen.worksheet.a"]);
  await page.goto("/site/#teach/worksheet");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(page.getByRole("group", { name: /^Position/ })).toHaveCount(1);
});

test("a problem keeps its answer when corrected, and is handed out without it", async ({
  openApp,
  page,
}) => {
  const board = await openApp(teachLink("(;SZ[9]AB[ba]AW[aa]PL[B])"));
  await board.button("Make a problem").click();
  await board.button("Play the answer").click();
  await board.play("A8");
  await board.button("Mark right").click();
  await board.button("Set up").click();
  await board.play("G7");
  expect(await board.evaluate(({ game }) => game.toSgf())).toMatch(/\[gc\][^(]*;B\[ab\]TE\[1\]\)/);

  await page.keyboard.press("PageDown");
  await expect.poll(() => board.moveNumber()).toBe(1);
  await board.button("Hand out").click();
  await dialogButton(page, "Fill the screen").click();
  await page.keyboard.press("Escape");
  await dialogButton(page, "Picture").click();
  expect(await board.moveNumber()).toBe(0);
  const diagram = page.getByRole("dialog").locator("textarea");
  await expect(diagram).not.toHaveValue(/\| 1 /);
  await page.getByLabel("Show the answer").check();
  await expect(diagram).toHaveValue(/\| 1 /);
});
