import { dataLines, fixture, pointName } from "../node/support.js";
import {
  chooseFiles,
  downloadFrom,
  fromMenu,
  linkTo,
  newTab,
  reloaded,
  savedGames,
  sgfOf,
  sharedLink,
  storedIn,
} from "./app-support.js";
import { expect, expectAccessible, hasData, NO_DATA, STAND_IN_ENGINE, test } from "./support.js";

test.use(STAND_IN_ENGINE);

function store(page, items) {
  return page.addInitScript((entries) => {
    for (const [key, value] of entries) {
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }, Object.entries(items));
}

test("a reload returns to the same place, with the moves that were taken back", async ({
  openApp,
}) => {
  const board = await openApp();
  await board.play("E5 C3 G7");
  await board.button("Undo").click();
  await reloaded(board);
  expect(await board.moveNumber()).toBe(2);
  await board.press("Redo");
  await expect(board.sentence).toContainText("Black played G7");
});

test("two tabs keep a game each", async ({ openApp, context }) => {
  const first = await openApp();
  await first.play("E5");
  const second = await newTab(context);
  await second.play("C3");
  await first.play("G7");
  await second.play("D4");
  await expect((await reloaded(first)).sentence).toContainText("White played G7");
  await expect((await reloaded(second)).sentence).toContainText("Black played D4");
});

for (const length of [150_000, 6_000_000]) {
  test(`a move and a comment in ${length} characters outlast a reload at once`, async ({
    openApp,
    page,
  }) => {
    const board = await openApp();
    await fromMenu(page, "Open…");
    await chooseFiles(page, { "long.sgf": `(;SZ[9];B[ee];W[cc]C[${"long ".repeat(length / 5)}])` });
    await board.button("Previous move").click();
    await board.button("Edit").click();
    const loaded = page.waitForEvent("load");
    await board.evaluate((element) => {
      element.game.play("G7");
      const field = element.querySelector("textarea.comment");
      field.value = "Typed";
      field.dispatchEvent(new Event("input"));
      location.reload();
    });
    await loaded;
    await expect((await board.ready()).sentence).toContainText("White played G7");
    const [comment, size] = await board.evaluate(({ game }) => [game.comment, game.toSgf().length]);
    expect([comment, size > length]).toEqual(["Typed", true]);
  });
}

test("a long game survives a database that fails", async ({ openApp, page }) => {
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
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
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
        indexedDB: { get: refuse },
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

test("unsaved work keeps a sign, a download and a question, until there is room", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) {
        throw new DOMException("full", "QuotaExceededError");
      }
      return put.apply(this, values);
    };
  });
  await board.play("E5");
  await page.getByRole("button", { name: "Close" }).click();
  await board.play("C3");
  const sign = page.getByRole("button", { name: "Not saved", exact: true });
  await expectAccessible(page);
  await sign.click();
  expect(await downloadFrom(page, "Download SGF")).toContain(";B[ee];W[cg]");

  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await question).dismiss();

  await fromMenu(page, "New game");
  await expect(page.getByRole("dialog")).toContainText("will be lost when this page closes");
  await expect(page.getByRole("dialog")).not.toContainText("stays in My games");
  await page.getByRole("button", { name: "Start" }).click();
  await expect(await savedGames(page)).toHaveText([/Not saved/]);
  await page.keyboard.press("Escape");

  await page.evaluate(() => Object.assign(window, { isFull: false }));
  await board.play("A1");
  await expect(sign).toBeHidden();
  await reloaded(board);
  await expect(await savedGames(page)).toHaveCount(2);
});

test("a database that never answers lets the app start, say so, and keep the game", async ({
  openApp,
  page,
}) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...terms) => {
      const request = open(...terms);
      request.addEventListener(
        "success",
        (event) => sessionStorage.isMended || event.stopImmediatePropagation(),
      );
      return request;
    };
  });
  const board = await openApp();
  await expect(page.getByRole("alert")).toContainText("out of reach");
  await board.play("E5 C3");
  await expect(await savedGames(page)).toHaveCount(1);
  await page.evaluate(() => sessionStorage.setItem("isMended", "yes"));
  expect(await (await reloaded(board)).moveNumber()).toBe(2);
  expect(Object.values(await storedIn(page, "texts")).join()).toContain(";B[ee];W[cg]");
});

test("a long game that is open when the database is cleared is whole after a move", async ({
  openApp,
  page,
  context,
  server,
}) => {
  const board = await openApp();
  await fromMenu(page, "Open…");
  await chooseFiles(page, { "long.sgf": `(;SZ[9];B[ee]C[${"long ".repeat(60_000)}])` });
  await expect(board.sentence).toContainText("Black played E5");
  await storedIn(page, "texts");
  const devTools = await context.newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", {
    origin: server.origin,
    storageTypes: "indexeddb",
  });
  await board.play("C3");
  const whole = await sgfOf(board);
  expect(await sgfOf(await reloaded(board))).toBe(whole);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a second tab takes a changed setting, and does not undo it", async ({ openApp, context }) => {
  const first = await openApp();
  const second = await newTab(context);
  await fromMenu(first.page, "Dark");
  await expect(second.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await second.page.getByRole("button", { name: "中文" }).click();
  await expect((await reloaded(first)).sentence).toContainText("黑");
  await expect(first.page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("settings of a newer version are left as they are", async ({ openApp, page }) => {
  const newer = '{"version":2,"theme":"sepia"}';
  await store(page, { "tengen.settings": newer });
  await openApp();
  await expect(page.getByRole("alert")).toContainText("saved by a newer Tengen");
  await fromMenu(page, "Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await page.evaluate(() => localStorage.getItem("tengen.settings"))).toBe(newer);
});

test("the first release's games open, with the text that it kept in IndexedDB", async ({
  openApp,
  page,
  server,
}) => {
  await page.goto(server.put("/before.html", '<link rel="icon" href="data:,">'));
  await page.evaluate(
    async ({ database, session, ...items }) => {
      for (const [key, value] of Object.entries(items)) {
        localStorage.setItem(key, JSON.stringify(value));
      }
      sessionStorage.setItem("tengen.tab", JSON.stringify(session["tengen.tab"]));
      const request = indexedDB.open("tengen", 1);
      request.onupgradeneeded = () =>
        request.result.createObjectStore("records").put(database.large, "large");
      await new Promise((resolve) => request.addEventListener("success", resolve));
    },
    JSON.parse(fixture("library-v1.json")),
  );
  const board = await openApp();
  await expect(board.sentence).toContainText("Your turn");
  await board.press("Redo");
  expect(await board.moveNumber()).toBe(4);
  const entries = await savedGames(page);
  await expect(entries).toHaveCount(4);
  await entries.filter({ hasText: "joseki.sgf" }).click();
  await expect(page.getByRole("note", { name: "Comment" })).toHaveText("From the database");
});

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
  ["newer", () => "#sgf3.r.0.AAAA", /newer/],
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
