// A board in a real site: Markdown, older players' markup, collections, commentary and languages.

import MarkdownIt from "markdown-it";
import { linkTo } from "./app-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, test } from "./support.js";

const PROBLEM = "(;SZ[9]AB[ba]AW[aa](;B[ab]C[正解 *now*])(;B[cc]))";
const SET = `${PROBLEM}(;SZ[5]C[Just look.]AB[cc])(;SZ[7]C[Third.]AB[ba]AW[aa];B[ab]C[RIGHT])`;
const GAMES = "(;SZ[9]PB[Ann]PW[Bo];B[ee])(;SZ[5]GN[Second];B[cc];W[bb])";
const COMMENTED = `(;SZ[19]PB[Ann];B[pd]C[Black could also try D4, but not Z99. ${"More words. ".repeat(20)}];W[dp])`;
const markdown = new MarkdownIt({ html: true, typographer: true, linkify: true });

function boardAt(page, index) {
  return new BoardDriver(page, page.locator("tengen-board").nth(index)).ready();
}

async function isOnScreen(locator) {
  return locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= -1 && bottom <= innerHeight;
  });
}

test("a board fetches only the readers that its record needs", async ({
  page,
  server,
  openPage,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+(?=\.wasm)/) ?? [])));
  const gbk = (label) => Buffer.from(`(;${label}PB[\xc2\xed\xcf\xfe\xb4\xba])`, "latin1");
  server.put("/labelled.sgf", gbk("CA[gb2312]"));
  server.put("/bare.sgf", gbk(""));
  const board = await openPage(`<tengen-board mode="review">${GAMES}</tengen-board>`);
  const blackIn = (attributes) =>
    board.evaluate(async (element, changes) => {
      await Object.assign(element, changes).ready;
      return element.game.info.black;
    }, attributes);
  expect(fetched).toEqual(["board-review"]);
  expect(await blackIn({ src: "/labelled.sgf" })).toBe("马晓春");
  expect(fetched).toEqual(["board-review", "readers"]);
  expect(await blackIn({ src: "/bare.sgf" })).toBe("马晓春");
  expect(fetched).toEqual(["board-review", "readers", "detector"]);
  expect(await blackIn({ encoding: "euc-kr" })).not.toBe("马晓春");
});

test("the dialog's snippet survives Markdown, on a page that is not in UTF-8", async ({
  page,
  server,
  openApp,
}) => {
  await openApp(linkTo(PROBLEM, "r.0"));
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  await page.getByRole("button", { name: "Problem", exact: true }).click();
  const snippet = await page.getByLabel("Paste this into your page").inputValue();
  expect(snippet).toMatch(/^[\n -~]*$/);
  const tagAlone = snippet.match(/<tengen-board.*<\/tengen-board>/)[0];
  const body = markdown.render(`A problem:\n${snippet}\n\nThe same again: ${tagAlone}`);
  const headers = { "Content-Type": "text/html; charset=windows-1252" };
  await page.goto(server.put("/blog.html", `<link rel="icon" href="data:,">${body}`, headers));
  for (const index of [0, 1]) {
    const board = await boardAt(page, index);
    await board.play("A8");
    await expect(board.sentence).toContainText("Right!");
    await expect(board.element).toContainText("*now*");
  }
});

test("a record that Markdown has changed is an error", async ({ page, openPage }) => {
  const linked = `<tengen-board mode="problem">(;SZ[9]AB[ba]AW[aa](;B[ab])(;B[cc]))</tengen-board>`;
  const cut = `See <tengen-board mode="problem">(;SZ[9]AB[ba]AW[aa];B[cc]\n\n;W[ab])</tengen-board>`;
  const whole = `<tengen-board mode="review">(;SZ[9]C[See https://example.org/go today])</tengen-board>`;
  await openPage([linked, whole, cut].map((text) => markdown.render(text)).join(""), {
    waits: false,
  });
  await expect(page.getByRole("alert")).toHaveText([
    /Markdown has changed/,
    /Markdown has changed/,
  ]);
  await boardAt(page, 1);
});

test("auto.js makes boards of blocks, links and older players", async ({
  page,
  server,
  openPage,
}) => {
  server.put("/games.sgf", GAMES);
  const fence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\`\n\n`;
  const post = markdown.render(
    `${fence("sgf", GAMES)}${fence("sgf-problem", PROBLEM)}${fence("sgf", "$$B A title\n$$ ----\n$$ | . X")}` +
      `${fence("js", "(;B[aa])")}[A game](/games.sgf#tengen) and [a plain link](/games.sgf)`,
  );
  const old = `<div data-wgo="/games.sgf" data-wgo-move="1">Sorry, your browser has no WGo.</div>
    <div data-wgo-diagram="(;SZ[9]AB[aa])" data-wgo-board="section: {right: 4, bottom: 3}"></div>
    <div class="eidogo-player-auto" sgf="/games.sgf"></div>
    <div class="eidogo-player-problem">${PROBLEM}</div>`;
  await openPage(post + old, { script: "/lib/auto.js" });
  const facts = await page.locator("tengen-board").evaluateAll(async (boards) => {
    await Promise.all(boards.map(({ ready }) => ready));
    return boards.map(({ mode, game, move, crop }) =>
      [mode, game.size[0], move, crop ?? ""].join(" ").trim(),
    );
  });
  expect(facts).toEqual([
    "review 9 0",
    "problem 9 0",
    "diagram 19 0",
    "review 9 0",
    "review 9 1",
    "diagram 9 0 A4:E9",
    "review 9 0",
    "problem 9 0",
  ]);
  await expect(page.getByText("A title")).toBeVisible();
  await expect(page.locator("pre")).toHaveCount(1);
  await expect(page.getByRole("link")).toHaveCount(2);
  await expect(page.getByText("Sorry")).toHaveCount(0);
});

test("auto.js keeps what older pages say of height, section and move, and each diagram", async ({
  page,
  server,
  openPage,
}) => {
  server.put("/13.sgf", "(;SZ[13];B[cj];W[dj])");
  await openPage(
    `<div data-wgo="/13.sgf" data-wgo-move="m: 2, 1: 0" data-wgo-board="section: {top: 6, right: 6}"
      style="height: 100px"></div><p id="after">After</p>
    <pre class="sgf">$$ +---<br>$$ | X .<br><br>$$ +---<br>\n$$ | O .</pre>`,
    { script: "/lib/auto.js" },
  );
  const player = await boardAt(page, 0);
  await expect(player.element).toHaveAttribute("crop", "A1:G7");
  expect(await player.moveNumber()).toBe(2);
  const { y, height } = await player.element.boundingBox();
  expect((await page.locator("#after").boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  expect((await (await boardAt(page, 1)).rows())[0][0]).toBe("X");
  expect((await (await boardAt(page, 2)).rows())[0][0]).toBe("O");
});

test("auto.js fetches nothing for a page with no board", async ({ page, openPage }) => {
  const scripts = [];
  page.on("request", (request) => request.url().includes("/lib/") && scripts.push(request.url()));
  await openPage("<pre>Nothing</pre>", { script: "/lib/auto.js", waits: false });
  await page.waitForLoadState("networkidle");
  expect(scripts).toHaveLength(1);
});

test("index picks a game, and review has a chooser", async ({ page, openPage }) => {
  const board = await openPage(
    `<tengen-board mode="review" index="2" move="1">${GAMES}</tengen-board>`,
  );
  const shown = () => board.evaluate(({ index, game, move }) => [index, game.size[0], move]);
  expect(await shown()).toEqual([2, 5, 1]);
  await page.getByLabel("Game").selectOption({ label: "1 · Ann – Bo" });
  expect(await shown()).toEqual([1, 9, 0]);
  await expectAccessible(page);
  const message = await board.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener("tengen-error", ({ detail }) => resolve(detail.message));
        element.index = 3;
      }),
  );
  expect(message).toContain("at most 2");
  await board.evaluate((element) => element.setAttribute("index", "2"));
  await expect(page.getByLabel("Game")).toHaveValue("2 · Second");
});

test("a collection of problems is a set with Next", async ({ page, openPage }) => {
  const board = await openPage(`<tengen-board mode="problem">${SET}</tengen-board>`);
  await board.play("A8");
  await expect(board.button("Next")).toHaveClass(/primary/);
  await board.button("Next").dblclick();
  await expect(board.element).toContainText("2 of 3");
  await expect(board.element.getByRole("note")).toHaveText("Just look.");
  await board.play("A1");
  await expect(board.sentence).toContainText("just to look at");
  await expectAccessible(page);
  await board.button("Next").click();
  await board.play("A6");
  await expect(board.sentence).toContainText("Right!");
  await expect(board.button("Next")).toBeDisabled();
});

test("of many boards, only those near the screen hold pixels", async ({ page, openPage }) => {
  await openPage(`<tengen-board mode="diagram">(;SZ[5]AB[cc])</tengen-board>`.repeat(40));
  const painted = () =>
    page.locator("canvas").evaluateAll((all) => all.filter(({ width }) => width > 300).length);
  await expect.poll(painted).toBeGreaterThan(0);
  expect(await painted()).toBeLessThan(5);
  const last = await boardAt(page, 39);
  await last.element.scrollIntoViewIfNeeded();
  await expect.poll(() => last.painted("C3")).toBe("black");
  expect(await painted()).toBeLessThan(5);
  const forPaper = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    return [...document.querySelectorAll("tengen-board")].map(
      ({ shadowRoot }) => shadowRoot.querySelector("canvas").width,
    );
  });
  expect(Math.min(...forPaper)).toBeGreaterThan(300);
});

for (const [name, options] of Object.entries({ "a 680 px column": {}, "a phone": PHONE })) {
  test.describe(`in ${name}`, () => {
    test.use(options);
    test("board, steps and comment share the screen, and named points light up", async ({
      openPage,
    }) => {
      const board = await openPage(
        `<div style="max-width: 680px"><tengen-board mode="review" move="1">${COMMENTED}</tengen-board></div>`,
      );
      await board.evaluate((element) => element.scrollIntoView());
      for (const part of [
        board.element.locator("canvas"),
        board.button("Next move"),
        board.element.getByRole("note"),
      ]) {
        expect(await isOnScreen(part)).toBe(true);
      }
      const unlit = await board.pixel("D4");
      await board.button("D4").click();
      await expect.poll(() => board.pixel("D4")).not.toEqual(unlit);
      await expect(board.button("Z99")).toHaveCount(0);
    });
  });
}

test.describe("in the app on a phone", () => {
  test.use(PHONE);
  test("a file's notes, its games and the comment are in sight, also after a reload", async ({
    page,
    openApp,
  }) => {
    const board = await openApp();
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, "(;SZ[9]RU[Japanese];B[ee]C[Or C3.])\n(;SZ[9]RU[Japanese];B[cc];W[");
    const notes = page.getByText(/notes? on this file/);
    await expect(notes).toBeVisible();
    await page.reload();
    await board.ready();
    for (const part of [
      notes,
      page.getByLabel("Game in this file"),
      page.getByRole("note", { name: "Comment" }),
      board.button("C3"),
    ]) {
      expect(await isOnScreen(part)).toBe(true);
    }
    await notes.click();
    await expect(page.getByText(/Game 2 · This game is cut off at line 2/)).toBeVisible();
  });
});

test("typed game information is saved in its standard form, or refused", async ({
  page,
  openApp,
}) => {
  const board = await openApp(linkTo("(;SZ[9]DT[2020-01-01];B[ee])", "r.1"));
  const sgf = () => board.evaluate(({ game }) => game.toSgf());
  await board.press("Game information");
  await page.getByLabel("Komi").pressSequentially("6,5");
  await page.getByLabel("Result").pressSequentially("Black wins");
  await page.getByLabel("Date").fill("01/02/2026");
  await page.getByLabel("Event").focus();
  await expect(page.getByRole("alert")).toContainText("year first");
  await expect(page.getByLabel("Komi")).toHaveValue("6.5");
  expect(await sgf()).toContain("DT[2020-01-01]KM[6.5]RE[B+]");
  await page.getByLabel("Date").fill("25/12/2026");
  expect(await sgf()).toContain("DT[2026-12-25]");
});

test("a diagram has the caption that it is given, or its own", async ({ page, openPage }) => {
  const tag = (caption) =>
    `<tengen-board mode="diagram" ${caption}>(;SZ[5]C[Its own.]AB[cc])</tengen-board>`;
  await openPage(["", "caption", 'caption="Dia. 1 <b>"'].map(tag).join(""));
  await expect(page.locator(".caption")).toHaveText(["", "Its own.", "Dia. 1 <b>"]);
});

test("it speaks Japanese, Korean and a site's own sentences", async ({ page, openPage }) => {
  const tags = ["ja", "ko-KR", "de-AT", "zh"].map(
    (lang) => `<tengen-board size="9" lang="${lang}"></tengen-board>`,
  );
  await openPage(tags.join(""));
  const [japanese, korean, german, chinese] = await Promise.all(
    tags.map((_, index) => boardAt(page, index)),
  );
  await expect(japanese.sentence).toContainText("黒番");
  await expect(korean.button("형세 판단").or(korean.button("한 수 쉼"))).toBeVisible();
  await page.evaluate(() => {
    const TengenBoard = customElements.get("tengen-board");
    const side = { black: "Schwarz", white: "Weiß" };
    TengenBoard.addSentences("de", {
      button: { pass: "Passen", unknown: "ignored" },
      move: { turn: (color) => `${side[color]} ist am Zug.`, played: "Zug auf {2}." },
      sum: "of the wrong shape",
    });
    TengenBoard.addSentences("zh", { button: { pass: "虚手" } });
  });
  await expect(german.button("Passen")).toBeVisible();
  await german.play("E5");
  await expect(german.sentence).toContainText("Zug auf E5. Weiß ist am Zug.");
  await expect(german.button("Hint")).toBeVisible();
  await expect(german.element.locator(".frame")).toHaveAttribute("lang", "de");
  await expect(chinese.button("虚手")).toBeVisible();
  await expect(chinese.button("提示")).toBeVisible();
});

test("a light accent stays readable", async ({ page, openPage }) => {
  const board = await openPage(
    `<tengen-board mode="edit" size="9" style="--tengen-accent: gold"></tengen-board>`,
  );
  await expect(board.button("Set up")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expectAccessible(page);
});

test("what Safari 15 lacks is done without", async ({ page, openApp }) => {
  await page.addInitScript(() => {
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CanvasRenderingContext2D.prototype.roundRect;
    delete window.CompressionStream;
    delete window.DecompressionStream;
    WebAssembly.validate = () => false;
  });
  const link = linkTo("(;SZ[9]RU[Japanese];B[ee];W[cc])", "g.2");
  const board = await openApp(link);
  await expect.poll(() => board.painted("C7")).toBe("white");
  await board.button("Hint").click();
  await expect(board.sentence).toContainText("too old for the computer");
  await board.play("G3");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.locator("dialog input, dialog textarea").first()).toHaveValue(/#sgf2\./);
  await page.goto(`/site/${link.slice(0, -9)}`);
  await expect(page.getByRole("alert")).toContainText("cut");
});

test.describe("on an iPad", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPad; CPU OS 15_8 like Mac OS X) AppleWebKit/605.1.15" });
  test("the single file is not offered", async ({ page, openApp }) => {
    await openApp();
    await page.getByRole("button", { name: "Menu" }).click();
    await expect(page.getByRole("button", { name: "Embed" })).toBeVisible();
    await expect(page.locator("a[href='tengen-offline.html']")).toHaveCount(0);
  });
});
