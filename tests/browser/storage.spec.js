import { deflateSync } from "node:zlib";
import { dataLines, fixture, pointName } from "../node/support.js";
import { BoardDriver, expect, hasData, NO_DATA, test } from "./support.js";

const linkTo = (sgf, place = "r.0") => `#sgf1.${place}.${deflateSync(sgf).toString("base64url")}`;

async function reloaded(board) {
  await board.page.reload();
  return board.ready();
}

function store(page, items) {
  return page.addInitScript((entries) => {
    for (const [key, value] of entries) {
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }, Object.entries(items));
}

async function sharedLink(board) {
  await board.button("Share").click();
  const field = board.page.getByRole("dialog").getByRole("textbox").first();
  await expect(field).toHaveValue(/#sgf1/);
  return field.inputValue();
}

test("a reload returns to the same place, with the moves that were taken back", async ({
  openApp,
}) => {
  const board = await openApp();
  await board.play("E5 C3 G7");
  await board.button("Undo").click();
  await reloaded(board);
  expect(await board.moveNumber()).toBe(2);
  await board.button("Redo").click();
  await expect(board.sentence).toContainText("Black played G7");
});

test("two tabs keep a game each", async ({ openApp, context }) => {
  const first = await openApp();
  await first.play("E5");
  const second = new BoardDriver(await context.newPage());
  await second.page.goto("/site/");
  await (await second.ready()).play("C3");
  await first.play("G7");
  await second.play("D4");
  await expect((await reloaded(first)).sentence).toContainText("White played G7");
  await expect((await reloaded(second)).sentence).toContainText("Black played D4");
});

test("a record too large for localStorage is kept too", async ({ openApp, page }) => {
  const board = await openApp(
    linkTo(`(;SZ[9]RU[Japanese]GC[${"long ".repeat(1_200_000)}];B[ee];W[cc])`, "r.2"),
  );
  await board.play("G7");
  const storedEnding = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      if ((await indexedDB.databases()).length === 0) {
        return "";
      }
      const database = await done(indexedDB.open("tengen"));
      const texts = await done(database.transaction("records").objectStore("records").getAll());
      return texts.map((text) => text.slice(-20)).join();
    });
  await expect.poll(storedEnding).toContain("B[gc]");
  await expect((await reloaded(board)).sentence).toContainText("Black played G7");
});

test("a game that outgrows its key survives a database that fails", async ({ openApp, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("no", "SecurityError");
    };
  });
  const board = await openApp(linkTo(`(;SZ[9]GC[${"x".repeat(99_900)}])`, "r.0"));
  await board.play("A1 A2 A3 A4 A5 A6 A7 A8 A9 B1 C1 D1 E1 F1 G1 H1");
  expect(await board.evaluate(({ game }) => game.toSgf().length)).toBeGreaterThan(100_000);
  expect(await (await reloaded(board)).moveNumber()).toBe(16);
});

for (const [trouble, notice, prepare] of [
  [
    "full",
    /storage is full/,
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
  ],
  [
    "blocked",
    /does not let Tengen save/,
    () => {
      const refuse = () => {
        throw new DOMException("no", "SecurityError");
      };
      Object.defineProperties(window, {
        localStorage: { get: refuse },
        sessionStorage: { get: refuse },
      });
    },
  ],
  [
    "damaged",
    /damaged/,
    () => {
      localStorage.setItem("tengen.settings", "{");
      localStorage.setItem("tengen.game.a", '{"version":1}');
      localStorage.setItem("tengen.game.b", "null");
    },
  ],
]) {
  test(`${trouble} storage gives a notice, and play goes on`, async ({ openApp, page }) => {
    await page.addInitScript(prepare);
    const board = await openApp();
    await board.play("E5 C3");
    await expect(page.getByRole("alert")).toContainText(notice);
    await page.getByRole("button", { name: "Close" }).click();
    await board.play("G7");
    expect(await board.moveNumber()).toBe(3);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("version 1 of the saved games and settings opens whole", async ({ openApp, page }) => {
  await store(page, JSON.parse(fixture("storage-v1.json")));
  const board = await openApp();
  await expect(board.sentence).toContainText("黑棋胜 5.5 目");
  const state = await board.evaluate(({ game, opponent, overlays, sound }) => [
    game.dead,
    opponent,
    overlays,
    sound,
  ]);
  expect(state).toEqual([["A3"], "2 white", "groups atari", false]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("version 1 of a link opens whole, at its move", async ({ openApp }) => {
  const board = await openApp(fixture("link-v1.txt"));
  await expect(board.sentence).toContainText("Move 2. White played G7");
  const sgf = await board.evaluate(({ game }) => game.toSgf());
  expect(sgf).toMatch(/小黑[\s\S]*Zoë[\s\S]*with a bracket[\s\S]*B\[gg\][\s\S]*TR\[ee\]/);
  expect(sgf).toContain("AB[aa][ba][ca][ia][ab][ai][bi][ii]");
  expect(sgf).toContain(";B[cg];W[dg];B[ch];W[dh];B[cf];W[df]");
});

test("two people play by sending links", async ({ openApp, browser }) => {
  const mine = await openApp();
  await mine.play("E5");
  const link = await sharedLink(mine);
  await expect(mine.page.getByRole("dialog")).toContainText(/this (machine|computer|device)/);
  await mine.page.keyboard.press("Escape");

  const theirs = new BoardDriver(await browser.newPage({ locale: "en" }));
  await theirs.page.goto(link);
  await (await theirs.ready()).play("C3");
  await mine.page.goto(await sharedLink(theirs));
  await theirs.page.close();
  await expect(mine.sentence).toContainText("White played C3. Black to play.");
});

test("a counted game of 250 moves fits in 1,000 characters", async ({ openApp, page }) => {
  test.skip(!hasData, NO_DATA);
  const games = dataLines("scoring/games.jsonl");
  const { sgf, dead } = games.find((game) => game.sgf.split(";").length === 252);
  const board = await openApp(linkTo(sgf, "r.250"));
  const names = dead.map((point) => pointName(point, 19));
  const counted = await board.evaluate(({ game }, stones) => {
    game.markDead(stones);
    game.accept();
    return game.toSgf();
  }, names);
  const link = await sharedLink(board);
  console.log(`A counted game of 250 moves: ${link.length} characters`);
  expect(link.length).toBeLessThan(1000);

  await page.goto("about:blank");
  await page.goto(link);
  expect(await (await board.ready()).evaluate(({ game }) => game.toSgf())).toBe(counted);
});

for (const [fault, link, notice] of [
  ["cut-off", () => fixture("link-v1.txt").slice(0, -3), /cut off/],
  ["cut-off header", () => "#sgf1.r", /cut off/],
  ["newer", () => "#sgf2.r.0.AAAA", /newer/],
  ["swelling", () => linkTo(`(;C[${" ".repeat(200_000_000)}])`), /unpacks to more/],
]) {
  test(`a ${fault} link says so, and the game stays`, async ({ openApp, page }) => {
    const board = await openApp();
    await board.play("E5");
    await page.goto(`/site/${link()}`);
    await expect(page.getByRole("alert")).toContainText(notice);
    expect(await board.moveNumber()).toBe(1);
  });
}
