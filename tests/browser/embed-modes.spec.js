import { expect, expectAccessible, test } from "./support.js";

test("a bare page with one script and one tag plays", async ({ page, openPage }) => {
  const board = await openPage(`<tengen-board size="9"></tengen-board>`);
  await board.play("B1 A1 A2 E5 pass");
  expect((await board.rows()).slice(-2)).toEqual(["X........", ".X......."]);
  await expect.poll(() => board.painted("A1")).toBe("empty");
  expect([await board.painted("A2"), await board.painted("E5")]).toEqual(["black", "white"]);
  await expect(board.sentence).toContainText("passed");
  await expectAccessible(page);
});

const RECORD = `(;SZ[9]PB[Ann]PW[Bo]C[Start];B[ee]C[The centre]
  (;W[cc];B[gg]C[<b>Not bold</b>])(;W[gc]C[Elsewhere]))`.replaceAll("<", "&lt;");

/** Collects the element's events as they reach the document. */
async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["move", "illegal", "navigate", "change", "result", "error"]) {
      document.addEventListener(`tengen-${name}`, ({ detail }) => heard.push([name, detail]));
    }
  });
  return () => page.evaluate(() => heard.splice(0));
}

/** The names of the lines that are on the canvas, as `A1:H6`. */
function shownPart(board) {
  return board.evaluate((element) => {
    const box = element.shadowRoot.querySelector("canvas").getBoundingClientRect();
    const isShown = (point) => {
      const { left, right, top, bottom } = element.rectOf(point);
      return left > box.left && right < box.right && top > box.top && bottom < box.bottom;
    };
    const columns = [..."ABCDEFGHJKLMNOPQRST"];
    const points = columns.flatMap((column) => columns.map((_, row) => column + (row + 1)));
    const shown = points.filter(isShown);
    return `${shown[0]}:${shown.at(-1)}`;
  });
}

test("play reports moves and refusals, and guides the game to its result", async ({
  page,
  openPage,
}) => {
  const board = await openPage(`<tengen-board size="5" komi="0.5"></tengen-board>`);
  const heard = await listen(page);
  await board.play("B1 A1 A2 A1");
  expect((await heard()).slice(2)).toEqual([
    ["move", { color: "black", point: "A2", captured: ["A1"], moveNumber: 3 }],
    ["illegal", { code: "suicide", point: "A1", points: expect.arrayContaining(["A1"]) }],
  ]);
  await board.play("pass C3 pass pass");
  await board.button(/^Accept/).click();
  expect((await heard()).at(-1)).toEqual(["result", { result: "B+22.5" }]);
});

test("review steps through comments and variations", async ({ page, openPage }) => {
  const board = await openPage(`<tengen-board mode="review">${RECORD}</tengen-board>`);
  const heard = await listen(page);
  const comment = board.element.getByRole("note");
  await expect(comment).toHaveText("Start");
  await board.button(/^Next/).click();
  await expect(comment).toHaveText("The centre");
  await board.button(/^Variation b/).click();
  await expect(comment).toHaveText("Elsewhere");
  expect(await heard()).toEqual([
    ["navigate", { moveNumber: 1 }],
    ["navigate", { moveNumber: 2 }],
  ]);
  await board.element.focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await expect(comment).toHaveText("<b>Not bold</b>");
  await expectAccessible(page);
});

test("a diagram stands still, and notes a point that is used again", async ({ page, openPage }) => {
  const board = await openPage(`<tengen-board mode="diagram">
    (;SZ[9]AB[bc][cb][cd]AW[db][dd][ec];B[dc]MN[7];W[cc];B[gg];W[gh];B[dc];W[];B[hh];W[cc])
  </tengen-board>`);
  await expect(board.element.locator(".caption")).toHaveText("11 at 7, 12: pass, 14 at 8");
  await expect.poll(() => board.painted("D7")).toBe("black");
  await board.play("A1");
  expect(await board.moveNumber()).toBe(8);
  await expect(board.element.getByRole("button")).toHaveCount(0);
  await expectAccessible(page);
});

test("a diagram may be indented text", async ({ openPage }) => {
  const board = await openPage(`<tengen-board mode="diagram">
    $$ +------+
    $$ | . X . |
    $$ | 1 O 2 |
    $$ | . . . |
    $$ +------+
  </tengen-board>`);
  expect(await board.rows()).toEqual([".X.", "XOO", "..."]);
});

test("edit sets up stones and marks", async ({ page, openPage }) => {
  const board = await openPage(`<tengen-board mode="edit" size="9"></tengen-board>`);
  const heard = await listen(page);
  await board.play("A9 B9");
  await board.button(/^White stone/).click();
  await board.play("A8");
  await board.button(/^Triangle/).click();
  await board.play("A9");
  const sgf = await board.evaluate(({ game }) => game.toSgf());
  expect(sgf).toMatch(/AB(\[aa\]\[ba\]|\[aa:ba\])/);
  expect(sgf).toContain("AW[ab]");
  expect(sgf).toContain("TR[aa]");
  expect((await heard()).map(([name]) => name)).toEqual(Array(4).fill("change"));
  await expectAccessible(page);
});

test("a diagram crops by itself, by VW and by its attribute", async ({ openPage }) => {
  const board = await openPage(
    `<tengen-board mode="diagram" coordinates="false">(;SZ[19]AB[cq]AW[dq])</tengen-board>`,
  );
  expect(await shownPart(board)).toBe("A1:G7");
  await board.evaluate(async (element) => {
    element.textContent = "(;SZ[19]AB[cq]VW[aj:js])";
    await undefined;
    await element.ready;
  });
  expect(await shownPart(board)).toBe("A1:K10");
  await board.evaluate((element) => Object.assign(element, { crop: "A1:E5" }));
  expect(await shownPart(board)).toBe("A1:E5");
  await board.evaluate((element) => Object.assign(element, { crop: "none" }));
  expect(await shownPart(board)).toBe("A1:T19");
});
