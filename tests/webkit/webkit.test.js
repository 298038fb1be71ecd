// The main journeys in WebKit, which is Safari's engine, with and without WebAssembly SIMD.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import express from "express";
import { init, readGames } from "../../dist/lib/index.js";
import { root } from "../../tools/build/shell.js";
import { NO_WEBKIT, webKitDriverPath } from "../../tools/check/browsers.js";
import { serve } from "../../tools/serve/server.js";
import { drawsCaptureInCorner } from "../browser/canvas.js";
import { launchWebKit } from "./driver.js";

/** A developer may go without WebKit. CI may not. */
const skip = webKitDriverPath === undefined && !process.env.CI && NO_WEBKIT;

/** Black has 15 points and a dead stone at A1. White has 45 points and komi. */
const FINISHED = "(;SZ[9]RU[Japanese]KM[6.5]AB[ca:ci][bh][be][bb]AW[da:di][ai])";
const LONGER_THAN_A_DOUBLE_CLICK = 1000;
const says = ({ shadowRoot }, words) => shadowRoot.textContent.includes(words);

function inWebKit(name, env, tests) {
  describe(name, { skip }, () => {
    const page = {};
    let server;
    let body = "";
    before(async () => {
      assert.ok(webKitDriverPath, NO_WEBKIT);
      const blog = (request, response, next) =>
        request.path === "/blog"
          ? response.send(
              `<!doctype html><html lang="en"><script type="module" src="tengen/element.js"></script>${body}`,
            )
          : next();
      server = await serve([blog, express.static(join(root, "dist", "site"))]);
      Object.assign(page, await launchWebKit(env), {
        openApp: (fragment = "") => page.open(`${server.origin}/${fragment}`),
        openBlog(html) {
          body = html;
          return page.open(`${server.origin}/blog`);
        },
      });
    });
    after(async () => {
      await page.close?.();
      server?.close();
    });
    tests(page);
  });
}

async function passTwice(page) {
  await page.openBlog(`<tengen-board>${FINISHED}</tengen-board>`);
  await page.press("Pass");
  await page.until(says, "passed");
  await sleep(LONGER_THAN_A_DOUBLE_CLICK);
  await page.press("Pass");
}

async function accept(page) {
  await page.until(({ game }) => game.dead.join() === "A1");
  await page.press("Accept");
  assert.equal(await page.until(({ game }) => game.info.result), "W+35.5");
}

inWebKit("WebKit", {}, (page) => {
  test("the app takes a capture, draws it, and has it after a reload", async () => {
    await page.openApp();
    await page.play("B1 A1 A2");
    await page.until(says, "captured 1 stone");
    await page.openApp();
    await page.until(drawsCaptureInCorner);
  });

  test("a link opens", async () => {
    await page.openApp(`#sgf1.r.2.${deflateSync("(;SZ[7];B[dd];W[cc])").toString("base64url")}`);
    await page.until(({ game }) => game.size[0] === 7 && game.moveNumber === 2);
  });

  test("a problem is solved, from a file whose encoding is guessed", async () => {
    const gbk = Buffer.from(
      "(;SZ[9]PB[\xc2\xed\xcf\xfe\xb4\xba]AB[ba]AW[aa];B[ab]C[RIGHT])",
      "latin1",
    );
    await page.openBlog(
      `<tengen-board mode="problem" src="data:;base64,${gbk.toString("base64")}"></tengen-board>`,
    );
    assert.equal(await page.read(({ game }) => game.info.black), "马晓春");
    await page.play("A8");
    await page.until(says, "Right!");
  });

  test("the engine finds a dead stone, and the result is settled", async () => {
    await passTwice(page);
    await accept(page);
  });

  test("the network's SIMD gives the estimate that Node gives", async () => {
    const sgf = "(;SZ[9]KM[6.5];B[ee];W[cc];B[gc];W[cg];B[dc])";
    await page.openBlog(`<tengen-board>${sgf}</tengen-board>`);
    await init();
    const [here, there] = await Promise.all([
      readGames(sgf)[0].estimate(),
      page.read(({ game }) => game.estimate()),
    ]);
    assert.ok(Math.abs(here.lead - there.lead) < 0.01, `${here.lead} and ${there.lead}`);
  });
});

inWebKit("WebKit without SIMD, as in Safari before 16.4", { JSC_useWasmSIMD: "false" }, (page) => {
  test("the board says why the computer is missing", async () => {
    await page.openBlog(`<tengen-board size="9" opponent="1"></tengen-board>`);
    await page.play("E5");
    await page.until(says, "too old for the computer");
  });

  test("two people count by hand", async () => {
    await passTwice(page);
    await page.until(says, "could not be found for you");
    await page.play("A1");
    await accept(page);
  });
});
