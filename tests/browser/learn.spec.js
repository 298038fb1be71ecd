import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/build/shell.js";
import { chooseFiles, fromMenu, reloaded } from "./app-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, test } from "./support.js";

const fixture = (name) => join(root, "tests", "fixtures", name);

test.use({ contextOptions: { reducedMotion: "reduce" } });

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Opens a lesson, and skips to a step, counted from 1. */
async function openStep(openApp, lesson, step) {
  const board = await openApp(`#learn/${lesson}`);
  for (let passed = 1; passed < step; passed++) {
    await board.button("Skip this step").click();
  }
  return board;
}

/** The sentence, once the engine has read the fight. */
async function judged(board) {
  await expect(board.element.locator(".lesson-controls")).toHaveAttribute("aria-busy", "false");
  return board.sentence.innerText();
}

/** Plays a sequence, and waits for the answer to each move. */
async function playOn(board, moves) {
  for (const move of moves.split(" ")) {
    await board.play(move);
    await judged(board);
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing in the ${colorScheme} theme`, async ({ page, openApp }) => {
      await page.emulateMedia({ colorScheme });
      const board = await openStep(openApp, "liberties", 5);
      await board.button("4").click();
      await expectAccessible(page);
      await board.button("Try again").click();
      await board.button("2").click();
      await button(page, "Menu").click();
      await page.getByRole("dialog").getByRole("button", { name: "中文" }).click();
      await page.keyboard.press("Escape");
      await expect(board.sentence).toContainText("答对了！一共有 2 口气。");
      await expectAccessible(page);
      await board.button("学习之路").click();
      await button(page, "教师").click();
      await expectAccessible(page);
    });
  }
});

test("a false liberty is crossed out, and a missed one is named", async ({ openApp }) => {
  const board = await openStep(openApp, "liberties", 3);
  await board.play("B1 C2 D1 D2");
  await board.button("Check").click();
  await expect(board.sentence).toContainText("D2 is not a liberty");
  const isRed = async () => (await board.pixel("D2", [0.1, 0.1]))[1] < 90;
  await expect.poll(isRed).toBe(true);
  await board.button("Try again").click();
  await board.play("B1 C2");
  await board.button("Check").click();
  await expect(board.sentence).toContainText("You missed D1");
});

test("a reload keeps the step of a lesson", async ({ openApp }) => {
  const board = await reloaded(await openStep(openApp, "liberties", 3));
  await expect(board.element).toContainText("3 of 6");
});

test("a lesson works by keyboard alone", async ({ page, openApp }) => {
  const board = await openApp("#learn/capture");
  await board.button("Watch").press("Enter");
  await expect(board.button("Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(board.element.getByRole("application")).toBeFocused();
  for (const key of ["ArrowDown", "Enter", "Control+z"]) {
    await page.keyboard.press(key);
  }
  await expect(board.sentence).toContainText("Right!");
  expect(await board.moveNumber()).toBe(1);
  await expect(board.button("Next")).toBeFocused();
  await page.keyboard.press("PageDown");
  await expect(board.sentence).toContainText("Capture the stone on the side.");
});

test("progress of version 1 is read, and can be cleared", async ({ page }) => {
  await page.goto("/site/#learn");
  const saved = readFileSync(fixture("learn-progress-v1.json"), "utf8");
  await page.evaluate((text) => localStorage.setItem("tengen.learn", text), saved);
  await page.reload();
  await button(page, "Next lesson: Liberties").click();
  await expect(page.getByText("4 of 6")).toBeVisible();
  await button(page, "Your path").click();
  await button(page, "Teachers").click();
  await button(page, "Clear progress").click();
  await expect(button(page, "Keep the progress")).toBeFocused();
  await button(page, "Start afresh").click();
  await expect(button(page, "Start the first lesson")).toBeVisible();
  await button(page, "Undo").click();
  await expect(button(page, "Next lesson: Liberties")).toBeVisible();
});

test("a teacher's lesson that version 1 stored opens by its link", async ({ page, openApp }) => {
  const saved = readFileSync(fixture("stored-lesson-v1.json"), "utf8");
  await page.addInitScript((text) => localStorage.setItem("tengen.lesson.my-club", text), saved);
  const board = await openApp("#learn/my-club");
  await expect(board.sentence).toContainText("Capture the marked stone.");
});

test("a second tab does not undo Clear progress", async ({ page, context }) => {
  await page.goto("/site/#learn");
  const saved = readFileSync(fixture("learn-progress-v1.json"), "utf8");
  await page.evaluate((text) => localStorage.setItem("tengen.learn", text), saved);
  const second = await context.newPage();
  await second.goto("/site/#learn");
  await expect(button(second, "Next lesson: Liberties")).toBeVisible();
  await button(page, "Teachers").click();
  await button(page, "Clear progress").click();
  await button(page, "Start afresh").click();
  await expect(button(second, "Start the first lesson")).toBeVisible();

  await button(second, "Teachers").click();
  await second.getByLabel("Open a lesson file").setInputFiles(fixture("teachers-lesson-v1.json"));
  await playOn(await new BoardDriver(second).ready(), "C3 B1 E1");
  await expect(page.getByRole("button", { name: /Tuesday club/ })).toContainText("1 solved");
  await page.reload();
  await expect(button(page, "Start the first lesson")).toBeVisible();
});

test("damaged progress and an unknown lesson are reported", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("tengen.learn", '{"version":1,"solved":null}'),
  );
  await page.goto("/site/#learn/nothing");
  await expect(page.getByRole("alert").filter({ hasText: "damaged" })).toBeVisible();
  await expect(page.getByText("That lesson is not here.")).toBeVisible();
  await expect(button(page, "Start the first lesson")).toBeVisible();
});

test("a teacher's file opens, is judged with no answers, and is kept", async ({ page }) => {
  await page.goto("/site/#learn");
  await button(page, "Teachers").click();
  const picker = page.getByLabel("Open a lesson file");
  const faulty = '{"version":1,"title":"A","steps":[{"text":"B","board":["<b>"]}]}';
  await picker.setInputFiles({
    name: "a.json",
    mimeType: "text/plain",
    buffer: Buffer.from(faulty),
  });
  await expect(page.getByRole("alert")).toContainText("in step 1, “board” needs");

  await button(page, "Teachers").click();
  await picker.setInputFiles(fixture("teachers-lesson-v1.json"));
  await expect(page.getByRole("heading", { name: "Tuesday club" })).toBeVisible();
  await page.goto("/site/#learn/my-teachers-lesson-v1");
  await page.reload();
  const board = await new BoardDriver(page).ready();
  await playOn(board, "C3 B1 E1");
  await expect(board.sentence).toContainText("Right!");
  await page.goto("/site/#learn");
  await expect(page.getByRole("button", { name: /Tuesday club/ })).toContainText("1 solved");
});

test("a lesson file in another encoding, or in two languages, opens through Open", async ({
  page,
  openApp,
}) => {
  const board = await openApp();
  const open = async (buffer) => {
    await fromMenu(page, "Open…");
    await chooseFiles(page, { "club.json": buffer });
  };
  const lesson = (text) =>
    JSON.stringify({ version: 1, title: "Club", steps: [{ text, board: ["X.", ".."] }] });
  await open(Buffer.from(lesson("Où est la pierre noire ? Regardez déjà le côté."), "latin1"));
  await expect(board.sentence).toContainText("Où est la pierre");
  await open(Buffer.from(`\ufeff${lesson({ en: "Look here.", zh: "看这里。" })}`, "utf16le"));
  await expect(board.sentence).toContainText("Look here.");
  await button(page, "中文").click();
  await expect(board.sentence).toContainText("看这里。");
});

test("no lesson file takes the place of another", async ({ page }) => {
  const source = readFileSync(fixture("teachers-lesson-v1.json"), "utf8");
  for (const [name, title] of [
    ["01-club.json", "First"],
    ["02-club.json", "Second"],
  ]) {
    await page.goto("/site/#learn");
    await button(page, "Teachers").click();
    const buffer = Buffer.from(JSON.stringify({ ...JSON.parse(source), title }));
    await page
      .getByLabel("Open a lesson file")
      .setInputFiles({ name, mimeType: "text/plain", buffer });
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
  }
  await page.goto("/site/#learn");
  await expect(page.getByRole("button", { name: /^(First|Second)/ })).toHaveCount(2);
});

test("Capture Go and stone counting start in one click", async ({ page }) => {
  const board = new BoardDriver(page);
  const start = async (group, size) => {
    await page.goto("/site/#learn");
    await button(page, "For two").click();
    await page.getByRole("group", { name: group }).getByRole("button", { name: size }).click();
    await expect(page.getByRole("link", { name: "Play" }).first()).toHaveAttribute(
      "aria-current",
      "page",
    );
    return board.evaluate(({ game }) => [game.info.rules, ...game.size]);
  };
  expect(await start("Most stones", "7×7")).toEqual(["stones", 7, 7]);
  expect(await start("First to 3", "9×9")).toEqual(["capture", 9, 9]);
  await expect(board.sentence).toContainText("3");
  expect(await start("First to 1", "5×5")).toEqual(["capture", 5, 5]);
  await board.play("A2 A1 B1");
  expect(await board.evaluate(({ game }) => game.phase)).toBe("over");
});
