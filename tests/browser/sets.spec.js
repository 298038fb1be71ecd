import { readFileSync } from "node:fs";
import {
  chooseFiles,
  fromMenu,
  linkTo,
  reloaded,
  sgfOf as sgfOn,
  storedIn,
} from "./app-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, test } from "./support.js";
import {
  dialogButton,
  linkInDialog,
  scanScreen,
  spreadsheetFrom,
  teachLink,
} from "./teach-support.js";

const ATARI = "AB[ed][de][fe]AW[ee]PL[B]";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

async function addFile(page, sgf) {
  await button(page, "Add a page").click();
  await chooseFiles(page, { "problems.sgf": sgf });
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Add \d/ })
    .click();
}

async function pupilAt(browser, link) {
  const page = await (
    await browser.newContext({ ...PHONE, locale: "en", serviceWorkers: "block" })
  ).newPage();
  await page.goto(link);
  return new BoardDriver(page).ready();
}

async function pupilWithOneProblem(openApp, browser) {
  const board = await openApp(teachLink(`(;SZ[9]${ATARI};B[ef]TE[1])`));
  await board.button("Hand out").click();
  return pupilAt(browser, await linkInDialog(board.page));
}

async function handIn({ page }, name) {
  await button(page, "All pages").click();
  await dialogButton(page, "Hand in").click();
  await expect(page.getByRole("dialog")).toContainText("for feedback, not for exams");
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  return linkInDialog(page);
}

function paste(page, text) {
  return page.getByLabel("Paste hand-in links here").fill(text);
}

test("a set of ten pages is made, presented, printed, solved on two phones and handed in", async ({
  openApp,
  page,
  browser,
}) => {
  const board = await openApp("#teach");
  await board.play("D5 E6 F5");
  await board.button("White stone").click();
  await board.play("E5");
  await board.button("Problem").click();
  await page.getByLabel("Question").fill("Take <b>it</b>.");
  await board.button("Play the answer").click();
  await board.play("D4");
  await page.getByLabel("Comment").fill("Correct is E4.");
  await board.play("E4");
  await board.button("Back to the set-up").click();
  await board.play("E4");
  await board.button("Mark right").click();
  await expect(board.element).toContainText("Tengen checked this problem");
  await expectAccessible(page);

  await board.button("Add a page").click();
  await dialogButton(page, "From the practice problems").click();
  for (let index = 1; index <= 9; index++) {
    await page.locator(".choosable").nth(index).click();
  }
  await expectAccessible(page);
  await dialogButton(page, "Add 9 pages").click();
  await board.button("All pages").click();
  await page.getByLabel("Title of the set").fill("Tuesday 俱乐部");
  await expectAccessible(page);

  await button(page, "Present").click();
  await expect(board.element).toContainText("1 of 10");
  await board.play("A1");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(board.sentence).toContainText("Right!");
  await page.keyboard.press("PageDown");
  await expect(board.element).toContainText("2 of 10");
  await page.keyboard.press("Escape");
  await board.button("Page 1").click();
  await expect(page.locator(".answers li")).toHaveCount(2);

  await board.button("Hand out").click();
  const link = await linkInDialog(page);
  console.log(`Ten problems: ${link.length} characters`);
  await dialogButton(page, "Fill the screen").click();
  expect(await scanScreen(page, 900)).toBe(link);
  await page.keyboard.press("Escape");
  await dialogButton(page, "Print…").click();
  await expect(page.locator(".questions figure")).toHaveCount(10);
  await expect(page.locator(".questions figcaption").first()).toHaveText(
    "1. Black to play. Take <b>it</b>.",
  );
  await expectAccessible(page);
  await page.getByLabel("With the answers").uncheck();
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }

  const mia = await pupilAt(browser, link);
  await expect(mia.element).toContainText("1 of 10");
  await mia.tap("D4");
  await expect(mia.sentence).toContainText(/White played E4\. Wrong.*Correct is E4\./s);
  await reloaded(mia);
  await mia.tap("E4");
  await mia.button("Next").click();
  await reloaded(mia);
  await expect(mia.element).toContainText("2 of 10");
  await mia.button("Show answer").click();
  await expectAccessible(mia.page);
  const wang = await pupilAt(browser, link);
  await wang.tap("E4");
  await expect(wang.sentence).toContainText("Right!");
  const codes = [await handIn(mia, "=Mia"), await handIn(wang, "王小明")];
  await expectAccessible(wang.page);

  await page.goto(codes[0]);
  await expect(page.getByRole("rowheader", { name: "=Mia" })).toBeVisible();
  await paste(
    page,
    `19:02 王: ${codes[1]} 谢谢\n19:03 Mia: ${codes[0]}\n${codes[1].slice(0, -5)}\n${fixture("hand-in-v1.txt")}`,
  );
  await expect(page.getByRole("main")).toContainText("Added: 王小明. Here already: =Mia.");
  await expect(page.getByText("王小明’s hand-in is cut off or damaged")).toBeVisible();
  await expect(page.getByText("Mia 王’s hand-in is for another set")).toBeVisible();
  await expect(page.getByText("the first wrong answer")).toBeVisible();
  await expectAccessible(page);
  const sheet = await spreadsheetFrom(page);
  expect(sheet[0][0]).toBe("Pupil");
  expect(sheet[1].slice(0, 8)).toEqual([
    "=Mia",
    0,
    1,
    "Right later",
    "D4",
    "Shown",
    null,
    "Skipped",
  ]);
  expect(sheet[2].slice(0, 4)).toEqual(["王小明", 1, 0, "Right at once"]);

  await button(page, "Problem 1").click();
  await expect(board.element).toContainText("1 of 2 were right at once.");
  await board.button("D4 × 1").click();
  await expect(board.sentence).toContainText("White played E4");
  await expectAccessible(page);
});

test("a hand-in is read by the camera, and a second one updates its row", async ({
  openApp,
  page,
  browser,
}) => {
  const pupil = await pupilWithOneProblem(openApp, browser);
  const first = await handIn(pupil, "Zoë");
  await dialogButton(page, "Results").click();
  await paste(page, first);
  await expect(page.getByRole("row", { name: /Zoë/ })).toHaveAccessibleName(/Skipped/);

  await pupil.page.keyboard.press("Escape");
  await pupil.tap("E4");
  await handIn(pupil, "zoë");
  const shown = (await pupil.page.screenshot()).toString("base64");
  await page.evaluate(async (png) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${png}`)).blob(),
    );
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    setInterval(() => canvas.getContext("2d").drawImage(image, 0, 0), 100);
    navigator.mediaDevices.getUserMedia = async () => (window.camera = canvas.captureStream());
  }, shown);
  await button(page, "Scan codes").click();
  await expect(page.getByRole("dialog")).toContainText("Updated: zoë.");
  await page.keyboard.press("Escape");
  await expect(page.locator(".grid tbody tr")).toHaveAccessibleName(/zoë Right at once/);
  await expect.poll(() => page.evaluate(() => window.camera.active)).toBe(false);
});

test("the check says what is wrong with each problem before it is handed out", async ({
  openApp,
  page,
}) => {
  const board = await openApp("#teach");
  const problems = [
    `${ATARI}`,
    `${ATARI}AW[ef];B[ef]TE[1]`,
    "AB[ed][de][ff]AW[ee][bh]PL[B];B[fe];W[ef];B[eg]TE[1]",
    "AB[eh]AW[ei]PL[B];B[di];W[fi];B[gi]TE[1]",
  ];
  await addFile(page, problems.map((each) => `(;SZ[9]XP[marked]${each})`).join(""));
  await board.button("Hand out").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Some problems need a look");
  const finding = (number) => dialog.getByRole("listitem").filter({ hasText: `Page ${number}` });
  await expect(finding(1)).toContainText("has no answer");
  await expect(finding(2)).toContainText("E4 is occupied");
  await expect(finding(3)).toContainText("F5 does not work");
  await expect(finding(4)).toContainText(/F1.* too, but would count as wrong/);
  await expect(dialog.getByRole("textbox", { name: "Link" })).toBeHidden();
  await dialogButton(page, "Page 2").click();
  await expect(board.button("Black E4 marked right illegal")).toBeVisible();
});

test("answers outlast a change of turn or stones, a reload, and the way from Review", async ({
  openApp,
  page,
}) => {
  const board = await openApp(linkTo(`(;SZ[9]${ATARI}(;B[df];W[ef])(;B[ef]C[RIGHT]))`, "r.1"));
  await board.press("Teach from here");
  await expect(page.locator(".answers li")).toHaveCount(2);
  await reloaded(board);
  await board.button("Set up").click();
  await board.play("A1");
  await board.button("White").click();
  await expect(board.element).toContainText(
    "White is to play, but an answer starts with the other colour",
  );
  await board.button("Black").click();
  expect(await sgfOn(board)).toMatch(/\[ai\].*\(;B\[df\];W\[ef\]\)\s*\(;B\[ef\]TE\[1\]\)/s);
  await board.button("Black D4").click();
  await board.button("Remove this move and all that follows it").click();
  await expect(page.locator(".answers li")).toHaveCount(1);
  await board.button("Undo").click();
  await expect(page.locator(".answers li")).toHaveCount(2);
});

test("pages have their own size and crop, and are reordered, copied and removed with undo", async ({
  openApp,
  page,
}) => {
  const board = await openApp(teachLink("(;SZ[19]AB[cc]C[Corner])"));
  await page.getByLabel("Crop to the stones").check();
  await board.button("Play").click();
  await board.play("D17");
  await board.button("Set up").click();
  await board.play("E17");
  await expect(board.button("Page 2")).toHaveAttribute("aria-current", "true");
  await board.button("Clear").click();
  await board.play("Q4");
  await page.getByLabel("Caption").fill("Far side");
  await board.button("Page 1").click();
  expect(await sgfOn(board)).toMatch(/AB\[cc\].*VW\[aa:gg\].*;B\[dc\]\)/s);

  await board.button("All pages").click();
  const captions = page.locator(".page-cards .tile > .quiet");
  await button(page, "Move page 2 earlier").click();
  await button(page, "Copy page 2").click();
  await button(page, "Remove page 1").click();
  await expect(captions).toHaveText(["Corner", "Corner"]);
  await button(page, "Undo").click();
  await page.reload();
  await expect(captions).toHaveText(["Far side", "Corner", "Corner"]);
  await page.getByLabel("Title of the set").fill("Week 1");
  await button(page, "New set").click();
  await board.play("E5");
  await board.button("All pages").click();
  await page.getByRole("button", { name: /Week 1/ }).click();
  await expect(captions).toHaveCount(3);
});

test("paper has every right line, a played position, whole boards and readable numbers", async ({
  openApp,
  page,
}) => {
  await openApp("#teach");
  const two = "(;SZ[19]XP[marked]AB[ba]AW[aa]PL[B](;B[ab]TE[1])(;B[bb];W[ab];B[ac]TE[1]))";
  await addFile(page, `${two}(;SZ[9]XP[position]GC[Two stones];B[ee];W[cc])`);
  await page.goto("/site/#teach/print");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".questions figure").nth(1).locator(".black, .white")).toHaveCount(2);
  await expect(page.locator(".printed-answers b")).toHaveText(["1a.", "1b.", "2."]);
  const answer = page.locator(".printed-answers svg").nth(1);
  await expect(answer.locator("path[stroke-linecap]")).toHaveCount(38);
  const points = await answer
    .locator("text[font-weight]")
    .first()
    .evaluate((text) => text.getAttribute("font-size") * text.getScreenCTM().a * 0.75);
  expect(points).toBeGreaterThan(8);
});

test("a problem file opens for solving, and a saved set opens as the same set", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await fromMenu(page, "Open…");
  await chooseFiles(page, {
    "week.sgf": `(;SZ[9]${ATARI};B[ef])(;SZ[9]AB[ba]AW[aa](;B[bb])(;B[ab]C[+Taken.]))`,
  });
  await expect(board.element).toContainText("1 of 2");
  await expect(board.element).toContainText("marks no answer");
  expect(await board.moveNumber()).toBe(0);
  await board.play("E4");
  await board.button("Next").click();
  await board.play("A8");
  await expect(board.sentence).toContainText(/solved\.\s*Taken\./);

  await button(page, "All pages").click();
  await dialogButton(page, "More").click();
  await dialogButton(page, "Edit in Teach").click();
  await board.button("Hand out").click();
  const saved = await downloaded(page, dialogButton(page, "Save as a file"));
  expect(saved.match(/EV\[week\]/g)).toHaveLength(2);
  await fromMenu(page, "Open…");
  await chooseFiles(page, { "renamed.sgf": saved });
  // Teach has a button of the same name, and stays on show until the set has opened.
  await expect(board.element.getByRole("heading", { name: "week" })).toBeVisible();
  await button(page, "All pages").click();
  await expect(page.getByRole("dialog", { name: "week" })).toContainText("2 right at once");
});

test("a file with no marks tells the teacher which line was taken", async ({ openApp, page }) => {
  const board = await openApp("#teach");
  await board.button("Add a page").click();
  await chooseFiles(page, { "a.sgf": `(;SZ[9]${ATARI}(;B[ef])(;B[df]))`, "b.sgf": "no record" });
  await expect(page.getByRole("dialog")).toContainText("its first line was taken: E4.");
  await expect(page.getByRole("alert")).toContainText("b.sgf could not be opened");
});

test("the first release's worksheet opens as a set", async ({ openApp, page }) => {
  await openApp();
  await page.evaluate(
    (stored) => {
      for (const [key, value] of Object.entries(stored)) {
        localStorage.setItem(key, JSON.stringify(value));
      }
      history.replaceState(null, "", "#teach/pages");
    },
    JSON.parse(fixture("worksheet-v1.json")),
  );
  await page.reload();
  await expect(page.getByLabel("Title of the set")).toHaveValue("Class 4b");
  await page.goto("/site/#teach/print");
  await expect(page.locator(".printed-answers")).toContainText(/1\. 3.*Fill its last liberty\./s);
});

test("a set is embedded whole, and a problem with no mark tells its author the answer", async ({
  openApp,
  page,
}) => {
  const board = await openApp("#teach");
  await addFile(page, `(;SZ[9]XP[position]C[Look.];B[ee])(;SZ[13]XP[marked]${ATARI};B[ef])`);
  await board.button("Page 2").click();
  await fromMenu(page, "Embed");
  const preview = await new BoardDriver(
    page,
    page.getByRole("dialog").locator("tengen-board"),
  ).ready();
  await expect(preview.element).toContainText("Look.");
  expect((await preview.element.locator("canvas").boundingBox()).width).toBeGreaterThan(250);
  expect((await preview.rows())[4]).toBe("....X....");
  await preview.button("Next").click();
  await expect(preview.element).toContainText("2 of 2");
  await preview.play("N1");
  await expect(preview.sentence).toContainText("not the answer given");
  await dialogButton(page, "Problem").click();
  await expect(page.getByRole("dialog")).toContainText("taken as the answer: E8.");
});

test("a pupil's own link is named as theirs, and a problem added later is not called skipped", async ({
  openApp,
  page,
  browser,
}) => {
  const pupil = await pupilWithOneProblem(openApp, browser);
  const code = await handIn(pupil, "Mia");
  await pupil.page.goto(code);
  await expect(pupil.page.getByRole("alert")).toContainText("your own hand-in");

  await page.goto("/site/#teach/pages");
  await button(page, "Copy page 1").click();
  await page.goto(code);
  await expect(page.getByRole("img", { name: "Skipped" })).toHaveCount(1);
  await expect(page.getByText("An empty cell: the problem was added")).toBeVisible();
  await expect(page.getByText("the first wrong answer")).toBeHidden();
});

test("next week's pages are offered a new set, once this one has been handed out", async ({
  openApp,
  page,
}) => {
  const board = await openApp(teachLink(`(;SZ[9]${ATARI};B[ef]TE[1])`));
  await board.button("Hand out").click();
  await linkInDialog(page);
  await reloaded(board);
  await board.button("Add a page").click();
  await dialogButton(page, "Start a new set").click();
  await expect.poll(async () => (await board.rows()).join("")).not.toContain("X");
  await board.button("Add a page").click();
  await expect(dialogButton(page, "From the course")).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("handed out");
});

test("every topic of the course gives pages", async ({ openApp, page }) => {
  const board = await openApp("#teach");
  await board.button("Add a page").click();
  await dialogButton(page, "From the course").click();
  const topic = page.getByRole("dialog").getByRole("combobox");
  await expect(topic.locator("option")).toHaveCount(25);
  for (let index = 0; index < 25; index++) {
    await topic.selectOption({ index });
    await expect(page.locator(".choosable").first()).toBeVisible();
  }
});

test("a problem file's guessed encoding is told to the pupil and the teacher, and can be changed", async ({
  openApp,
  page,
}) => {
  const file = Buffer.from(`(;SZ[9]C[Ren\xe9e]${ATARI};B[ef]C[RIGHT])`, "latin1");
  const readAsChinese = async () => {
    await page.getByText(/notes? on this file/).click();
    await expect(page.getByText("which is a guess")).toBeVisible();
    await page.getByLabel("Text encoding").selectOption("gb18030");
  };
  const board = await openApp();
  await fromMenu(page, "Open…");
  await chooseFiles(page, { "week.sgf": file });
  await readAsChinese();
  await expect(board.element).toContainText(/1 of 1/);
  await expect(board.element).toContainText("Ren閑");

  await page.getByRole("link", { name: "Teach", exact: true }).click();
  await board.button("Add a page").click();
  await chooseFiles(page, { "week.sgf": file });
  await readAsChinese();
  await expect(page.locator(".choosable")).toHaveAttribute("title", "Ren閑");
});

test("on a small phone, a page that is added comes into sight, and so does the top of All pages", async ({
  openApp,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const board = await openApp("#teach");
  await board.button("Add a page").click();
  await dialogButton(page, "13×13").click();
  await expect(board.element.locator("canvas")).toBeInViewport({ ratio: 0.99 });

  const caption = page.getByLabel("Caption");
  await caption.fill("Far\ndown,\nand\nlong");
  expect(await caption.evaluate((field) => field.scrollHeight - field.clientHeight)).toBe(0);
  await board.button("All pages").click();
  await expect(page.getByLabel("Title of the set")).toBeInViewport({ ratio: 0.99 });
});

test("visiting an address changes no page", async ({ openApp, page }) => {
  const board = await openApp("#teach");
  await board.play("E5");
  const before = await storedIn(page, "texts");
  await page.goto("/site/#teach/problem");
  await page.reload();
  await board.ready();
  expect(await storedIn(page, "texts")).toEqual(before);
});
