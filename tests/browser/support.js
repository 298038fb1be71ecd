// What the browser tests share. They run against `dist`, so build first.
//
//   test("a stone is played", async ({ openApp }) => {
//     const board = await openApp("#play");
//     await board.play("E5 D5 pass");
//     await expect(board.sentence).toContainText("passed");
//   });
//
// A test fails if a page throws or logs an error, unless `errors.allow(/…/)` expects it.

import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import express from "express";
import { root } from "../../tools/build/shell.js";
import { serve } from "../../tools/serve/server.js";

export { expect };

/** For `test.use(PHONE)`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** For `test.use(STAND_IN_ENGINE)`, in flows that are not about the engine. */
export const STAND_IN_ENGINE = { hasEngine: false };

/** Real test data, which is not part of the repository: `test.skip(!hasData, NO_DATA)`. */
export const dataFolder = join(root, "..", "shared", "data");
export const hasData = existsSync(dataFolder);
export const NO_DATA = "../shared/data is not there";

/** One `<tengen-board>` on a page. */
export class BoardDriver {
  constructor(page, element = page.locator("tengen-board").first()) {
    this.page = page;
    this.element = element;
    /** What the board says, with its second line. */
    this.sentence = element.locator(".words");
  }

  async ready() {
    await this.element.evaluate(async (board) => {
      await customElements.whenDefined("tengen-board");
      await board.ready;
    });
    return this;
  }

  /** Runs a function in the page, with the element and the argument. */
  evaluate(action, argument) {
    return this.element.evaluate(action, argument);
  }

  rows() {
    return this.evaluate((board) => board.game.rows());
  }

  moveNumber() {
    return this.evaluate((board) => board.game.moveNumber);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** Presses a button, which may stand in the bar's More. */
  async press(name) {
    const [wanted, more] = [this.button(name), this.button(/^(More|更多)$/)];
    await wanted.or(more).first().waitFor();
    if (!(await wanted.isVisible())) {
      await more.click();
    }
    await wanted.click();
  }

  /** A point's middle in the viewport, scrolled into view. */
  centerOf(point) {
    return this.evaluate((board, name) => {
      const { top, bottom } = board.rectOf(name);
      if (top < 0 || bottom > innerHeight) {
        scrollBy({ top: top - innerHeight / 2, behavior: "instant" });
      }
      const { x, y, width, height } = board.rectOf(name);
      return [x + width / 2, y + height / 2];
    }, point);
  }

  /** Clicks each of `"E5 D5 pass"`. */
  async play(points) {
    for (const point of points.trim().split(/\s+/)) {
      if (point === "pass") {
        await this.button(/^(Pass|停一手)$/).click();
      } else {
        await this.page.mouse.click(...(await this.centerOf(point)));
      }
    }
  }

  async resign() {
    await this.button("Resign").click();
    await expect(this.sentence).toContainText("Resign for");
    await this.button("Resign").click();
  }

  async tap(point) {
    await this.page.touchscreen.tap(...(await this.centerOf(point)));
  }

  async hover(point) {
    await this.page.mouse.move(...(await this.centerOf(point)));
  }

  /** `[red, green, blue]` as painted at a point, or off it by fractions of a cell. */
  pixel(point, offset = [0.15, 0.15]) {
    return this.evaluate(
      async (board, [name, [right, down]]) => {
        await new Promise(requestAnimationFrame);
        const canvas = board.shadowRoot.querySelector("canvas");
        const [box, cell] = [canvas.getBoundingClientRect(), board.rectOf(name)];
        const scale = canvas.width / box.width;
        const x = (cell.x - box.x + cell.width * (0.5 + right)) * scale;
        const y = (cell.y - box.y + cell.height * (0.5 + down)) * scale;
        return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
      },
      [point, offset],
    );
  }

  /** `black`, `white` or `empty`, by the pixels of the usual theme. Use it with `expect.poll`. */
  async painted(point) {
    const [red, , blue] = await this.pixel(point, [0.26, 0.26]);
    const isWood = red - blue > 45;
    return isWood ? "empty" : red < 110 ? "black" : "white";
  }
}

/** Fails on anything that axe finds on the page as it stands. */
export async function expectAccessible(page) {
  await page.evaluate(`${axe.source}; undefined`);
  const violations = await page.evaluate(async () => {
    const ending = document
      .getAnimations()
      .filter((animation) => animation.effect.getComputedTiming().endTime < 2000);
    await Promise.allSettled(ending.map((animation) => animation.finished));
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  });
  expect(violations).toEqual([]);
}

export function pageWith(body, { head = "", script = "/lib/element.js", lang = "en" } = {}) {
  return `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>A page</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="/site/icon.svg">${head}
    ${script && `<script type="module" src="${script}"></script>`}
    <main><h1>A page</h1>${body}</main>`;
}

/** Serves `dist` on a free port: the app at `/site/`, the package at `/lib/`. */
export async function startServer({ hasEngine = true } = {}) {
  const extras = new Map();
  const sendExtra = async (request, response, next) => {
    const path = decodeURIComponent(request.path);
    if (!hasEngine && /^\/site\/assets\/engine-[\w-]+\.js$/.test(path)) {
      return response.sendFile(join(import.meta.dirname, "stand-in-engine.js"));
    }
    if (!extras.has(path)) {
      return next();
    }
    const { status = 200, headers = {}, body } = await extras.get(path)();
    response.status(status).type(extname(path)).set(headers).end(body);
  };
  const { origin, close } = await serve([sendExtra, express.static(join(root, "dist"))]);
  return {
    origin,
    close,
    /** Serves a text, bytes, or what a function replies, and gives the address. */
    put(path, body, headers = {}) {
      extras.set(path, typeof body === "function" ? body : () => ({ body, headers }));
      return origin + path;
    },
  };
}

export const test = base.extend({
  hasEngine: [true, { option: true }],

  server: async ({ hasEngine }, use) => {
    const server = await startServer({ hasEngine });
    await use(server);
    server.close();
  },

  baseURL: ({ server }, use) => use(server.origin),

  errors: [
    async ({ context }, use) => {
      const [seen, allowed] = [[], []];
      context.on("weberror", (event) => seen.push(event.error().stack ?? String(event.error())));
      context.on("console", (message) => {
        if (message.type() === "error") {
          seen.push(`${message.text()} (${message.location().url})`);
        }
      });
      await use({ allow: (pattern) => allowed.push(pattern) });
      expect(seen.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens the app at a fragment, and gives its board. Use `page.goto("/site/#…")` for no board. */
  openApp: ({ page }, use) =>
    use(async (fragment = "") => {
      await page.goto(`/site/${fragment}`);
      return new BoardDriver(page).ready();
    }),

  /** Opens a page with this HTML and the element's script, and gives its first board. */
  openPage: ({ page, server }, use) =>
    use(async (body, { headers, waits = true, ...options } = {}) => {
      await page.goto(server.put("/page.html", pageWith(body, options), headers));
      return waits ? new BoardDriver(page).ready() : new BoardDriver(page);
    }),
});
