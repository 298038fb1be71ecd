// Every lesson of both courses, as a learner goes through it.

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
    retry: "Try again",
    right: "Right!",
  },
  zh: {
    course: chinese,
    watch: "看演示",
    check: "选好了",
    hint: "提示",
    pass: "停一手",
    retry: "再试一次",
    right: "答对了！",
  },
};
/** What is left of a 390 by 844 screen under a browser's bars. */
const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const LONGER_THAN_A_DOUBLE_TAP = 400;
const COLUMNS = "ABCDEFGHJKLMNOPQRST";

const answers = readFileSync(join(root, "tests", "exercises", "course-answers.txt"), "utf8");
const folder = join(root, "www", "course");
const lessons = readdirSync(folder).map((name) => {
  const id = name.slice("01-".length, -".sgf".length);
  const pages = readFileSync(join(folder, name), "utf8").trim().split("\n");
  const steps = pages.map((sgf, index) => ({
    goal: sgf.match(/XQ\[(.+?)\]/)[1],
    moves: sgf.match(/;[BW]\[/g)?.length ?? 0,
    answer: answers.match(new RegExp(`^${id} ${index + 1} (.*)`, "m"))?.[1].split(" "),
  }));
  return { id, steps };
});

const LESSONS_OF_THE_FIRST_COURSE = 15;
const COURSES = {
  first: lessons.slice(0, LESSONS_OF_THE_FIRST_COURSE),
  second: lessons.slice(LESSONS_OF_THE_FIRST_COURSE),
};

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
  // A stored reply comes after a pause.
  await expect(board.sentence).not.toContainText(/^\s*(Black played|黑棋下在)/);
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
  if (goal.startsWith("count") || goal === "choose") {
    return press(board.button(answer[0]));
  }
  if (goal.startsWith("tap")) {
    await tapAll(board, answer, hands);
    return press(board.button(say.check));
  }
  const first = answer[0] === "not" ? "A1" : answer.at(-1);
  await (first === "pass" ? press(board.button(say.pass)) : choose(board, first));
  while (/Keep going|to play again|请接着下|请黑棋继续/.test(await judged(board))) {
    await press(board.button(say.hint));
    await choose(board, (await judged(board)).match(/[A-J]\d/)[0]);
  }
}

/** Each wrong letter is tried before the answer. */
async function goThroughStep(board, step, [text, praise = "", misses = {}], say, hands) {
  await expect(board.sentence).toContainText(text);
  await expectAllOnScreen(board);
  for (const [letter, why] of Object.entries(misses)) {
    await hands.press(board.button(letter));
    await expect(board.sentence).toContainText(why);
    await expectAllOnScreen(board);
    await hands.press(board.button(say.retry));
  }
  if (step.answer) {
    await solve(board, step, say, hands);
    await expect(board.sentence).toContainText(say.right);
    await expect(board.sentence).toContainText(praise);
    await expectAllOnScreen(board);
  } else if (step.moves > 0) {
    await hands.press(board.button(say.watch));
    expect(await board.moveNumber()).toBe(step.moves);
  }
}

function goThroughCourses(language, hands) {
  const say = WORDS[language];
  test.use({ locale: language, contextOptions: { reducedMotion: "reduce" } });

  for (const [name, course] of Object.entries(COURSES)) {
    test(`each step of the ${name} course can be done, and fits the screen`, async ({ page }) => {
      test.slow();
      const board = new BoardDriver(page);
      for (const { id, steps } of course) {
        await page.goto(`/site/#learn/${id}`);
        for (const [index, step] of steps.entries()) {
          if (index > 0) {
            await hands.press(board.element.locator(".lesson-controls .primary"));
          }
          await goThroughStep(board, step, say.course[id].steps[index], say, hands);
        }
      }
    });
  }
}

for (const language of ["en", "zh"]) {
  test.describe(`by touch, in ${language}`, () => {
    test.use(SHORT_PHONE);
    goThroughCourses(language, BY_TOUCH);
  });
  test.describe(`by keyboard, in ${language}`, () => goThroughCourses(language, BY_KEYBOARD));
}
