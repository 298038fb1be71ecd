import { existsSync, readFileSync } from "node:fs";
import { B6 } from "../../tools/check/katago.js";
import { chooseFiles, fromMenu, reloaded } from "./app-support.js";
import { BoardDriver, expect, expectAccessible, test } from "./support.js";

const OWN_WEIGHTS = readFileSync(new URL("../../src/engine/network/weights.bin", import.meta.url));
const WEIGHTS = "**/weights*.bin";

async function estimate(board) {
  await board.press("Estimate");
  await expect(board.sentence).toContainText("Estimate:");
}

test("the network loads when it is needed, with a sign of progress", async ({ openPage, page }) => {
  const requests = [];
  await page.route(WEIGHTS, (route) => requests.push(route));
  const board = await openPage('<tengen-board size="9"></tengen-board>');
  await board.play("E5 C3");
  expect(requests).toEqual([]);
  await board.press("Estimate");
  await expect(
    board.element.getByRole("progressbar", { name: "Loading the computer" }),
  ).toBeVisible();
  await expect.poll(() => requests.length).toBe(1);
  await requests[0].continue();
  await expect(board.sentence).toContainText("Estimate:");
  await expect(board.element.getByRole("progressbar")).toBeHidden();
});

for (const [name, reply] of Object.entries({
  "does not arrive": (route) => route.abort(),
  "is a host's page in its place": (route) => route.fulfill({ body: "<!doctype html>Not found" }),
})) {
  test(`if the network ${name}, two people still count`, async ({ openPage, page, errors }) => {
    errors.allow(/Failed to load resource/);
    await page.route(WEIGHTS, reply);
    const board = await openPage(
      "<tengen-board>(;SZ[9]KM[6.5]AB[ea:ei][he]AW[fa:fi][be])</tengen-board>",
    );
    await board.press("Estimate");
    await expect(board.sentence).toContainText("could not be loaded");
    await board.play("pass pass");
    await expect(board.sentence).toContainText(/The network did not load.*Black wins by 2.5/);
    await page.unrouteAll();
    await board.press("Resume play");
    await estimate(board);
  });
}

test("Estimate stays on while a record is stepped through", async ({ openPage }) => {
  const board = await openPage(
    '<tengen-board mode="review">(;SZ[9]KM[7];B[aa];W[ee];B[ia];W[cg])</tengen-board>',
  );
  await estimate(board);
  await board.button("Last move").click();
  await expect(board.sentence).toContainText(/Move 4.*Estimate: White leads/);
});

test("a wrong file is refused by name, and the built-in network goes on", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await fromMenu(page, "A stronger computer");
  const status = page.getByRole("dialog").getByRole("status");
  for (const [name, content, cause] of [
    ["<b>game.sgf", "(;SZ[9])", "is not a KataGo network"],
    ["half.bin", OWN_WEIGHTS.subarray(0, 99_000), "is cut short"],
    ["b40.txt", `b40 8 22 19 trunk 40 256 ${"1 ".repeat(20)}`, "is too large"],
    ["b18.txt", `b18 14 22 19 trunk 18 384 ${"1 ".repeat(20)}`, "is of a kind"],
  ]) {
    await chooseFiles(page, { [name]: content });
    await expect(status).toContainText(`${name} ${cause}`);
    await expect(status).toContainText("Tengen’s own network is in use");
  }
  await expect(page.getByRole("link", { name: /kata1-b10c128.*txt.gz/ })).toHaveAttribute(
    "href",
    /^https:\/\/media.katagotraining.org\/.*b10c128/,
  );
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await board.play("E5");
  await estimate(board);
});

test("a chosen KataGo network is kept, and thinks in place of the built-in one", async ({
  openApp,
  page,
  errors,
}) => {
  test.skip(!existsSync(B6), "KataGo is not installed");
  errors.allow(/Failed to load resource/);
  const board = await openApp();
  await fromMenu(page, "A stronger computer");
  await chooseFiles(page, { "b6.bin.gz": readFileSync(B6) });
  await expect(page.getByRole("dialog")).toContainText("b6.bin.gz is in use");
  await page.route(WEIGHTS, (route) => route.abort());
  await reloaded(board);
  await board.play("E5");
  await estimate(board);
  await fromMenu(page, "A stronger computer");
  await page.getByRole("button", { name: "Go back to Tengen’s own" }).click();
  await page.keyboard.press("Escape");
  await board.play("C3");
  await board.press("Estimate");
  await expect(board.sentence).toContainText("could not be loaded");
});

test("a host can offer a network, and one that is lost from storage is told of", async ({
  page,
  server,
}) => {
  const index = readFileSync(new URL("../../dist/site/index.html", import.meta.url), "utf8");
  server.put("/site/club.bin", OWN_WEIGHTS);
  const offer = index.replace('"tengen-network" content=""', '"tengen-network" content="club.bin"');
  await page.goto(server.put("/site/club.html", offer));
  const board = await new BoardDriver(page).ready();
  await fromMenu(page, "A stronger computer");
  await page.getByRole("button", { name: "Download club.bin" }).click();
  await expect(page.getByRole("dialog")).toContainText("club.bin is in use");

  await page.goto(server.put("/empty.html", '<link rel="icon" href="data:,">'));
  await page.evaluate(
    () =>
      new Promise((resolve) =>
        indexedDB.deleteDatabase("tengen-network").addEventListener("success", resolve),
      ),
  );
  await page.goto("/site/club.html");
  await (await board.ready()).play("E5");
  await estimate(board);
  await expect(page.getByRole("alert")).toContainText("so the built-in one plays");
});

test("a download of the network that stalls ends, and there is a way on", async ({
  openPage,
  page,
  errors,
}) => {
  errors.allow(/Failed to load resource/);
  await page.clock.install();
  await page.route("**/weights*.bin", () => undefined);
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.modules = 0;
    WebAssembly.compile = (bytes) => compile(bytes).finally(() => window.modules++);
  });
  const stalled = async () => {
    await page.waitForRequest("**/weights*.bin");
    // The jump in time would end the download of the engine too, if that were still under way.
    await expect.poll(() => page.evaluate(() => window.modules)).toBe(2);
    await page.clock.fastForward(16_000);
  };

  const counted = await openPage("<tengen-board>(;SZ[9]AB[ea:ei]AW[fa:fi])</tengen-board>");
  await Promise.all([stalled(), counted.play("pass pass")]);
  await expect(counted.sentence).toContainText("rougher guess");
  await expect(counted.button("Accept")).toBeEnabled();

  const board = await openPage('<tengen-board size="9" opponent="1"></tengen-board>');
  await Promise.all([stalled(), board.play("E5")]);
  await expect(board.sentence).toContainText("could not be loaded");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await board.button("Try again").click();
  await expect(board.sentence).toContainText("Your turn");
});
