// What the tests of saved games, tabs and links have in common.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { BoardDriver, expect } from "./support.js";

export const linkTo = (sgf, screen = "r.0") =>
  `#sgf1.${screen}.${deflateSync(sgf).toString("base64url")}`;

export const sgfOf = (board) => board.evaluate(({ game }) => game.toSgf());

/** A table of the library by its keys, once the journal has been stored. */
export async function storedIn(page, table) {
  await page.waitForFunction(() => !Object.keys(localStorage).join().includes("journal"));
  return page.evaluate(async (name) => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await answer(indexedDB.open("tengen-library"));
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, table);
}

export async function goTo(board, screen) {
  await board.page.getByRole("link", { name: screen, exact: true }).click();
  await expect(board.element).toHaveAttribute("mode", screen.toLowerCase());
}

export async function reloaded(board) {
  await board.page.reload();
  return board.ready();
}

export async function newTab(context, fragment = "") {
  const board = new BoardDriver(await context.newPage());
  await board.page.goto(`/site/${fragment}`);
  return board.ready();
}

export async function fromMenu(page, name) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

/** Opens My games, and gives its entries. */
export async function savedGames(page) {
  await fromMenu(page, "My games");
  await expect(page.getByRole("dialog", { name: "My games" })).toBeVisible();
  return page.getByRole("dialog").locator(".entry");
}

/** Takes the link from Share, and closes the dialog. */
export async function sharedLink(board) {
  await board.press("Share");
  const link = await board.page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await board.page.keyboard.press("Escape");
  return link;
}

/** Chooses files, given as texts by name, in the dialog that is open. */
export function chooseFiles(page, files) {
  const list = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  return page.getByRole("dialog").locator("input[type=file]").setInputFiles(list);
}

/** The text that a button of the open dialog downloads. */
export async function downloadFrom(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name }).click();
  return readFileSync(await (await download).path(), "utf8");
}

/** Runs in the page: what is wider than the screen, or than its own button. */
function overflowing() {
  const inside = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) =>
      each.shadowRoot ? [each, ...inside(each.shadowRoot)] : each,
    );
  const dialog = document.querySelector("dialog[open]");
  const { left, right } = (dialog ?? document.body).getBoundingClientRect();
  return inside(dialog ?? document.body)
    .filter((each) => each.checkVisibility() && !each.closest("svg, select, .moment, .unseen"))
    .filter((each) => {
      const box = each.getBoundingClientRect();
      const mustFit = each.matches("button, a, summary") && !each.closest(".totals");
      const spills = mustFit && each.scrollWidth > each.clientWidth + 1;
      return box.width > 1 && (spills || box.left < left - 1 || box.right > right + 1);
    })
    .map((each) => `${each.localName}.${each.className}: ${each.textContent.trim().slice(0, 30)}`);
}

/** Fails if large text pushes anything off the side of a phone, in the page or its open dialog. */
export async function expectToFitLargeText(page) {
  const usual = page.viewportSize();
  const setTextSize = (size) => (document.documentElement.style.fontSize = size);
  for (const width of [320, 390, 600]) {
    await page.setViewportSize({ width, height: 844 });
    for (const size of ["24px", "32px"]) {
      await page.evaluate(setTextSize, size);
      expect.soft(await page.evaluate(overflowing), `${size} at ${width}`).toEqual([]);
    }
  }
  await page.evaluate(setTextSize, "");
  await page.setViewportSize(usual);
}

/** Fails if a phone must scroll to show all of it, since the board's bar lies over the page's foot. */
export async function expectAboveBar(locator) {
  const bar = locator.page().locator("tengen-board .dock");
  const gap = async () => {
    const [box, foot] = [await locator.boundingBox(), await bar.boundingBox()];
    return foot.y - box.y - box.height;
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
}
