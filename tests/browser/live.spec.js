import { startTengen } from "../../tools/serve/process.js";
import {
  expectToFitLargeText,
  fromMenu,
  reloaded,
  savedGames,
  sgfOf,
  sharedLink,
} from "./app-support.js";
import { FINISHED, makeGame, playOut, poorLine, test } from "./live-support.js";
import { BoardDriver, expect, expectAccessible, PHONE, pageWith } from "./support.js";

const dialogOf = (board) => board.page.getByRole("dialog");
const linkIn = (board) =>
  board.page.getByRole("textbox", { name: "Link", exact: true }).inputValue();

test("two friends play from the invitation to the review, with no WebSocket and 500 ms of delay", async ({
  tengen,
  device,
}) => {
  test.slow();
  const line = await poorLine(tengen.address, 250);
  const ann = await device(line.address, PHONE);
  await ann.button("Play a friend").click();
  await dialogOf(ann).getByRole("button", { name: "Other…" }).click();
  await dialogOf(ann).getByLabel("Width").selectOption("5");
  await dialogOf(ann).getByLabel("Height").selectOption("5");
  await dialogOf(ann).getByLabel("You play").selectOption("black");
  await dialogOf(ann).getByLabel("Clock").selectOption("steady");
  await dialogOf(ann).getByLabel("Your name").fill("Ann");
  await expectAccessible(ann.page);
  await dialogOf(ann).getByRole("button", { name: "Get the link" }).click();
  await expect(dialogOf(ann).getByRole("img", { name: "QR code of the link" })).toBeVisible();

  const bo = await device(await linkIn(ann), { locale: "en" });
  await expect(dialogOf(ann)).toBeHidden();
  await bo.page.getByLabel("Your name").fill("<b>Bo");
  await bo.page.keyboard.press("Enter");
  await expect(ann.element.locator(".player.far")).toContainText(/<b>Bo.*here.*10:00/s);
  expect([ann.page.url(), bo.page.url()].map((url) => new URL(url).hash)).toEqual([
    "#play",
    "#play",
  ]);
  await expectAccessible(bo.page);

  await playOut(ann, bo, FINISHED);
  for (const side of [ann, bo]) {
    await expect(side.sentence).toContainText("White wins by 0.5 points");
  }
  await ann.button("Accept").click();
  await expect(bo.sentence).toContainText("Ann has accepted");
  await bo.play("A3");
  await expect(ann.sentence).toContainText("<b>Bo has changed the marks");
  await bo.page.waitForTimeout(500);
  await bo.play("A3");
  await bo.button("Accept").click();
  await expect(ann.sentence).toContainText("<b>Bo has accepted");
  await ann.button("Accept").click();
  await expect(bo.sentence).toContainText("You won! White wins by 0.5 points.");

  for (const side of [ann, bo]) {
    await expect(await savedGames(side.page)).toHaveText([
      /Ann – <b>Bo.*White wins by 0.5.*14 moves/s,
    ]);
    await side.page.keyboard.press("Escape");
  }
  await ann.button("Why did I lose?").click();
  await expect(ann.element).toHaveAttribute("mode", "review");
  expect(await sgfOf(ann)).toMatch(/TM\[600\]OT\[10 fischer\].*BL\[\d+\]/s);
  line.close();
});

test("a move shows at once, and outlasts a lost connection and a reload", async ({
  tengen,
  device,
}) => {
  const links = await makeGame(tengen.address, { size: 9 });
  const [black, white] = [await device(links.black), await device(links.white)];
  await black.page.route("**/api/**", (route) => route.abort());
  await black.play("E5");
  await expect.poll(() => black.painted("E5")).toBe("black");
  await expect(black.sentence).toContainText(/Sending|No connection/);
  await expect((await reloaded(black)).sentence).toContainText("will be sent as soon as");
  expect([await black.moveNumber(), await white.moveNumber()]).toEqual([1, 0]);
  await black.page.unrouteAll();
  await expect(white.sentence).toContainText("Black played E5. Your turn.");
  await expect(black.sentence).toContainText("Waiting for White");
  expect((await (await fetch(links.sgf)).text()).match(/;B\[/g)).toHaveLength(1);
});

test("a second tab and another device share one seat, and each has one entry", async ({
  seated,
  device,
}) => {
  const [black, white, links] = await seated();
  const tab = new BoardDriver(await black.page.context().newPage());
  await tab.page.goto(links.black);
  await playOut(await tab.ready(), white, "C3 B2");
  await expect(black.sentence).toContainText("White played B2");
  await playOut(black, white, "D4 B3");
  await black.press("Go on with another device");
  await playOut(await device(await linkIn(black)), white, "D2");
  await expect(tab.sentence).toContainText("Black played D2");
  await expect(tab.page.getByRole("alert")).toHaveCount(0);
  await expect(await savedGames(tab.page)).toHaveText([/Their move.*5 moves/s]);
});

test("a move is taken back by consent, a phrase is read in the reader's language, and a rematch swaps colours", async ({
  tengen,
  device,
}) => {
  const links = await makeGame(tengen.address, { size: 5, black: "Ann" });
  const [black, white] = [
    await device(links.black),
    await device(links.white, { locale: "zh-CN" }),
  ];
  await playOut(black, white, "C3 B2 A1");
  await black.button("Undo").click();
  await expect(white.sentence).toContainText("Ann请求悔棋");
  await white.button("同意").click();
  await expect(black.sentence).toContainText("The move was taken back. Your turn.");
  await black.button("Say").click();
  await black.button("Oops!").click();
  await expect(white.element.locator("q")).toHaveText("哎呀！");

  await black.resign();
  await black.button("Rematch").click();
  await expect(white.element.locator(".afterwards")).toContainText("Ann想再下一局");
  await white.button("同意").click();
  await expect(white.sentence).toContainText("你执黑");
  await playOut(white, black, "D4");
  await expect(await savedGames(black.page)).toHaveText([/Your move/, /You lost.*2 moves/s]);
});

test("a friend's request and Resign give the focus to the safe answer, and Escape gives that answer", async ({
  seated,
}) => {
  const [black, white] = await seated({ clock: { kind: "absolute", main: 600 } });
  await playOut(black, white, "C3 B2 A1");
  await expectToFitLargeText(white.page);
  await white.button("Pass").focus();
  await black.button("Undo").click();
  await expect(white.button("No")).toBeFocused();
  await white.page.keyboard.press("Escape");
  await expect(black.sentence).toContainText("White said no");
  await expect(white.button("Pass")).toBeFocused();

  await white.button("Resign").press("Enter");
  await expect(white.button("Play on")).toBeFocused();
  await white.page.keyboard.press("Escape");
  await expect(white.button("Resign")).toBeFocused();
});

test("a name can be given later, under More", async ({ seated }) => {
  const [black, white] = await seated();
  await playOut(black, white, "C3 B2");
  await white.button("More").click();
  await white.page.getByLabel("Your name").click();
  await white.page.keyboard.type("Bo\n");
  await expect(black.element.locator(".player.far")).toContainText("Bo");
});

test("the engine helps only after the end, unless the game was made with hints", async ({
  seated,
}) => {
  const [black, white] = await seated();
  await playOut(black, white, "C3 B2");
  await black.button("More").click();
  await expect(black.button(/Hint|Estimate/)).toHaveCount(0);
  await black.page.getByRole("link", { name: "Review" }).click();
  await expect(black.page.getByRole("alert")).toContainText("Review opens when this game is over");
  await expect(black.element).toHaveAttribute("mode", "play");

  const [helped] = await seated({ hints: true });
  await helped.press("Hint");
  await expect(helped.sentence).toContainText("Hint: try");
});

test("a clock warns and runs out, but not while the server is down", async ({ device }) => {
  const first = await startTengen();
  const links = await makeGame(first.address, { size: 9, clock: { kind: "absolute", main: 6 } });
  const [black, white] = [await device(links.black), await device(links.white)];
  await playOut(black, white, "E5 C3");
  await expect(black.sentence).toContainText("Time is short!");
  await first.kill();
  await expect(black.sentence).toContainText("No connection");
  await expect(black.element.locator(".clock.running")).toHaveText("0:00");
  await black.page.waitForTimeout(2500);
  const second = await startTengen({ port: Number(new URL(first.address).port), data: first.data });
  await playOut(black, white, "G7");
  await expect(black.sentence).toContainText("You won! Black wins on time.");
  await expect(white.sentence).toContainText("Black wins on time.");
  await second.stop();
});

test("each sees whether the other is there, and My games finds out where it is my move", async ({
  seated,
}) => {
  const [black, white] = await seated();
  await playOut(black, white, "C3");
  await fromMenu(black.page, "New game");
  await dialogOf(black).getByRole("button", { name: "Two players" }).click();
  await dialogOf(black).getByRole("button", { name: "Start" }).click();
  await expect(white.element.locator(".presence")).toHaveText("away");
  await white.play("B2");
  await expect(white.sentence).toContainText("Waiting for Black");
  const games = await savedGames(black.page);
  await expect(games).toHaveText([/Live game.*Your move.*2 moves/s]);
  await games.click();
  await expect(white.element.locator(".presence")).toHaveText("here");
});

test("a watcher steps back without being pulled forward, and boards in another site share one request", async ({
  seated,
  device,
  server,
}) => {
  const [black, white, links] = await seated();
  await playOut(black, white, "C3 B2");
  expect(await sharedLink(black)).toBe(links.watch);
  const watcher = await device(links.watch);
  await watcher.play("A1");
  await watcher.button("Previous move").click();
  await playOut(black, white, "D4");
  await expect(watcher.sentence).toContainText("Move 1 of 3.");
  await watcher.button("Last move").click();
  await expect(watcher.sentence).toContainText("Black played D4");
  await expectAccessible(watcher.page);

  const tags = [links.white, ...Array(7).fill(links.watch)].map(
    (link) => `<tengen-board live="${link}"></tengen-board>`,
  );
  const seat = await device(server.put("/page.html", pageWith(tags.join(""))));
  const last = await new BoardDriver(seat.page, seat.page.locator("tengen-board").last()).ready();
  await playOut(black, seat, "B3 D3");
  await expect(last.sentence).toContainText("Black played D3");
  await last.evaluate((board, link) => board.setAttribute("live", link), links.watch.slice(0, -1));
  await expect(last.element.getByRole("alert")).toContainText("cut off");
});

test("a static copy that names a server plays on it, and a wrong link says what is wrong", async ({
  tengen,
  device,
  server,
}) => {
  const page = await (await fetch(`${server.origin}/site/index.html`)).text();
  const named = page.replace(
    /(name="tengen-server" content=")/,
    `$1${tengen.address.slice(0, -1)}`,
  );
  const host = await device(server.put("/site/named.html", named));
  await host.button("Play a friend").click();
  await dialogOf(host).getByLabel("You play").selectOption("white");
  await dialogOf(host).getByRole("button", { name: "Get the link" }).click();
  const link = (await linkIn(host)).replace("/join", "");
  const friend = await device(`${link}/join.`);
  await playOut(friend, host, "E5 C3");

  const other = (text) => text.replace(/.$/, (last) => (last === "a" ? "b" : "a"));
  for (const [address, sentence] of [
    [link.slice(0, -5), "cut off"],
    [other(link), "does not fit a seat"],
    [other(link.slice(0, -27)), "does not have this game"],
  ]) {
    await friend.page.goto(address);
    await expect(friend.page.getByRole("alert")).toContainText(sentence);
  }
});
