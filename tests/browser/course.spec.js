// The whole course, as a beginner goes through it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/build/shell.js";
import { course as english } from "../../www/messages/en/course.ts";
import { course as chinese } from "../../www/messages/zh/course.ts";
import { BoardDriver, expect, PHONE, test } from "./support.js";

const WORDS = {
  en: {
    course: english,
    watch: "Watch",
    check: "Check",
    hint: "Hint",
    pass: "Pass",
    right: "Right!",
    all: "60 of 60 exercises",
  },
  zh: {
    course: chinese,
    watch: "看演示",
    check: "选好了",
    hint: "提示",
    pass: "停一手",
    right: "答对了！",
    all: "已做对 60 题",
  },
};
/** What is left of a 390 by 844 screen under a browser's bars. */
const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const LONGER_THAN_A_DOUBLE_TAP = 400;
const COLUMNS = "ABCDEFGHJ";

const answers = readFileSync(join(root, "tests", "exercises", "course-answers.txt"), "utf8");
const folder = join(root, "www", "course");
const steps = readdirSync(folder).flatMap((name) => {
  const id = name.slice("01-".length, -".sgf".length);
  const pages = readFileSync(join(folder, name), "utf8").trim().split("\n");
  return pages.map((sgf, index) => ({
    id,
    index,
    goal: sgf.match(/XQ\[(.+?)\]/)[1],
    moves: sgf.match(/;[BW]\[/g)?.length ?? 0,
    answer: answers.match(new RegExp(`^${id} ${index + 1} (.*)`, "m"))?.[1].split(" "),
  }));
});

const BY_TOUCH = {
  press: (control) => control.click(),
  choose: (board, point) => board.tap(point),
};

/** Only Tab, the arrows and Enter are used. */
const BY_KEYBOARD = {
  async press(control) {
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((each) => each.matches(":focus"))); tabs++) {
      expect(tabs, "presses of Tab").toBeLessThan(30);
      await control.page().keyboard.press("Tab");
    }
    await control.page().keyboard.press("Enter");
  },
  async choose(board, point) {
    await expect(board.element.getByRole("application")).toBeFocused();
    const [width, height] = await board.evaluate(({ game }) => game.size);
    const keys = [
      ...Array(width).fill("ArrowLeft"),
      ...Array(height).fill("ArrowDown"),
      ...Array(COLUMNS.indexOf(point[0])).fill("ArrowRight"),
      ...Array(point.slice(1) - 1).fill("ArrowUp"),
    ];
    for (const key of [...keys, "Enter"]) {
      await board.page.keyboard.press(key);
    }
  },
};

async function expectAllOnScreen(board) {
  const overflow = await board.evaluate((element) => {
    const { bottom } = element.querySelector(".lesson-controls").getBoundingClientRect();
    return Math.max(bottom + scrollY - innerHeight, document.body.scrollWidth - innerWidth);
  });
  expect(overflow, await board.sentence.innerText()).toBeLessThanOrEqual(0);
}

/** The sentence, once the fight has been read. */
async function judged(board) {
  await expect(board.element.locator(".lesson-controls")).toHaveAttribute("aria-busy", "false");
  return board.sentence.innerText();
}

async function tapAll(board, points, { choose }) {
  const chosen = async () =>
    Number((await board.sentence.innerText()).match(/(\d+) (chosen|个）)/)?.[1] ?? 0);
  for (const point of points) {
    const before = await chosen();
    await choose(board, point);
    // One tap takes a whole dead group, and a second puts it back.
    if ((await chosen()) < before) {
      await board.page.waitForTimeout(LONGER_THAN_A_DOUBLE_TAP);
      await choose(board, point);
    }
  }
}

/** The first move is the last that is listed, and the rest of a sequence follows the hints. */
async function solve(board, { goal, answer }, say, hands) {
  const { press, choose } = hands;
  if (goal.startsWith("count")) {
    return press(board.button(answer[0]));
  }
  if (goal.startsWith("tap")) {
    await tapAll(board, answer, hands);
    return press(board.button(say.check));
  }
  const first = answer[0] === "not" ? "A1" : answer.at(-1);
  await (first === "pass" ? press(board.button(say.pass)) : choose(board, first));
  while (/Keep going|请接着下/.test(await judged(board))) {
    await press(board.button(say.hint));
    await choose(board, (await judged(board)).match(/[A-J]\d/)[0]);
  }
}

function goThroughCourse(language, hands) {
  const say = WORDS[language];
  test.use({ locale: language, contextOptions: { reducedMotion: "reduce" } });

  test("the whole course leads to a first game, and each step fits the screen", async ({
    page,
  }) => {
    test.slow();
    await page.goto("/site/#learn");
    await hands.press(page.locator(".lead .primary"));
    const board = new BoardDriver(page);
    for (const step of steps) {
      const [text, praise = ""] = say.course[step.id].steps[step.index];
      await expect(board.sentence).toContainText(text);
      await expectAllOnScreen(board);
      if (step.answer) {
        await solve(board, step, say, hands);
        await expect(board.sentence).toContainText(say.right);
        await expect(board.sentence).toContainText(praise);
        await expectAllOnScreen(board);
      } else if (step.moves > 0) {
        await hands.press(board.button(say.watch));
        expect(await board.moveNumber()).toBe(step.moves);
      }
      await hands.press(board.element.locator(".lesson-controls .primary"));
    }
    await expect(page).toHaveURL(/#play$/);
    await expect.poll(() => board.evaluate((element) => element.opponent)).toBe("1 white");
    await board.play("E5");
    await expect.poll(() => board.moveNumber()).toBe(2);

    await page.goto("/site/#learn");
    await page.reload();
    await expect(page.getByText(say.all)).toBeVisible();
  });
}

for (const language of ["en", "zh"]) {
  test.describe(`by touch, in ${language}`, () => {
    test.use(SHORT_PHONE);
    goThroughCourse(language, BY_TOUCH);
  });
  test.describe(`by keyboard, in ${language}`, () => goThroughCourse(language, BY_KEYBOARD));
}
