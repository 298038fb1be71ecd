// The element wherever its files, and the page, may be served from.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import express from "express";
import { root } from "../../tools/build/shell.js";
import { allowOtherOrigins, serve } from "../../tools/serve/server.js";
import { BoardDriver, expect, pageWith, test } from "./support.js";

const lib = join(root, "dist", "lib");
const BOARD = `<tengen-board size="9" opponent="1"></tengen-board>`;

/** The policy that the docs give, so that they cannot drift from what works. */
const POLICY = readFileSync(join(root, "docs", "element.md"), "utf8").match(
  /^Content-Security-Policy: (.*)/m,
)[1];

const hosts = test.extend({
  /** Serves the embed files from another origin. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  cdn: async ({}, use) => {
    const files = express.Router().use("/tengen@1", express.static(lib));
    const { origin, close } = await serve([allowOtherOrigins, files]);
    await use(`${origin}/tengen@1/`);
    close();
  },
});

/** Plays a move against the computer, and says whether a worker did the thinking. */
async function playsWithWorker(page) {
  const board = await new BoardDriver(page).ready();
  await board.play("E5");
  await expect.poll(() => board.moveNumber()).toBe(2);
  await expect.poll(() => board.painted("E5")).toBe("black");
  await expect(board.element.locator(".bar")).toHaveCSS("border-top-style", "solid");
  return page.workers().length === 1;
}

test("src is relative to a page in a sub-folder", async ({ page, server }) => {
  server.put("/blog/2026/game.sgf", "(;SZ[9])");
  const html = pageWith(BOARD.replace('size="9"', 'src="game.sgf"'), {
    script: "../../site/tengen/element.js",
  });
  await page.goto(server.put("/blog/2026/post.html", html));
  expect(await playsWithWorker(page)).toBe(true);
});

hosts("from another origin", async ({ page, cdn, openPage }) => {
  await openPage(BOARD, { script: `${cdn}element.js` });
  expect(await playsWithWorker(page)).toBe(true);
});

test("with wasm served as text", async ({ page, server, openPage }) => {
  for (const file of ["board-play.wasm", "engine.wasm"]) {
    const headers = { "content-type": "text/plain", "x-content-type-options": "nosniff" };
    server.put(`/lib/${file}`, readFileSync(join(lib, file)), headers);
  }
  await openPage(BOARD);
  expect(await playsWithWorker(page)).toBe(true);
});

test("under the strict policy of the docs", async ({ page, openPage }) => {
  await openPage(BOARD, { headers: { "content-security-policy": `${POLICY}; img-src 'self'` } });
  expect(await playsWithWorker(page)).toBe(true);
});

for (const [name, policy] of Object.entries({
  "allows no worker": POLICY.replace("worker-src blob:", "worker-src 'none'"),
  "requires Trusted Types": `${POLICY}; require-trusted-types-for 'script'; trusted-types lit-html`,
})) {
  test(`under a policy that ${name}`, async ({ page, errors, openPage }) => {
    errors.allow(/worker|TrustedScriptURL/i);
    await openPage(BOARD, { headers: { "content-security-policy": `${policy}; img-src 'self'` } });
    expect(await playsWithWorker(page)).toBe(false);
  });
}

test("a policy that forbids wasm gets a message, not a blank", async ({ page, openPage }) => {
  const headers = { "content-security-policy": "script-src 'self'" };
  await openPage(BOARD, { headers, waits: false });
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
});

test("wasm that failed to load can be tried again", async ({ page, errors, openPage }) => {
  errors.allow(/board-play\.wasm/);
  await page.route("**/board-play.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  const board = await openPage(BOARD, { waits: false });
  await expect(page.getByRole("alert")).toContainText("HTTP 503");
  await board.button("Try again").click();
  expect(await playsWithWorker(page)).toBe(true);
});

hosts("from a file:// page, with the script on a site", async ({ page, cdn }) => {
  const file = test.info().outputPath("page.html");
  writeFileSync(file, `<script type="module" src="${cdn}element.js"></script>${BOARD}`);
  await page.goto(pathToFileURL(file).href);
  expect(await playsWithWorker(page)).toBe(true);
});

test("from a file:// page, with the standalone script beside it", async ({ page }) => {
  const file = test.info().outputPath("page.html");
  writeFileSync(file, `<script src="standalone.js"></script>${BOARD}`);
  cpSync(join(lib, "standalone.js"), test.info().outputPath("standalone.js"));
  await page.goto(pathToFileURL(file).href);
  expect(await playsWithWorker(page)).toBe(true);
  await page.evaluate(() => document.querySelector("tengen-board").setAttribute("lang", "zh"));
  await expect(page.getByRole("status")).toContainText("白");
});
