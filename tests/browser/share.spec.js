import { BoardDriver, expect, expectAccessible, test } from "./support.js";
import { dialogButton, linkInDialog, teachLink } from "./teach-support.js";

test("two people play by sending links", async ({ openApp, page, browser }) => {
  const board = await openApp("#play");
  await board.play("E5");
  await board.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("works on this computer only");
  await page.getByText("QR code", { exact: true }).click();
  await expectAccessible(page);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await dialogButton(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");

  const otherPage = await browser.newPage();
  await otherPage.goto(await page.evaluate(() => navigator.clipboard.readText()));
  const other = await new BoardDriver(otherPage).ready();
  await other.play("C3");
  await other.button("Share").click();
  const reply = await linkInDialog(otherPage);
  await otherPage.close();

  await page.keyboard.press("Escape");
  await page.goto(reply);
  await expect(board.sentence).toContainText("White played C3. Black to play.");
});

test("a link opens at the current move, from the host's address", async ({ openApp, page }) => {
  const board = await openApp("#review");
  await board.play("E5 C3 G7");
  await board.button("Previous move").click();
  await page.locator('meta[name="tengen-base"]').evaluate((meta) => {
    meta.content = "https://go.example/class/";
  });
  await board.button("Share").click();
  const link = await linkInDialog(page);
  expect(link).toMatch(/^https:\/\/go\.example\/class\/#/);
  await expect(page.getByRole("dialog")).not.toContainText("this computer only");

  await page.goto("about:blank");
  await openApp(new URL(link).hash);
  await expect(board.sentence).toContainText("Move 2.");
});

test("a link too long for a QR code says so", async ({ openApp, page }) => {
  const noise = Array.from({ length: 900 }, (_, index) => Math.sin(index).toString(36)).join("");
  await openApp(teachLink(`(;SZ[9]C[${noise}])`));
  await page.getByRole("button", { name: "Menu" }).click();
  await dialogButton(page, "Share").click();
  await page.getByText("QR code", { exact: true }).click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await expect(page.getByText("some programs cut such links off")).toBeVisible();
});
