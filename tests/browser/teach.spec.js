import { expect, expectAccessible, PHONE, test } from "./support.js";
import { dialogButton, sgfOf, teachLink } from "./teach-support.js";

const sgf = (board) => board.evaluate(({ game }) => game.toSgf());

async function drag(board, from, to) {
  await board.hover(from);
  await board.page.mouse.down();
  await board.hover(to);
  await board.page.mouse.up();
}

async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
  }
}

test("stones and marks are set up, undone and saved", async ({ openApp, page }) => {
  const board = await openApp("#teach");
  await board.button("Add a page").click();
  await dialogButton(page, "5×5").click();
  await expect.poll(() => board.rows()).toHaveLength(5);
  await drag(board, "B5", "B1");
  await board.button("White stone").click();
  await drag(board, "A5", "A1");
  await expect(board.sentence).toContainText("A5 has no liberties");
  expect(await board.rows()).toEqual(Array(5).fill("OX..."));
  await board.button("Undo").click();
  expect(await board.rows()).toEqual(Array(5).fill(".X..."));

  const marks = { Triangle: "B5", Square: "B4", Circle: "B3", Cross: "B2", Letter: "D5 D4" };
  for (const [tool, points] of Object.entries({ ...marks, Number: "E5", Erase: "B1" })) {
    await board.button(tool).click();
    await board.play(points);
  }
  await board.button("Arrow").click();
  await drag(board, "C1", "E2");
  await board.button("White").click();
  await page.reload();
  await board.ready();
  const saved = await sgf(board);
  const expected = "TR[ba] SQ[bb] CR[bc] MA[bd] LB[da:A][db:B][ea:1] AR[ce:ed] PL[W]";
  for (const property of expected.split(" ")) {
    expect(saved).toContain(property);
  }
  expect((await board.rows())[4]).toBe(".....");
});

test("a clicker steps the moves in the presentation view", async ({ openApp, page }) => {
  const board = await openApp(teachLink(sgfOf([".X.", "XOX", "..."], "PL[B]")));
  await board.button("Play").click();
  await board.play("B1");
  await board.button("Back to the set-up").click();
  await board.button("Set up").click();
  await board.button("Present").click();
  await expect(page.getByRole("navigation")).toBeHidden();
  await press(page, "PageDown");
  await expect(board.sentence).toContainText("captured 1 stone");
  await expect(board.element.locator(".status")).toHaveCSS("font-weight", "700");
  await press(page, "PageUp");
  expect(await board.rows()).toEqual([".X.", "XOX", "..."]);

  await board.button("Add a page").click();
  await dialogButton(page, "7×7").click();
  await expect.poll(() => board.rows()).toHaveLength(7);
  await board.button("Play").click();
  await expect(board.sentence).toHaveText("Black to play.");
  await expect(page.getByRole("navigation")).toBeHidden();
  await press(page, "Escape");
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("a presented problem says once who is to play, and the editor's switches work on it", async ({
  openApp,
  page,
}) => {
  const board = await openApp(teachLink("(;SZ[9]AB[ba]AW[aa]C[Black to play.];B[ab]TE[1])"));
  await board.button("More").click();
  await page.getByLabel("Liberty counts").check();
  await expect(board.element).toHaveAttribute("overlays", /liberties/);
  await board.button("Present").click();
  await expect(board.element).toHaveAttribute("overlays", "groups");
  await expect(board.element.getByText("Black to play.")).toHaveCount(1);
});

test("a finger drags stones", async ({ browser, server }) => {
  const page = await browser.newPage(PHONE);
  await page.goto(`${server.origin}/site/#teach`);
  await page.getByRole("button", { name: "Add a page" }).waitFor();
  const touches = await page.context().newCDPSession(page);
  const board = page.locator("tengen-board");
  for (const step of ["touchStart A9", "touchMove A7", "touchMove A5", "touchEnd A5"]) {
    const [type, name] = step.split(" ");
    const { x, y, width } = await board.evaluate((it, name) => it.rectOf(name).toJSON(), name);
    const touchPoints = type === "touchEnd" ? [] : [{ x: x + width / 2, y: y + width / 2 }];
    await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  const column = () => board.evaluate(({ game }) => game.rows().map((row) => row[0]));
  await expect.poll(column).toEqual([..."XXXXX...."]);
  await page.close();
});

test.describe("showing how it is counted", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  // The two inner groups live in seki, with an eye each.
  const SEKI = [".X.O.OX.", "XXOOOOX.", "OOXXXXX.", ".OOOOOXX", ".O.O.OX."];

  /** Every sentence from here to the last step. */
  async function sentences(board) {
    const said = [await board.element.locator(".status").innerText()];
    while (await board.button("Step forward").isEnabled()) {
      await board.page.keyboard.press("PageDown");
      said.push(await board.element.locator(".status").innerText());
    }
    return said;
  }

  test("a group's stones are found, then each liberty once", async ({ openApp, page }) => {
    const board = await openApp(teachLink(sgfOf(["XXO", "X..", "O.."])));
    await board.button("Show how it is counted").click();
    await board.play("A3");
    await press(page, "PageDown");
    await board.button("Queue").click();
    await expect(page.getByRole("definition")).toHaveText([/^(B3 A2|A2 B3)$/, "A3", "empty"]);
    const said = await sentences(board);
    expect(said[2]).toContain("The group has 3 stones");
    expect(said.slice(3)).toEqual([
      expect.stringMatching(/^B2 .* liberty 1\.$/),
      expect.stringMatching(/^B2 .* counts only once\.$/),
      "This group of 3 stones has 1 liberty: it is in atari.",
    ]);
    await press(page, "PageUp");
    await expect(board.sentence).toContainText("only once");
  });

  test("it plays by itself, to a capture", async ({ openApp }) => {
    const board = await openApp(teachLink(sgfOf(["XO.", "O..", "..."])));
    await board.button("Show how it is counted").click();
    await board.play("A3");
    await board.button("Fast").click();
    await board.button("Play").click();
    await expect(board.sentence).toContainText("no liberty: it is captured");
    await expect(board.button("Play")).toBeVisible();
  });

  test("the regions add up to the count that the rules give", async ({ openApp, page }) => {
    const board = await openApp(teachLink(sgfOf(SEKI, "RU[Surround]KM[0]")));
    await board.button("Show how it is counted").click();
    await board.button("Count the board").click();
    await expect(board.sentence).toContainText("No stone is marked dead");
    const plain = await sentences(board);
    expect(plain).toContain("This region touches both colours, so it counts for nobody.");
    expect(plain.at(-1)).toBe(
      "Rules: Surrounded points. Black has 5 and White has 5. It is a tie.",
    );

    await page.getByRole("combobox", { name: "Rules" }).selectOption("japanese");
    await expect(board.sentence).toContainText("White wins by 6.5 points");
    await board.button("First step").click();
    const strict = await sentences(board);
    expect(strict.filter((sentence) => sentence.includes("in a seki"))).toHaveLength(2);
    await expect(page.getByRole("row", { name: /^Territory/ })).toHaveText(/Territory\s*4\s*4/);
    await press(page, "PageUp");
    await expect(page.locator(".so-far")).toContainText(/Black 4.*White 4/s);
  });

  test("dead stones are marked on a copy", async ({ openApp, page }) => {
    const board = await openApp(teachLink(sgfOf([".XO..", ".XO.X", ".XO.."], "RU[Surround]")));
    const before = await sgf(board);
    await board.button("Show how it is counted").click();
    await board.button("Count the board").click();
    await board.play("E2");
    await expect(board.sentence).toContainText("lift 1 dead stone");
    await press(page, "End");
    await expect(board.sentence).toContainText("Black has 3 and White has 6.");
    await board.button("Close").click();
    expect(await sgf(board)).toBe(before);
  });

  for (const [colorScheme, language] of [
    ["light", "en"],
    ["dark", "zh"],
  ]) {
    test(`every screen passes axe: ${colorScheme}, ${language}`, async ({ openApp, page }) => {
      const { [language]: say } = {
        en: ["Show how it is counted", "Count the board", "Present", "Close", "Position"],
        zh: ["怎样数气、数空", "全盘点目", "全屏演示", "关闭", "局面"],
      };
      const [search, count, present, close, position] = say;
      await page.emulateMedia({ colorScheme });
      const board = await openApp(teachLink(sgfOf(SEKI, "RU[Surround];B[ha]TE[1]")));
      if (language === "zh") {
        await page.getByRole("button", { name: "中文" }).click();
      }
      await expectAccessible(page);
      await board.button(/^(Hand out|分发)$/).click();
      await expect(page.locator(".hand-out")).toBeVisible();
      await expectAccessible(page);
      await dialogButton(page, close).click();
      await board.press(/^(Picture of this page|当前页的图片)$/);
      await expect(page.locator(".figures")).toBeVisible();
      await expectAccessible(page);
      await dialogButton(page, close).click();
      await board.button(position).click();
      await expectAccessible(page);
      await board.button(search).click();
      await board.button(count).click();
      await expectAccessible(page);
      await board.button(present).click();
      await press(page, "End");
      await expectAccessible(page);
    });
  }
});

test("a position is set up and searched by keyboard alone", async ({ openApp, page }) => {
  const board = await openApp("#teach");
  const tabTo = async (target, key = "Tab") => {
    const hasFocus = () => target.evaluate((it) => it.matches(":focus"));
    for (let presses = 0; presses < 40 && !(await hasFocus()); presses++) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  await tabTo(page.getByRole("application"));
  await press(page, "Enter ArrowRight Enter");
  await tabTo(board.button("Show how it is counted"));
  await press(page, "Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await press(page, "Enter End");
  await expect(board.sentence).toContainText("2 stones has 6 liberties");
});
