// @ts-check
// How long the app takes to load on a slow connection, and what a page of many boards costs.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import compression from "compression";
import express from "express";
import { root, stop } from "../../build/shell.js";
import { chromiumPath, NO_CHROMIUM } from "../../check/browsers.js";
import { serve } from "../../serve/server.js";

/** The "3G" of Chromium's developer tools, which they used to call slow 3G. */
const SLOW_3G = {
  offline: false,
  latency: 2000,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};
const BOARDS = 200;
const BOOK = `<!doctype html><script type="module" src="tengen/element.js"></script><div style="width: 680px">
${`<tengen-board mode="diagram" crop="none">(;SZ[19];B[pd];W[dp];B[pq];W[dd])</tengen-board>`.repeat(BOARDS)}`;

/** @type {(milliseconds: number) => string} */
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;

/** @type {(page: import("@playwright/test").Page, origin: string) => Promise<void>} */
async function loadSlowly(page, origin) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_3G);
  await page.goto(origin, { waitUntil: "commit" });
  const ready = await page.waitForFunction(
    () => document.querySelector("tengen-board")?.game && performance.now(),
    undefined,
    { timeout: 60_000 },
  );
  const painted = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
  );
  const playable = Number(await ready.jsonValue());
  console.log(
    `  The app on slow 3G: a board in ${seconds(painted)}, playable in ${seconds(playable)}`,
  );
}

/** @type {(page: import("@playwright/test").Page, origin: string) => Promise<void>} */
async function loadBook(page, origin) {
  await page.goto(`${origin}/book`);
  const { time, pixels } = await page.evaluate(async () => {
    const boards = [...document.querySelectorAll("tengen-board")];
    await Promise.all(boards.map(({ ready }) => ready));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const canvases = boards.map(({ shadowRoot }) => shadowRoot?.querySelector("canvas"));
    const pixels = canvases.reduce(
      (sum, canvas) => sum + (canvas ? canvas.width * canvas.height : 0),
      0,
    );
    return { time: performance.now(), pixels };
  });
  console.log(
    `  ${BOARDS} diagrams: ready in ${seconds(time)}, with ${Math.round((pixels * 4) / 1e6)} MB of canvas`,
  );
}

export async function benchLoading() {
  const routes = express.Router();
  routes.get("/book", (_request, response) => response.send(BOOK));
  routes.use(compression({ filter: () => true }), express.static(join(root, "dist", "site")));
  const server = await serve(routes);
  const browser = await chromium.launch({ executablePath: chromiumPath ?? stop(NO_CHROMIUM) });
  console.log("\nLoading, by the clock:");
  for (const measure of [loadSlowly, loadBook]) {
    const context = await browser.newContext({
      locale: "en",
      deviceScaleFactor: 2,
      serviceWorkers: "block",
    });
    await measure(await context.newPage(), server.origin);
    await context.close();
  }
  await browser.close();
  server.close();
}
