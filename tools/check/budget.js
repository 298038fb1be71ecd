// @ts-check
// Loads real pages, and adds up what each has fetched when its board is ready. Nothing more is
// served after that, and the board must still take a stone. With --files, it lists the files.

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { root, stop } from "../build/shell.js";
import { fileReply, LOOPBACK, serve } from "../serve/server.js";
import { chromiumPath, NO_CHROMIUM } from "./browsers.js";

const BUDGET = 120_000;
const PAGES = { "bare embed": "/embed.html", app: "/site/" };
const LOCALES = ["en", "zh-CN"];
const EMBED = `<!doctype html><link rel="icon" href="data:,">
<script type="module" src="lib/element.js"></script><tengen-board size="9"></tengen-board>`;

/** @type {Map<string, number>} */
const fetched = new Map();
let isCutOff = false;

/** @type {import("../serve/server.js").Responder} */
async function respond(path) {
  if (isCutOff) {
    return { status: 503 };
  }
  const reply =
    path === PAGES["bare embed"]
      ? { headers: { "content-type": "text/html" }, body: EMBED }
      : await fileReply(join(root, "dist"), path);
  fetched.set(path, gzipSync(reply.body ?? "").length);
  return reply;
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 */
async function playFirstStone(page, address) {
  await page.goto(address);
  const { x, y } = await page.locator("tengen-board").evaluate(async (element) => {
    const board = /** @type {HTMLElementTagNameMap["tengen-board"]} */ (element);
    await board.ready;
    const { x, y, width, height } = board.rectOf("E5");
    return { x: x + width / 2, y: y + height / 2 };
  });
  isCutOff = true;
  await page.mouse.click(x, y);
  await page.waitForFunction(() => document.querySelector("tengen-board")?.game?.moveNumber === 1);
}

const browser = await chromium.launch({ executablePath: chromiumPath ?? stop(NO_CHROMIUM) });
const server = await serve(respond);
console.log(`Gzip bytes fetched for a playable board, of a budget of ${BUDGET}:`);
for (const [name, path] of Object.entries(PAGES)) {
  for (const locale of LOCALES) {
    fetched.clear();
    isCutOff = false;
    const context = await browser.newContext({ locale, serviceWorkers: "block" });
    await playFirstStone(await context.newPage(), `http://${LOOPBACK}:${server.port}${path}`);
    const files = [...fetched];
    await context.close();

    const total = files.reduce((sum, [, size]) => sum + size, 0);
    const isOver = total > BUDGET;
    console.log(`${String(total).padStart(8)}  ${name}, ${locale}${isOver ? ": OVER BUDGET" : ""}`);
    if (isOver || process.argv.includes("--files")) {
      for (const [file, size] of files) {
        console.log(`${String(size).padStart(16)}  ${file}`);
      }
    }
    process.exitCode ||= Number(isOver);
  }
}
await browser.close();
server.close();
