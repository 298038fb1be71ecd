// Whatever becomes of the worker, the caller gets the same answer.

import { expect, test } from "./support.js";

const PAGE = `<tengen-board size="9"></tengen-board>`;

function ask(board) {
  return board.evaluate(({ game }) => game.suggestMove({ level: 3, seed: 4 }));
}

/** Keeps the page's workers in `window.workers`, and what they post in `window.posted`. */
function spyOnWorkers(page) {
  return page.addInitScript(() => {
    Object.assign(window, { workers: [], posted: [] });
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
        this.addEventListener("message", ({ data }) => window.posted.push(data.type));
      }
    };
  });
}

test("jobs share one worker, and an abort stops its work", async ({ page, openPage }) => {
  await spyOnWorkers(page);
  const board = await openPage(`${PAGE}<tengen-board size="25"></tengen-board>`);
  await Promise.all([ask(board), ask(board), board.evaluate(({ game }) => game.deadStones())]);
  const reason = await page.evaluate(async () => {
    const controller = new AbortController();
    window.workers[0].addEventListener("message", () => controller.abort("enough"));
    const { game } = document.querySelectorAll("tengen-board")[1];
    return game.suggestMove({ signal: controller.signal }).catch((reason) => reason);
  });
  expect(reason).toBe("enough");
  const ends = () => page.evaluate(() => window.posted.filter((type) => type !== "beat"));
  await expect.poll(ends).toEqual(["answer", "answer", "answer", "failed"]);
  expect(page.workers()).toHaveLength(1);
});

test("a worker that dies is stood in for, and then replaced", async ({ page, openPage }) => {
  await spyOnWorkers(page);
  const board = await openPage(PAGE);
  const expected = await ask(board);
  await page.evaluate(() => window.workers[0].terminate());
  expect([await ask(board), await ask(board)]).toEqual([expected, expected]);
  expect(await page.evaluate(() => window.workers.length)).toBe(2);
});

test("a policy that forbids workers changes no answer", async ({ page, openPage, errors }) => {
  errors.allow(/worker/i);
  const expected = await ask(await openPage(PAGE));
  const board = await openPage(PAGE, {
    headers: { "content-security-policy": "worker-src 'none'" },
  });
  expect([await ask(board), await ask(board)]).toEqual([expected, expected]);
  expect(page.workers()).toHaveLength(0);
});
