// The main journeys in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import express from "express";
import puppeteer from "puppeteer-core";
import { root } from "../../tools/build/shell.js";
import { firefoxPath, NO_FIREFOX } from "../../tools/check/browsers.js";
import { allowOtherOrigins, serve } from "../../tools/serve/server.js";
import { drawsCaptureInCorner } from "../browser/canvas.js";

const PATIENCE = 90_000;
const site = join(root, "dist", "site");

/** A developer may go without Firefox. CI may not. */
const skip = firefoxPath === undefined && !process.env.CI && NO_FIREFOX;

describe("Firefox", { skip }, () => {
  let browser;
  let folder;
  const servers = [];

  async function start(handlers) {
    const server = await serve(handlers);
    servers.push(server);
    return `${server.origin}/`;
  }

  /** Each call gives a new origin, and so an empty store of games. */
  const startSite = () => start([allowOtherOrigins, express.static(site)]);

  before(async () => {
    assert.ok(firefoxPath, NO_FIREFOX);
    folder = mkdtempSync(join(tmpdir(), "tengen-firefox-"));
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefoxPath,
      timeout: PATIENCE,
      defaultViewport: { width: 1366, height: 768 },
      extraPrefsFirefox: { "intl.accept_languages": "en" },
    });
  });

  after(async () => {
    await browser?.close();
    for (const server of servers) {
      server.close();
    }
    rmSync(folder, { recursive: true, force: true });
  });

  async function open(context, address, allowedError = /^$/) {
    const page = await browser.newPage();
    const errors = [];
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => allowedError.test(error.message) || errors.push(error.message));
    context.after(async () => {
      await page.close();
      assert.deepEqual(errors, []);
    });
    await page.goto(address);
    await until(page, (board) => board?.game);
    return page;
  }

  /** Waits for a condition on the page's board. */
  const until = (page, condition) =>
    page.waitForFunction(`Boolean((${condition})(document.querySelector("tengen-board")))`, {
      polling: 100,
    });

  const read = (page, reader) => page.$eval("tengen-board", reader);

  async function press(page, label) {
    const button = await page.waitForFunction(
      (text) => {
        const roots = [document, document.querySelector("tengen-board").shadowRoot];
        const buttons = roots.flatMap((each) => [...each.querySelectorAll("button")]);
        const isIt = (each) => (each.ariaLabel ?? each.textContent).startsWith(text);
        return buttons.find((each) => isIt(each) && !each.ariaDisabled);
      },
      { polling: 100 },
      label,
    );
    await button.click();
  }

  async function play(page, points) {
    for (const point of points.split(" ")) {
      if (point === "pass") {
        await press(page, "Pass");
      } else {
        const [x, y] = await page.$eval(
          "tengen-board",
          (board, name) => {
            const { x, y, width, height } = board.rectOf(name);
            return [x + width / 2, y + height / 2];
          },
          point,
        );
        await page.mouse.click(x, y);
      }
    }
  }

  test("playing: a capture is made, told and drawn", async (context) => {
    const page = await open(context, await startSite());
    await play(page, "B1 A1 A2");
    await until(page, ({ shadowRoot }) => shadowRoot.textContent.includes("captured 1 stone"));
    await until(page, drawsCaptureInCorner);
  });

  test("counting: the engine finds a dead stone, and the result is settled", async (context) => {
    const page = await open(context, await startSite());
    const walls = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => `C${row} D${row}`).join(" ");
    await play(page, `${walls} pass A1 B2 pass B5 pass B8 pass pass`);
    await until(page, ({ game }) => game.dead.join() === "A1");
    await press(page, "Accept");
    await until(page, ({ game }) => game.phase === "over");
    // Black has 15 points and a prisoner. White has 45 points and komi.
    assert.equal(await read(page, ({ game }) => game.info.result), "W+35.5");
  });

  test("opening a file: its encoding is found", async (context) => {
    const file = join(folder, "game.sgf");
    const name = Buffer.from("c2edcffeb4ba", "hex");
    writeFileSync(file, Buffer.concat([Buffer.from("(;PB["), name, Buffer.from("];B[pd];W[dp])")]));
    const page = await open(context, await startSite());
    await press(page, "Menu");
    await page.locator("dialog button::-p-text(Open)").click();
    await (await page.waitForSelector("dialog input[type=file]")).uploadFile(file);
    await until(page, ({ mode, game }) => mode === "review" && game.info.black === "马晓春");
    await page.keyboard.press("End");
    await until(page, ({ game }) => game.moveNumber === 2);
  });

  test("an embed from another origin plays against the computer", async (context) => {
    const body = `<!doctype html><script type="module" src="${await startSite()}tengen/element.js">
      </script><tengen-board size="9" opponent="1"></tengen-board>`;
    const blog = await start((_request, response) => response.send(body));
    const page = await open(context, blog);
    await play(page, "E5");
    await until(page, ({ game }) => game.moveNumber === 2);
  });

  test("Try again recovers from an engine whose script did not arrive", async (context) => {
    let isDown = true;
    const outage = ({ path }, response, next) =>
      isDown && /\/engine-.*\.js$/.test(path) ? response.sendStatus(503) : next();
    const page = await open(context, await start([outage, express.static(site)]), /engine-/);
    await press(page, "Play the computer");
    await until(page, ({ opponent }) => opponent);
    await play(page, "E5");
    await until(page, ({ shadowRoot }) => shadowRoot.textContent.includes("could not be loaded"));
    isDown = false;
    await press(page, "Try again");
    await until(page, ({ game }) => game.moveNumber === 2);
  });

  test("the single file runs the engine from a disk", async (context) => {
    const page = await open(context, pathToFileURL(join(site, "tengen-offline.html")).href);
    await play(page, "E5");
    const { point } = await read(page, ({ game }) => game.suggestMove({ level: 1 }));
    assert.match(point, /^[A-J]\d$/);
  });
});
