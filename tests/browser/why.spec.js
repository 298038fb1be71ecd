import { readFileSync } from "node:fs";
import { linkTo, reloaded, sgfOf } from "./app-support.js";
import { expect, expectAccessible, PHONE, test } from "./support.js";

/** Black leaves eight stones in atari, and White takes them. */
const SET_UP = "SZ[9]KM[6.5]AB[bb:ec][ga:gi]AW[aa:fa][ab][ac][fb][ad:fd][fe:fi]";
const LOST = `(;${SET_UP}RE[W+R];B[hh];W[fc])`;

const explain = (board) => board.button(/Why did I lose\?|Explain this game/).click();

async function explained(openApp, sgf = LOST) {
  const board = await openApp(linkTo(sgf));
  await explain(board);
  await expect(board.button("Summary")).toBeVisible();
  return board;
}

const candidates = (board) => board.element.locator(".candidates button");
const expectPainted = (board, point, color) => expect.poll(() => board.painted(point)).toBe(color);

test("the story leads to the worst move, its cause and both its lines", async ({
  openApp,
  page,
}) => {
  const board = await explained(openApp);
  const before = await sgfOf(board);
  await expect(board.sentence).toContainText(/Black’s worst moment was move 1, which cost about/);
  await expect(board.element.locator(".graph")).toContainText(/Black \+\d+.*White \+\d+/s);
  await expectAccessible(page);
  await board.button("See move 1").click();
  await expect(board.sentence).toContainText(
    /These 8 stones were in atari, and White took them. Black’s H2 cost about \d+ points. F7 was better./,
  );
  await expect(candidates(board).first()).toContainText(/F7\s*best/);
  await expect(candidates(board).filter({ hasText: "played" })).toContainText(/H2\s*−\d+/);
  await expectAccessible(page);

  await board.button("After H2").click();
  await expect(board.element.locator(".detail")).toHaveText("1 Black H2, 2 White F7");
  await expectPainted(board, "F7", "white");
  await board.button("After F7").click();
  await expectPainted(board, "F7", "black");
  // The first click on the board only puts the line away.
  await board.play("B2");
  await expectPainted(board, "F7", "empty");
  expect(await sgfOf(board)).toBe(before);

  await page.getByRole("slider", { name: "The lead through the game" }).fill("2");
  await expect(board.sentence).toContainText("Move 2.");
  await board.button("Summary").click();
  await board.button("White").click();
  await expect(board.sentence).toContainText("Move 2, F7, was well played.");
});

test("a move that is tried can be asked about, and answered", async ({ openApp, page }) => {
  const board = await explained(openApp);
  await board.button("See move 1").click();
  await board.play("J1");
  await expect(board.sentence).toContainText(/Black played J1.*White leads by about/);
  await board.button("Why J1?").click();
  await expect(board.sentence).toContainText(/These 8 stones.*Black’s J1 cost about/);
  await board.button("Back").click();
  await expect(candidates(board).first()).toContainText("F7");
  await board.button("Let White play").click();
  await expect(board.sentence).toContainText("White played F7");
  await board.button("Why F7?").click();
  await expect(board.sentence).toContainText(/F7 is a sound move here.*F7 wins these 8 stones/);
  await board.button("Back").click();

  await candidates(board).nth(1).click();
  await board.button(/^Play [A-J]\d$/).click();
  expect(await board.moveNumber()).toBe(3);
  // The graph is of the game, so it leads back there.
  await page.getByRole("slider").fill("1");
  await expect(board.sentence).toContainText("Black played H2");
});

test("Try again hides the answer, answers a poor move, and leaves the game alone", async ({
  openApp,
}) => {
  const board = await explained(openApp);
  const before = await sgfOf(board);
  await board.button("1 · captured").click();
  await board.button("Try again").click();
  await expect(board.element.locator(".panel")).not.toContainText("F7");
  await board.play("J1");
  await expect(board.sentence).toContainText(/That costs about.*White answers at/);
  await expect.poll(() => board.painted("F7")).toBe("white");
  await board.button("Try again").click();
  await board.play("F7");
  await expect(board.sentence).toContainText("Yes, that is the move!");
  await board.button("Back").click();
  await board.press("Hide the analysis");
  await expect(board.button("Why did I lose?")).toBeVisible();
  expect(await sgfOf(board)).toBe(before);
});

test("the analysis is kept with the game, and can be added to its record", async ({
  openApp,
  page,
  errors,
}) => {
  errors.allow(/Failed to load resource/);
  const board = await explained(openApp);
  await page.route("**/engine*.wasm", (route) => route.abort());
  for (const _ of ["once", "and again"]) {
    await reloaded(board);
    await expect(board.button("See move 1")).toBeVisible();
    await board.press("Add to the record");
  }
  expect((await sgfOf(board)).replaceAll("\n", "")).toMatch(
    /RE\[W\+R\].*\(;B\[hh\]C\[These 8 stones[^\]’]*Black’s H2 cost[^\]’]*\];W\[fc\]\)\(;B\[fc\]C\[F7 was better.\];W/,
  );
});

test("a review that an earlier release kept opens whole, and is made anew", async ({
  openApp,
  page,
}) => {
  const board = await explained(openApp);
  const earlier = readFileSync(new URL("../fixtures/review-v1.json", import.meta.url), "utf8");
  await page.evaluate(
    async (value) => {
      const answer = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await answer(indexedDB.open("tengen-reviews"));
      const store = database.transaction("reviews", "readwrite").objectStore("reviews");
      await answer(store.put(value, (await answer(store.getAllKeys()))[0]));
      database.close();
    },
    JSON.parse(earlier.replace(/"loss": \d+/, '"loss": 99')),
  );
  const held = [];
  await page.route("**/weights*.bin", (route) => held.push(route));
  await reloaded(board);
  await board.button("See move 1").click();
  await expect(board.sentence).toContainText(/8 stones were in atari.*cost about 99 points/);
  await board.button("After H2").click();
  await expectPainted(board, "F7", "white");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await Promise.all(held.map((route) => route.continue().catch(() => undefined)));
  await expect(board.sentence).not.toContainText("99");
});

test("the review follows a change to the game, and a change of language", async ({
  openApp,
  page,
}) => {
  const board = await explained(openApp);
  await board.button("See move 1").click();
  await board.play("F7");
  await board.button("Edit").click();
  await board.button("Make main line").click();
  await board.button("Edit").click();
  await board.button("Summary").click();
  await expect(board.sentence).not.toContainText("worst moment");
  await page.getByRole("button", { name: "中文" }).click();
  await expect(board.sentence).toContainText("没有明显的失误");
});

test("a clean game is told so, and a position with no moves has its best ones", async ({
  openApp,
  page,
}) => {
  const board = await explained(openApp, "(;SZ[9]KM[6.5];B[ee])");
  await board.button("Black").click();
  await expect(board.sentence).toContainText("No move of Black’s was clearly a mistake.");
  await expect(board.button(/^See move/)).toBeHidden();
  await page.goto(`/site/${linkTo(`(;${SET_UP})`)}`);
  await board.button("Show the best moves").click();
  await expect(candidates(board).first()).toContainText("F7");
});

test("the work can be stopped, and a failure can be tried again", async ({
  openApp,
  page,
  errors,
}) => {
  errors.allow(/Failed to load resource/);
  const held = [];
  await page.route("**/weights*.bin", (route) => held.push(route));
  const board = await openApp(linkTo(LOST));
  const progress = page.getByRole("progressbar", { name: "Looking through the game…" });
  await explain(board);
  await expect(progress).toBeVisible();
  await board.press("Hide the analysis");
  await explain(board);
  await expect(progress).toBeVisible();
  await page.route("**/weights*.bin", (route) => route.abort());
  await Promise.all(held.map((route) => route.abort()));
  await expect(board.sentence).toContainText("could not be loaded");
  await page.unrouteAll();
  await board.button("Try again").click();
  await expect(board.button("See move 1")).toBeVisible();
});

test("a review uses each core, and gives the same answer on any number", async ({ openPage }) => {
  const board = await openPage(`<tengen-board mode="review">${LOST}</tengen-board>`);
  const workers = [];
  board.page.on("worker", (worker) => workers.push(worker));
  const reviewOn = (cores) =>
    board.evaluate(({ game }, value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
      return game.review();
    }, cores);
  const alone = await reviewOn(1);
  expect(alone.mistakes[0].lines.played).toEqual(["H2", "F7"]);
  expect(await reviewOn(3)).toEqual(alone);
  expect(workers.length).toBe(3);
  await expect.poll(() => board.page.workers().length).toBe(1);
});

test("an embedded review loads nothing for its analysis until that is switched on", async ({
  openPage,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const board = await openPage(`<tengen-board mode="review">${LOST}</tengen-board>`);
  await board.button("Next move").click();
  expect(fetched.join()).not.toMatch(/engine|weights|why/);
  await board.button("Explain").click();
  await board.button("See move 1").click();
  await expect(board.sentence).toContainText("These 8 stones were in atari");
  await expectAccessible(page);
  await board.button("Try again").click();
  await board.play("F7");
  await board.button("Back").click();
  await board.button("Explain").click();
  await expect(board.button("Summary")).toBeHidden();
  await board.evaluate((element) => element.setAttribute("analysis", ""));
  await expect(board.button("Summary")).toBeVisible();
  await board.evaluate((element) => {
    element.constructor.addSentences("en", { why: { captured: () => "Gone." } });
  });
  await board.button("See move 1").click();
  await expect(board.sentence).toContainText("Gone.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a loss to the computer leads to its explanation, and back to the result", async ({
    openApp,
    page,
  }) => {
    const board = await openApp();
    await board.button("Play the computer").click();
    await expect(page.getByLabel("Level")).toBeVisible();
    await board.tap("A1");
    await expect(board.sentence).toContainText("Your turn");
    await board.resign();
    await expect(board.button("Why did I lose?")).toHaveClass(/primary/);
    await board.button("Why did I lose?").click();
    await board.button("See move 1").click();
    await expect(board.sentence).toContainText(/probably.*Black’s A1 cost about/);
    await expect(board.button("Try again")).toBeInViewport({ ratio: 1 });
    await page.goBack();
    await expect(board.sentence).toContainText("The computer won.");
    expect(await board.moveNumber()).toBe(2);
  });
});
