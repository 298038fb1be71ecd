// Chromium stands in for Safari, and a second profile for the app on the Home Screen.

import { expectAboveBar, fromMenu, reloaded } from "./app-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, test } from "./support.js";
import { dialogButton } from "./teach-support.js";

const IPHONE = {
  ...PHONE,
  userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1",
  permissions: ["clipboard-read", "clipboard-write"],
};

test.use(IPHONE);

test("Safari's games are warned about once, and carried to the app on the Home Screen", async ({
  openApp,
  page,
  browser,
}) => {
  const advice = page.waitForResponse(/assets\/advice-/);
  const safari = await openApp();
  await advice;
  await safari.tap("E5");
  await expect(safari.sentence).toContainText("White to play");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await safari.resign();
  await expect(page.getByRole("alert")).toContainText("seven days");
  await expectAboveBar(safari.button("Play again"));
  await reloaded(safari);
  await page.waitForResponse(/assets\/advice-/);
  await fromMenu(page, "Keep my games");
  await dialogButton(page, "Copy my games").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  await expect(page.locator(".notice")).toHaveCount(0);
  await expectAccessible(page);
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  const app = new BoardDriver(await browser.newPage(IPHONE));
  await app.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await app.page.goto(page.url());
  await app.button("Bring my games…").click();
  const paste = async (text) => {
    await app.page.evaluate((held) => navigator.clipboard.writeText(held), text);
    await dialogButton(app.page, "Paste my games").press("Enter");
  };
  await paste("milk, eggs");
  await expect(app.page.getByRole("alert")).toContainText("No games were pasted");
  await paste(copied);
  await expect(app.page.getByRole("dialog").locator(".entry")).toHaveText([/resignation/]);
  await app.page.close();
});
