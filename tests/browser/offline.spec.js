import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import express from "express";
import { root } from "../../tools/build/shell.js";
import { serve } from "../../tools/serve/server.js";
import { BoardDriver, test as base, expect } from "./support.js";

const site = join(root, "dist", "site");

const test = base.extend({
  /** The site in a sub-folder of a host that can go down, or move on to a new release. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  host: async ({}, use) => {
    const host = { release: firstRelease };
    const release = (...handling) => host.release(...handling);
    const { origin, close } = await serve(express.Router().use("/go", release));
    await use(Object.assign(host, { address: `${origin}/go/`, close }));
    close();
  },
});

test.use({ serviceWorkers: "allow" });

const firstRelease = express.static(site);

/** The same site with all its hashed files renamed, so that the old ones are gone. */
const nextRelease = express
  .Router()
  .use("/assets/next", express.static(join(site, "assets")))
  .use("/assets", (_request, response) => response.sendStatus(404))
  .get("/", sendRenamed("index.html"))
  .get("/service-worker.js", sendRenamed("service-worker.js"))
  .use(firstRelease);

function sendRenamed(file) {
  return (_request, response) => {
    const text = readFileSync(join(site, file), "utf8");
    const renamed = text.replace(/assets\/(?=\w)/g, "assets/next/");
    response.type(file).send(renamed.replace(/[0-9a-f]{40}/, "next"));
  };
}

async function visit(page, address) {
  await page.goto(address);
  return new BoardDriver(page).ready();
}

const untilStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

const releases = (page) => page.evaluate(async () => (await caches.keys()).length);

/** Uses the parts that load on demand: the engine, the other places and the other language. */
async function useEverything(page, board) {
  const { point } = await board.evaluate(({ game }) => game.suggestMove({ level: 1 }));
  expect(point).toMatch(/^[A-J]\d$/);
  await page.getByRole("button", { name: "中文" }).click();
  await expect(board.sentence).toContainText(/[黑白]/);
  await page.getByRole("button", { name: "English" }).click();
  for (const name of ["Learn", "Teach", "Review"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page.locator("nav [aria-current]").first()).toHaveText(name);
  }
  await page.evaluate(() => location.assign("#learn/ko"));
  await expect(page.locator("main")).toContainText(/\bko\b/i);
  await expect(page.locator(".notice")).toHaveCount(0);
}

test("after one visit the site works with no host", async ({ page, host }) => {
  await (await visit(page, host.address)).play("E5");
  await untilStored(page);
  host.close();
  await page.goto("about:blank");
  const board = await visit(page, `${host.address}index.html?from=home#play`);
  expect(await board.moveNumber()).toBe(1);
  await useEverything(page, board);
  await visit(page, `${host.address}examples.html`);
});

test("the site can be installed", async ({ page, context, host }) => {
  await visit(page, host.address);
  await untilStored(page);
  const browser = await context.newCDPSession(page);
  const { errors, data, url } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, sizes } of icons.filter(({ type }) => type === "image/png")) {
    const measured = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, new URL(src, url).href);
    expect(measured).toBe(sizes);
  }
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an update loses no game and breaks no open tab", async ({ page, context, host }) => {
  const old = await visit(page, host.address);
  await old.play("E5 C3");
  await untilStored(page);
  await page.waitForLoadState("networkidle");

  // No tab may be loading during the update. A request would wake the old worker, and under test
  // tools Chromium then keeps it in charge for minutes.
  host.release = nextRelease;
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const takeover = new Promise((resolve) => {
      serviceWorker.addEventListener("controllerchange", resolve);
    });
    await (await serviceWorker.ready).update();
    await takeover;
  });
  const tab = await context.newPage();
  expect(await (await visit(tab, host.address)).moveNumber()).toBe(2);
  await expect(tab.locator("script[src*='assets/next/']")).toHaveCount(1);
  expect(await releases(tab)).toBe(2);

  await page.bringToFront();
  await useEverything(page, old);
  await page.close();

  host.close();
  await expect
    .poll(async () => {
      await tab.goto("about:blank");
      await visit(tab, `${host.address}#play`);
      return releases(tab);
    })
    .toBe(1);
  await expect(tab.locator("script[src*='assets/next/']")).toHaveCount(1);
  expect(await new BoardDriver(tab).moveNumber()).toBe(2);
});

for (const [fault, sendAsset] of [
  ["are missing", (_request, response) => response.sendStatus(404)],
  ["come as a web page", sendRenamed("index.html")],
]) {
  test(`while an update's assets ${fault}, the stored release runs`, async ({ page, host }) => {
    await (await visit(page, host.address)).play("E5");
    await untilStored(page);
    host.release = express.Router().use("/assets", sendAsset).use(nextRelease);
    await page.goto("about:blank");
    const board = await visit(page, host.address);
    expect(await board.moveNumber()).toBe(1);
    await useEverything(page, board);

    host.release = nextRelease;
    await expect(async () => {
      await page.goto("about:blank");
      await visit(page, host.address);
      expect(await page.locator("script[src*='assets/next/']").count()).toBe(1);
    }).toPass();
    expect(await board.moveNumber()).toBe(1);
  });
}

test("the single file, from the menu, works from a disk and fetches nothing", async ({
  page,
  openApp,
}) => {
  await openApp();
  await page.getByRole("button", { name: "Menu" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /one file/ }).click(),
  ]);
  const file = test.info().outputPath("stick", download.suggestedFilename());
  await download.saveAs(file);
  expect(readFileSync(file, "utf8")).toContain("Permission is hereby granted");

  await page.goto("about:blank");
  const requests = new Set();
  page.on("request", (request) => requests.add(request.url().replace(/#.*/, "")));
  const address = pathToFileURL(file).href;
  await (await visit(page, address)).play("E5");
  await page.reload();
  const board = await new BoardDriver(page).ready();
  expect(await board.moveNumber()).toBe(1);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  await expect(page.getByRole("textbox")).toHaveValue(/src="tengen\/element.js"/);
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await useEverything(page, board);
  expect([...requests].filter((url) => !/^(data|blob):/.test(url))).toEqual([address]);
});
