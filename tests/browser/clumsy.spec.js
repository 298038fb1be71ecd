// Double taps, dialogs, notices and small screens.

import { chooseFiles, expectToFitLargeText, fromMenu, linkTo } from "./app-support.js";
import { expect, PHONE, test } from "./support.js";
import { dialogButton } from "./teach-support.js";

const PROBLEM = "(;SZ[9]C[Capture the stone.]AB[ed][de][fe]AW[ee];B[ef]C[RIGHT])";
const FINISHED = "(;SZ[9]RE[B+R];B[ee];W[cc])";

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** As Safari on iOS sends them: each says that it is a first tap. */
function doubleTap(page, [x, y]) {
  return page.evaluate(
    async ([clientX, clientY]) => {
      window.doubleTaps = (window.doubleTaps ?? 0) + 1;
      const start = window.doubleTaps * 1_000_000;
      for (let tap = 0; tap < 2; tap++) {
        const outer = document.elementFromPoint(clientX, clientY);
        const target = outer.shadowRoot?.elementFromPoint(clientX, clientY) ?? outer;
        const event = new MouseEvent("click", {
          clientX,
          clientY,
          detail: 1,
          bubbles: true,
          cancelable: true,
          composed: true,
        });
        // A slow machine must not part the two.
        Object.defineProperty(event, "timeStamp", { value: start + 150 * tap });
        target.dispatchEvent(event);
        await new Promise(requestAnimationFrame);
      }
    },
    [x, y],
  );
}

for (const [name, options, twice] of [
  ["click", {}, (page, place) => page.mouse.dblclick(...place, { delay: 20 })],
  ["tap", PHONE, doubleTap],
]) {
  test.describe(`a double ${name}`, () => {
    test.use(options);

    test("passes once, only asks about resigning, and steps twice", async ({ openApp, page }) => {
      const board = await openApp();
      await twice(page, await board.centerOf("E5"));
      await expect(board.sentence).toContainText("Black played E5");
      await twice(page, await middleOf(board.button("Pass")));
      expect(await board.moveNumber()).toBe(2);
      await twice(page, await middleOf(board.button("Resign")));
      await expect(board.sentence).toContainText("Resign for Black?");
      await twice(page, await middleOf(board.button("Play on")));
      expect(await board.moveNumber()).toBe(2);
      await expect(page.getByRole("dialog")).toBeHidden();
      await twice(page, await middleOf(board.button("Undo")));
      expect(await board.moveNumber()).toBe(0);
    });

    test("neither answers the next exercise nor wipes a verdict", async ({ openApp, page }) => {
      const board = await openApp();
      await fromMenu(page, "Open…");
      await chooseFiles(page, { "three.sgf": PROBLEM.repeat(3) });
      await expect(board.element).toContainText("1 of 3");
      await twice(page, await board.centerOf("E4"));
      await expect(board.sentence).toContainText("Right!");
      await twice(page, await middleOf(board.button("Next")));
      await expect(board.element).toContainText("2 of 3");
    });
  });
}

test("New game remembers the last terms, starts with Enter, and gives the focus back", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await board.button("Play a friend").click();
  await dialogButton(page, "13×13").click();
  await page.getByText("Rules and komi").click();
  await page.getByLabel("freely").check();
  await page.getByRole("combobox", { name: "Handicap" }).selectOption("3");
  await page.getByLabel("Komi").fill("2.5");
  await page.keyboard.press("Enter");
  await expect(board.sentence).toContainText("3 more handicap stones");
  await expect(board.element.getByRole("application")).toBeFocused();

  await board.play("pass");
  await expect(board.sentence).toContainText("a pass gives that up");
  await board.button("Play on").click();
  await board.play("D4");
  await page.goto(`/site/${linkTo(FINISHED)}`);
  await expect.poll(() => board.rows()).toHaveLength(9);
  await fromMenu(page, "New game");
  await expect(dialogButton(page, "13×13")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("dialog").getByLabel("Komi")).toHaveValue("2.5");
  await expect(page.getByLabel("freely")).toBeChecked();
  await expect(dialogButton(page, "Start")).toBeFocused();
  await dialogButton(page, "Computer").click();
  await dialogButton(page, "Start").click();
  await board.element.getByRole("combobox", { name: "Handicap" }).selectOption("4");
  await expect(board.sentence).toContainText("4 more handicap stones");
});

test("a notice covers nothing, has no English in Chinese, and goes with the next move", async ({
  openApp,
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 400 });
  const board = await openApp();
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByRole("button", { name: "菜单" }).click();
  await dialogButton(page, "打开…").click();
  await chooseFiles(page, { 照片: "no record" });
  const notice = page.getByRole("alert");
  await expect(notice).toHaveText(/^[^a-z]+$/);
  const { y, height } = await notice.boundingBox();
  expect((await board.sentence.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await board.play("E5");
  await expect(notice).toBeHidden();
});

test("a capture, a solved problem and a won game each get a moment, unless motion is unwelcome", async ({
  openApp,
  page,
}) => {
  await page.addInitScript(() => {
    window.moments = [];
    addEventListener("animationstart", ({ target }) =>
      window.moments.push(target.closest(".moment")?.classList[1]),
    );
  });
  const moments = () => page.evaluate(() => [...new Set(window.moments.filter(Boolean))]);
  const board = await openApp(linkTo(PROBLEM, "p.0"));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await board.play("E4");
  await board.button("Try again").click();
  expect(await moments()).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await board.play("E4");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await board.button("Play the computer").waitFor();
  await board.play("E5");
  await board.resign();
  await expect.poll(moments).toEqual(["capture", "solved", "won"]);
  await expect(page.locator(".moment")).toHaveCount(0);
  await expect(board.button("Groups")).toHaveAttribute("aria-expanded", "false");
});

test("every way to begin shows on the smallest phone", async ({ openApp, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const board = await openApp("#play");
  await expect(board.button("Play a friend")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
});

test("large text pushes nothing off a phone, in Play and its dialogs", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await expectToFitLargeText(page);
  await board.play("E5 pass pass");
  await board.button("Accept").click();
  await expectToFitLargeText(page);
  for (const name of ["New game", "Share", "Menu"]) {
    await page.getByRole("button", { name }).click();
    await page.getByRole("dialog", { name }).waitFor();
    await expectToFitLargeText(page);
    await page.keyboard.press("Escape");
  }
});

test("New game's choices stay in place while its fields change", async ({ openApp, page }) => {
  await (await openApp()).button("Play a friend").click();
  const before = await middleOf(dialogButton(page, "9×9"));
  await dialogButton(page, "Computer").click();
  expect(await middleOf(dialogButton(page, "9×9"))).toEqual(before);
});

test("a part that did not load offers a reload", async ({ openApp, page, errors }) => {
  errors.allow(/ERR_FAILED/);
  const board = await openApp();
  await page.route(/assets\/menu-/, (route) => route.abort());
  await page.getByRole("button", { name: "Menu" }).click();
  await Promise.all([page.waitForEvent("load"), board.button("Reload").click()]);
  await expect((await board.ready()).sentence).toContainText("Black to play");
});

const SCREENS = [
  ["#play", "New to Go? Learn to play"],
  [linkTo("(;SZ[9];B[ee];W[cc])", "g.2"), "Pass"],
  [linkTo("(;SZ[9];B[ee];W[cc])", "g.2"), "Share"],
  [linkTo(FINISHED, "r.1"), "Next move"],
  ["#learn/capture", "Watch"],
  ["#learn/today", "Next move"],
  [linkTo(PROBLEM, "p.0"), "Hint"],
  ["#teach", "Set up"],
];

for (const [width, height, textSize] of [
  [320, 568, 16],
  [568, 320, 16],
  [390, 664, 22],
  [844, 340, 22],
]) {
  test(`board, sentence and next action fit ${width}×${height} with ${textSize} px text`, async ({
    openApp,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
    for (const [fragment, action] of SCREENS) {
      // Otherwise the last screen stays while this one loads, and could be measured in its place.
      await page.goto("about:blank");
      const board = await openApp(fragment);
      await expect(page.locator("html")).toHaveCSS("font-size", `${textSize}px`);
      await board.button(action).waitFor();
      const parts = [
        board.button(action),
        board.element.locator("canvas"),
        board.element.locator(".status"),
      ];
      for (const part of [...parts, page.getByRole("heading", { name: "Tengen" })]) {
        await expect
          .soft(part, `${fragment.slice(0, 14)}`)
          .toBeInViewport({ ratio: 0.99, timeout: 5000 });
      }
      // The bar lies over whatever does not fit.
      await board.button(action).click({ trial: true });
      expect(await page.evaluate(() => scrollY), fragment).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
