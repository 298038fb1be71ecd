import { BoardDriver, expect, test } from "./support.js";

const RECORD = "(;SZ[9]RU[Japanese]KM[6.5];B[ee];W[cc];B[gg];W[gc])";

/** Sets properties, and waits until the board shows what they ask for. */
function set(board, properties) {
  return board.evaluate((element, values) => Object.assign(element, values).ready, properties);
}

const info = (board) => board.evaluate(({ game }) => ({ ...game.info, size: game.size }));

function picture(board) {
  return board.evaluate(async ({ shadowRoot }) => {
    await new Promise(requestAnimationFrame);
    return shadowRoot.querySelector("canvas").toDataURL();
  });
}

test("size, rules, komi and handicap set the game, at any time", async ({ openPage }) => {
  const board = await openPage(`<tengen-board size="13" rules="aga" handicap="2"></tengen-board>`);
  expect(await info(board)).toMatchObject({ size: [13, 13], rules: "aga", handicap: 2, komi: 0.5 });
  await set(board, { size: [7, 5], handicap: null });
  await expect(board.element).toHaveAttribute("size", "7x5");
  await board.play("C3");
  await set(board, { rules: "chinese" });
  expect(await info(board)).toMatchObject({ size: [7, 5], rules: "chinese", komi: 7.5 });
  await set(board, { komi: -3 });
  expect((await info(board)).komi).toBe(-3);
  expect(await board.moveNumber()).toBe(1);
});

test("move and mode change on a record, which keeps its own size", async ({ openPage }) => {
  const board = await openPage(`<tengen-board mode="review" move="2">${RECORD}</tengen-board>`);
  expect(await board.moveNumber()).toBe(2);
  await set(board, { move: 99 });
  expect(await board.evaluate(({ move }) => move)).toBe(4);
  await set(board, { move: 1 });
  await board.play("A1");
  await set(board, { size: 19, mode: "diagram" });
  expect((await board.rows()).at(-1)).toBe("O........");
  await expect(board.element.getByRole("img")).toBeVisible();
  await set(board, { mode: "problem" });
  expect(await board.moveNumber()).toBe(0);
});

test("each attribute of the look repaints, and so does a CSS variable", async ({ openPage }) => {
  const board = await openPage(`<tengen-board overlays="none">${RECORD}</tengen-board>`);
  for (const change of [{ overlays: "liberties" }, { coordinates: false }, { numbers: "all" }]) {
    const before = await picture(board);
    await set(board, change);
    await expect.poll(() => picture(board), JSON.stringify(change)).not.toBe(before);
  }
  await board.evaluate(({ style }) => style.setProperty("--tengen-board", "rgb(40 90 220)"));
  await expect.poll(async () => (await board.pixel("B2"))[2]).toBeGreaterThan(180);
});

test("parts take the page's styles", async ({ openPage }) => {
  const head = "<style>tengen-board::part(status) { color: rgb(1, 2, 3) }</style>";
  const board = await openPage("<tengen-board></tengen-board>", { head });
  await expect(board.element.getByRole("status")).toHaveCSS("color", "rgb(1, 2, 3)");
});

test("the language is the page's, or the board's own", async ({ openPage }) => {
  const board = await openPage("<tengen-board></tengen-board>", { lang: "zh-Hans" });
  await expect(board.sentence).toContainText("黑");
  await set(board, { lang: "en" });
  await expect(board.sentence).toContainText("Black to play");
});

test("the board follows a script, which may hand it a game", async ({ page, openPage }) => {
  const board = await openPage(`<tengen-board size="9"></tengen-board>`);
  await board.evaluate(({ game }) => game.play("E5"));
  await expect.poll(() => board.painted("E5")).toBe("black");
  await page.evaluate(async () => {
    const { Game } = await import("/lib/index.js");
    document.querySelector("tengen-board").game = new Game({ size: 5, setup: { white: ["B2"] } });
  });
  await expect.poll(() => board.painted("B2")).toBe("white");
});

test("properties that were set before the script ran still count", async ({ page, openPage }) => {
  await openPage("<tengen-board></tengen-board>", { script: "", waits: false });
  await page.evaluate(async () => {
    Object.assign(document.querySelector("tengen-board"), { size: 7, komi: 2 });
    await import("/lib/element.js");
  });
  const board = await new BoardDriver(page).ready();
  expect(await info(board)).toMatchObject({ size: [7, 7], komi: 2 });
});

test("the latest src wins over a slower one", async ({ server, openPage }) => {
  let release;
  const asked = new Promise((resolve) => {
    server.put("/slow.sgf", () => {
      resolve();
      return new Promise((reply) => {
        release = () => reply({ body: "(;SZ[5])" });
      });
    });
  });
  server.put("/quick.sgf", "(;SZ[7])");
  const board = await openPage(`<tengen-board src="slow.sgf"></tengen-board>`, { waits: false });
  await asked;
  await board.evaluate((element) => {
    window.first = element.ready;
  });
  await set(board, { src: "quick.sgf" });
  release();
  await board.evaluate(() => window.first);
  expect((await info(board)).size).toEqual([7, 7]);
});

test("a failed src shows its reason in place, and can be tried again", async ({
  page,
  server,
  errors,
  openPage,
}) => {
  errors.allow(/404/);
  const board = await openPage("<tengen-board></tengen-board>");
  const failure = await board.evaluate(async (element) => {
    const heard = new Promise((resolve) => element.addEventListener("tengen-error", resolve));
    element.src = "games/missing.sgf";
    return [await element.ready.catch(({ code }) => code), (await heard).detail.code];
  });
  expect(failure).toEqual(["fetch-failed", "fetch-failed"]);
  await expect(page.getByRole("alert")).toContainText("games/missing.sgf did not load (HTTP 404)");
  server.put("/games/missing.sgf", RECORD);
  await board.button("Try again").click();
  await expect.poll(() => board.evaluate(({ game }) => game?.moveNumber)).toBe(4);
});

test("content and attributes that make no sense say what is wrong", async ({
  page,
  server,
  openPage,
}) => {
  server.put("/empty.sgf", "");
  const tags = ['size="26">', 'rules="chess">', 'komi="much">', ">no record", 'src="empty.sgf">'];
  const html = tags.map((rest) => `<tengen-board ${rest}</tengen-board>`).join("");
  await openPage(html, { waits: false });
  await expect(page.getByRole("alert")).toHaveText([
    /26×26/,
    /unknown rules/,
    /komi/,
    /no game/,
    /file is empty/,
  ]);
});

test("a mistyped attribute is reported, and a mistyped mode shows no answer", async ({
  openPage,
  page,
}) => {
  const board = await openPage(`<tengen-board mode="puzzle">${RECORD}</tengen-board>`, {
    waits: false,
  });
  await expect(page.getByRole("alert")).toContainText("mode must be one of play, review");
  await set(board, { mode: "review " });
  const reported = await board.evaluate((element) => {
    const heard = [];
    element.addEventListener("tengen-error", ({ detail }) => heard.push(detail.message));
    Object.assign(element, { overlays: "atari, groups", crop: "a1:H6", opponent: "3 black" });
    Object.assign(element, { overlays: "liberty", crop: "A1-H6", numbers: "yes", opponent: "9" });
    return heard.map((message) => message.split(" ")[0]);
  });
  expect(reported).toEqual(["overlays", "crop", "numbers", "opponent"]);
});

test("rows may be parted by line break tags", async ({ openPage }) => {
  const board = await openPage("<tengen-board>. X O<br>. X O<br>\n. . .</tengen-board>");
  expect(await board.rows()).toEqual([".XO", ".XO", "..."]);
});
