// Boards in pages that editors, style sheets and other languages have had their way with.

import { readFile } from "node:fs/promises";
import { BoardDriver, expect, expectAccessible, test } from "./support.js";

const ROWS = ["..XO.", "..XO.", ".XXOO"];
const wrapped = (open, close, between = "") => ROWS.map((row) => open + row + close).join(between);
const GAME = `(;SZ[9]PB[Ann]PW[Bo/b]EV[Winter <Open>]RO[3]DT[2026-12-30];B[ee];W[gc]C[Answer at G6.]
  (;B[cg];W[gg];B[cc](;W[dd])(;W[ff]))(;B[gd]C[שלום עולם.];W[fc]))`.replace("<", "&lt;");

const allBoards = (page, read) =>
  page.locator("tengen-board").evaluateAll(async (boards, source) => {
    await Promise.all(boards.map(({ ready }) => ready));
    return boards.map(new Function(`return ${source}`)());
  }, `${read}`);

test("lines are lines, whatever an editor has wrapped them in", async ({ page, openPage }) => {
  const markups = [
    wrapped("<div>", "</div>"),
    wrapped("  <p>", "</p>", "\n"),
    wrapped("<div><span>", "</span><br></div>"),
    `<ul>${wrapped("<li>", "</li>")}</ul>`,
    `<font>${ROWS.join("<br>")}</font>`,
    `${ROWS[0]}<div>${ROWS[1]}<br>\n${ROWS[2]}</div><p slot="bottom">XXXXX</p>`,
  ];
  const tags = markups.map((each) => `<tengen-board mode="diagram">${each}</tengen-board>`);
  const block = `<pre class="sgf"><code>${wrapped("<div>", "</div>")}</code></pre>`;
  await openPage(tags.join("") + block, { script: "/lib/auto.js" });
  await expect(page.locator("pre")).toHaveCount(0);
  expect(await allBoards(page, ({ game }) => game.rows())).toEqual(
    [...tags, block].map(() => ROWS),
  );
});

test("a stone lands under the pointer, however the board is turned", async ({ page, openPage }) => {
  const styles = [
    "transform: rotate(180deg)",
    "rotate: 90deg",
    "transform: rotate(30deg) scale(0.8)",
    "scale: -1 1",
    "zoom: 0.7",
    "transform: perspective(500px) rotateX(35deg)",
    "writing-mode: vertical-rl",
  ];
  for (const style of styles) {
    const board = await openPage(
      `<div style="width: 300px; margin: 0 400px; ${style}"><tengen-board size="9x7"></tengen-board></div>`,
    );
    // The browser itself says where C6 is painted: a speck is put there, in the board's own plane.
    const speck = await board.evaluate((element) => {
      const around = element.parentElement.style;
      const transformed = around.cssText;
      around.cssText = "width: 300px";
      const stage = element.shadowRoot.querySelector(".board");
      const [box, cell] = [stage.getBoundingClientRect(), element.rectOf("C6")];
      around.cssText = transformed;
      const mark = stage.appendChild(document.createElement("u"));
      const left = ((cell.x + cell.width / 2 - box.x) / box.width) * 100;
      const top = ((cell.y + cell.height / 2 - box.y) / box.height) * 100;
      mark.style.cssText = `position: absolute; left: ${left}%; top: ${top}%`;
      const { x, y } = mark.getBoundingClientRect();
      const told = element.rectOf("C6");
      return { x, y, miss: Math.hypot(told.x + told.width / 2 - x, told.y + told.height / 2 - y) };
    });
    await page.mouse.click(speck.x, speck.y);
    expect((await board.rows())[1], style).toBe("..X......");
    expect(speck.miss, style).toBeLessThan(2);
  }
});

test("on a right-to-left page, steps point their way and each text keeps its own", async ({
  openPage,
}) => {
  const board = await openPage(
    `<div dir="rtl"><tengen-board mode="review" move="2">${GAME}</tengen-board></div>`,
    { lang: "he" },
  );
  const leftOf = async (name) => (await board.button(name).boundingBox()).x;
  expect(await leftOf("Previous move")).toBeLessThan(await leftOf("Next move"));
  const endsOnTheRight = (part) =>
    board.element.locator(`[part="${part}"]`).evaluate((element) => {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const letters = [];
      while (texts.nextNode()) {
        for (const { index } of texts.currentNode.data.matchAll(/\S/g)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + 1);
          letters.push(range.getBoundingClientRect().x);
        }
      }
      return letters.at(-1) > letters.at(-2);
    });
  expect(await endsOnTheRight("status")).toBe(true);
  expect(await endsOnTheRight("comment")).toBe(true);
  await board.press("Variation b");
  expect(await endsOnTheRight("comment")).toBe(false);
});

test("WGo's diagram starts at the start, and its path can name a variation", async ({
  page,
  openPage,
}) => {
  const record = "(;SZ[3]AB[cc];C[No move](;B[aa];W[ba])(;B[bb](;W[ab])(;W[cb])))";
  const player = (kind, path) =>
    `<div ${kind}="${record}" ${path ? `data-wgo-move='${path}'` : ""}></div>`;
  await openPage(
    player("data-wgo-diagram") +
      player("data-wgo-diagram", "2") +
      player("data-wgo-diagram", "m: 3, 2: 1") +
      player("data-wgo", '"2":1,"3":1,"m":13') +
      player("data-wgo", "m: 2, 2: 7"),
    { script: "/lib/auto.js" },
  );
  expect(await allBoards(page, ({ game }) => game.rows().join("/"))).toEqual([
    ".../.../..X",
    "X../.../..X",
    ".../OX./..X",
    ".../.XO/..X",
    "X../.../..X",
  ]);
});

test("a review shows its occasion and variations, and can be downloaded", async ({
  page,
  openPage,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPage(`<tengen-board mode="review">${GAME}</tengen-board>
    <tengen-board mode="review">(;SZ[9];B[aa])</tengen-board>`);
  const [board, bare] = [0, 1].map(
    (n) => new BoardDriver(page, page.locator("tengen-board").nth(n)),
  );
  await expect(board.element).toContainText("Winter <Open> · Round 3 · 2026-12-30");
  await expect((await bare.ready()).element.locator(".tree, .about")).toHaveCount(0);
  await board.press("Jump to the next variations");
  await expect(board.sentence).toContainText("Move 2.");
  expect((await board.element.boundingBox()).height).toBe(
    (await bare.element.boundingBox()).height,
  );
  await board.element.locator(".tree g").last().click();
  await expect(board.sentence).toContainText(
    "White played F7. Black to play. This is a variation.",
  );
  await expectAccessible(page);

  const [file] = await Promise.all([page.waitForEvent("download"), board.press("Download")]);
  expect(file.suggestedFilename()).toBe("Ann - Bo_b.sgf");
  expect(await readFile(await file.path(), "utf8")).toBe(
    await board.evaluate(({ game }) => game.toSgf()),
  );
});

test("Enter and Escape are safe at a question, and after a button has gone", async ({
  page,
  openPage,
}) => {
  const board = await openPage(`<tengen-board size="9"></tengen-board>`);
  await board.play("A1");
  await page.mouse.move(0, 0);
  for (const answer of ["Escape", "Enter"]) {
    await board.button("Resign").press("Enter");
    await expect(board.button("Play on")).toBeFocused();
    await page.keyboard.press(answer);
    await expect(board.sentence).toContainText("White to play");
    await expect(board.button("Resign")).toBeFocused();
  }
  await board.resign();
  await board.button("Play again").press("Enter");
  await expect(board.element.locator(".board")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await board.moveNumber()).toBe(0);
  await page.keyboard.press("Enter");
  expect(await board.moveNumber()).toBe(1);
});

test("the recipe that follows a file leaves a reader alone until the file changes", async ({
  page,
  server,
  openPage,
}) => {
  const recipes = await readFile(new URL("../../docs/recipes.md", import.meta.url), "utf8");
  const [, recipe] = recipes.match(/## Following a file.*?```html(.*?)```/s);
  const clocks = "PB[A name that is far too long for a phone]PW[Bo];B[ee]BL[3600];W[cc]WL[3600]";
  server.put("/top.sgf", `(;SZ[9]${clocks})`);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.clock.install();
  const board = await openPage(recipe);
  await expect(board.sentence).toContainText("Move 2.");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await board.press("Previous move");
  await Promise.all([page.waitForEvent("requestfinished"), page.clock.runFor(30_000)]);
  await board.ready();
  await expect(board.sentence).toContainText("Move 1.");
  server.put("/top.sgf", `(;SZ[9]${clocks};B[gg];W[`);
  await page.clock.runFor(30_000);
  await expect(board.sentence).toContainText(/Move 3\..*The file breaks off here/);
});
