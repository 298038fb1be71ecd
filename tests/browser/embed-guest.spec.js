// The element as a guest in someone else's page.

import { BoardDriver, expect, PHONE, test } from "./support.js";

const MODES = ["play", "review", "problem", "edit", "diagram"];
const RECORD = "(;SZ[9]PB[Ann]AB[aa]C[A comment](;B[cc];W[dd])(;B[ee]))";

const allReady = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("tengen-board");
    await Promise.all([...document.querySelectorAll("tengen-board")].map(({ ready }) => ready));
  });

for (const lang of ["en", "zh"]) {
  test(`no mode shifts the page as it loads, at any width (${lang})`, async ({
    page,
    openPage,
  }) => {
    const columns = [240, 300, 374, 640, 720, 1200].map((width) => {
      const boards = MODES.map((mode) => `<tengen-board mode="${mode}">${RECORD}</tengen-board>`);
      return `<div style="width: ${width}px">${boards.join("")}</div>`;
    });
    const head = `<link rel="stylesheet" href="/lib/placeholder.css">`;
    await openPage(columns.join(""), { head, lang, script: "", waits: false });
    const sizes = () =>
      page
        .locator("tengen-board")
        .evaluateAll((boards) =>
          boards.map((b) => `${b.getAttribute("mode")} ${b.offsetWidth}×${b.offsetHeight}`),
        );
    const beforeScript = await sizes();
    expect(await page.locator("main").innerText()).not.toContain("SZ");

    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.evaluate(() => import("/lib/element.js").then(() => undefined));
    expect(await sizes()).toEqual(beforeScript);
    release();
    await allReady(page);
    expect(await sizes()).toEqual(beforeScript);
  });
}

test("it follows its container, from hidden to wide", async ({ page, openPage }) => {
  const board = await openPage(
    `<div id="box" hidden style="width: 200px"><tengen-board mode="diagram">${RECORD}</tengen-board></div>`,
  );
  const canvasWidth = () => board.element.locator("canvas").evaluate(({ width }) => width);
  await page.evaluate(() => box.removeAttribute("hidden"));
  await expect.poll(canvasWidth).toBe(200);
  await page.evaluate(() => box.style.setProperty("width", "500px"));
  await expect.poll(canvasWidth).toBe(500);
  await expect.poll(() => board.painted("A9")).toBe("black");
});

const TALL = `<tengen-board mode="review">${RECORD}</tengen-board><div style="height: 300vh"></div>`;

test("the wheel scrolls the page, and keys are its only when focused", async ({
  page,
  openPage,
}) => {
  const board = await openPage(TALL);
  const scrolled = () => page.evaluate(() => scrollY);
  await board.hover("E5");
  await page.keyboard.press("ArrowRight");
  await page.mouse.wheel(0, 60);
  await expect.poll(scrolled).toBe(60);
  expect(await board.moveNumber()).toBe(0);

  await board.evaluate((element) => element.focus({ preventScroll: true }));
  await page.keyboard.press("End");
  expect([await board.moveNumber(), await scrolled()]).toEqual([2, 60]);
  await board.evaluate((element) => element.blur());
  await page.keyboard.press("Home");
  await expect.poll(scrolled).toBe(0);
  expect(await board.moveNumber()).toBe(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const mode of ["play", "edit"]) {
    test(`a swipe over ${mode} scrolls the page, and places nothing`, async ({
      page,
      openPage,
    }) => {
      const board = await openPage(TALL.replace("review", mode));
      const before = await board.rows();
      const [x, y] = await board.centerOf("B2");
      const touch = await page.context().newCDPSession(page);
      const send = (type, touchPoints) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", [{ x, y }]);
      for (const distance of [30, 80, 150]) {
        await send("touchMove", [{ x, y: y - distance }]);
      }
      await send("touchEnd", []);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      expect(await board.rows()).toEqual(before);
    });
  }
});

test("it adds no global or style, and stores nothing", async ({ page, context, openPage }) => {
  await openPage(`<tengen-board size="9"></tengen-board>`, { script: "", waits: false });
  const traces = () =>
    page.evaluate(async () => ({
      globals: Reflect.ownKeys(window).map(String),
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
      stored: [localStorage.length, sessionStorage.length, document.cookie],
      databases: [await indexedDB.databases(), await caches.keys()],
    }));
  await page.locator("tengen-board").evaluate(() => undefined);
  const before = await traces();
  await page.evaluate(() => import("/lib/element.js").then(() => undefined));
  const board = await new BoardDriver(page).ready();
  await board.play("E5 C3");
  await board.evaluate(({ game }) => game.deadStones());
  expect(await traces()).toEqual(before);
  expect(await context.cookies()).toEqual([]);
});

test("fifty boards share one instance and one worker", async ({ page, openPage }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...args) => {
      window.instances += 1;
      return instantiate(...args);
    };
  });
  const [wasmFiles, workers] = [[], []];
  page.on("request", (request) => request.url().endsWith(".wasm") && wasmFiles.push(request));
  page.on("worker", (worker) => workers.push(worker));
  const tag = `<tengen-board style="width: 200px">(;SZ[5];B[cc];W[bb])</tengen-board>`;
  await openPage(tag.repeat(50));
  await allReady(page);
  expect(await page.evaluate(() => instances)).toBe(1);
  await page.evaluate(async () => {
    // This adds the whole of the board's module, the readers, the detector and unzip.
    await (await import("/lib/index.js")).init();
    const boards = [...document.querySelectorAll("tengen-board")];
    await Promise.all(boards.map(({ game }) => game.suggestMove({ level: 1 })));
  });
  expect(await page.evaluate(() => instances)).toBe(5);
  expect([wasmFiles.length, workers.length]).toEqual([6, 1]);
});

for (const [build, ...modes] of [
  ["board-play", "play", "play"],
  ["board-review", "play", "review"],
  ["board", "play", "diagram", "review"],
]) {
  test(`boards in ${modes} share ${build}.wasm`, async ({ page, openPage }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+\.wasm/) ?? [])));
    await openPage(modes.map((mode) => `<tengen-board mode="${mode}"></tengen-board>`).join(""));
    await allReady(page);
    expect(fetched).toEqual([`${build}.wasm`]);
  });
}

test("a game keeps its moves and its place as its modes need larger builds", async ({
  openPage,
}) => {
  const board = await openPage(`<tengen-board size="5" rules="chinese" komi="3"></tengen-board>`);
  const changeTo = (mode) =>
    board.evaluate((element, wanted) => {
      window.first ??= element.game;
      element.mode = wanted;
      return element.ready;
    }, mode);
  await board.play("A2 A1 B1 C3");
  await changeTo("review");
  await board.press("Previous move");
  await board.play("D4");
  await expect(board.element.locator(".tree g")).toHaveCount(6);
  await changeTo("edit");
  await board.play("E5");
  expect(await board.rows()).toEqual(["....X", "...O.", ".....", "X....", ".X..."]);
  expect(
    await board.evaluate(({ game }) => [
      game === window.first,
      game.info.komi,
      game.prisoners.black,
    ]),
  ).toEqual([true, 3, 1]);
  await changeTo("play");
  expect((await board.rows())[2]).toBe("..O..");
});

test("a board that is moved keeps its game, and still plays", async ({ page, openPage }) => {
  const board = await openPage(`<tengen-board>${RECORD}</tengen-board><div id="there"></div>`);
  await board.play("E5");
  await page.evaluate(async () => {
    const element = document.querySelector("tengen-board");
    element.remove();
    await new Promise(requestAnimationFrame);
    there.append(element);
  });
  await board.play("F5");
  expect((await board.rows())[4]).toBe("....XO...");
  await expect.poll(() => board.painted("F5")).toBe("white");
});

test("a removed board stops its job and is collected, while its game lives on", async ({
  page,
  openPage,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
      window.sent.push(message.type);
      window.onSent?.();
      postMessage.call(this, message);
    };
  });
  await openPage("", { waits: false });
  await page.evaluate(async () => {
    await customElements.whenDefined("tengen-board");
    const board = document.createElement("tengen-board");
    const isThinking = new Promise((resolve) => {
      window.onSent = resolve;
    });
    document.body.append(Object.assign(board, { size: 19, opponent: "5 black" }));
    await isThinking;
    board.remove();
    Object.assign(window, { game: board.game, removed: new WeakRef(board) });
  });
  expect(await page.evaluate(() => sent)).toContain("abort");
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => removed.deref() === undefined);
    })
    .toBe(true);
  expect(await page.evaluate(() => game.play("D4").moveNumber)).toBe(1);
});
