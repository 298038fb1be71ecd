import { dataLines, plainGame } from "../node/support.js";
import { expect, expectAccessible, hasData, NO_DATA, PHONE, test } from "./support.js";

const KO = "C6 E7 D7 F6 D5 E5 A1 D6 E6";
const isBlue = ([red, , blue]) => blue > red + 60;
const isRed = ([red, green]) => red > green + 100;
/** Just outside a stone, where its halo shows. */
const RIM = [0.38, -0.38];

test("a bare page with one script and one tag plays", async ({ openPage }) => {
  const board = await openPage("<tengen-board></tengen-board>");
  await board.play("Q16");
  await expect.poll(() => board.painted("Q16")).toBe("black");
});

test("a capture is drawn, told and counted", async ({ openApp, page }) => {
  const board = await openApp();
  await board.play("E5 D5 D6 J9 C5");
  await expect(board.sentence).toContainText("Atari");
  await expect.poll(() => board.painted("D5")).toBe("white");
  await board.play("J8 D4");
  await expect(board.sentence).toContainText("Black played D4 and captured 1 stone.");
  await expect.poll(() => board.painted("D5")).toBe("empty");
  await expect(board.element.locator(".player").first()).toContainText("1 prisoner");
  await board.hover("D5");
  await expect(board.sentence).toContainText("1 point for Black: only black stones touch it.");
  await expectAccessible(page);
});

test("a ko and a suicide are refused, with the reason shown", async ({ openApp }) => {
  const board = await openApp();
  await board.play(`${KO} D6`);
  await expect(board.sentence).toContainText("D6 is forbidden by ko: E6 has just captured");
  await expect.poll(async () => isRed(await board.pixel("D6", [0, 0]))).toBe(true);
  expect(await board.moveNumber()).toBe(9);

  await board.play("A2 J9 B2 J8 C1 B1");
  await expect(board.sentence).toContainText("these 2 stones would have no liberty");
  await expect.poll(async () => isRed(await board.pixel("A1", [-0.38, 0.38]))).toBe(true);
});

test("a group lights up with its liberties, from the board and from the list", async ({
  openApp,
}) => {
  const board = await openApp();
  await board.play("E5 A1 E4");
  await board.button("Groups").click();
  await board.hover("E5");
  await expect(board.sentence).toContainText("black group of 2 stones with 6 liberties");
  await expect.poll(async () => isBlue(await board.pixel("E3", [0, 0]))).toBe(true);
  await expect(board.button("E5 2 stones, 6 liberties")).toHaveAttribute("aria-current", "true");

  await board.button("A1 1 stone, 2 liberties").hover();
  await expect.poll(async () => isBlue(await board.pixel("A1", RIM))).toBe(true);
  expect(isBlue(await board.pixel("E3", [0, 0]))).toBe(false);
});

test("a lone stone shades nothing, and a corner that is closed does", async ({ openApp }) => {
  const board = await openApp();
  const wood = await board.pixel("A1", [0.3, -0.3]);
  await board.play("A2");
  await board.hover("J9");
  expect(await board.pixel("A1", [0.3, -0.3])).toEqual(wood);
  await board.play("J5 B1");
  await board.hover("J9");
  await expect
    .poll(async () => (await board.pixel("A1", [0.3, -0.3]))[0])
    .toBeLessThan(wood[0] - 20);
});

test("the keyboard plays, and each point is spoken", async ({ openApp, page }) => {
  const board = await openApp();
  await page.keyboard.press("Tab");
  await board.evaluate((element) => element.focus());
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowUp");
  await expect(board.element.locator("[aria-live]")).toHaveText("F6: empty.");
  await page.keyboard.press("Enter");
  await expect(board.element.getByRole("status")).toHaveText("Black played F6. White to play.");
  await page.keyboard.press("Control+z");
  expect(await board.moveNumber()).toBe(0);
});

test("nothing is drawn while the board is idle", async ({ openApp, page }) => {
  const board = await openApp();
  await board.play("A2 A1 B1");
  await expect.poll(() => board.painted("A1")).toBe("empty");
  const paintsInTenFrames = () =>
    board.evaluate(async (element) => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const context = canvas.getContext("2d");
      let paints = 0;
      // A paint that finds nothing changed draws nothing, but still asks for the context.
      canvas.getContext = () => {
        paints++;
        return context;
      };
      for (let frame = 0; frame < 10; frame++) {
        await new Promise(requestAnimationFrame);
      }
      delete canvas.getContext;
      return paints;
    });
  await expect.poll(paintsInTenFrames).toBe(0);
  await page.mouse.move(0, 0);
  await expect.poll(paintsInTenFrames).toBe(0);
});

test("a new game takes its size, rules and free handicap, and keeps the last", async ({
  openApp,
  page,
}) => {
  const board = await openApp();
  await board.play("E5");
  await board.press("New game");
  await page.getByRole("button", { name: "13×13" }).click();
  await page.getByText("Rules and komi").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("chinese");
  await page.getByLabel("Black places the handicap stones freely").check();
  await page.getByRole("combobox", { name: "Handicap" }).selectOption("2");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start" }).click();
  await expect(board.sentence).toContainText("Black places 2 more handicap stones");
  await board.play("A1 N13");
  expect(await board.evaluate(({ game }) => [game.turn, game.info.rules, game.info.komi])).toEqual([
    "white",
    "chinese",
    0.5,
  ]);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "My games" }).click();
  await page.getByRole("button", { name: /9×9 · 1 move/ }).click();
  await expect.poll(async () => (await board.rows())[4]).toBe("....X....");
});

test("a real game, clicked in, ends with its recorded result", async ({ openApp }) => {
  test.skip(!hasData, NO_DATA);
  const fits = ({ size, rules, komi, handicap, dead, count }) =>
    size === 9 &&
    rules === "japanese" &&
    komi === 6.5 &&
    !handicap &&
    dead.length > 2 &&
    count.includes("strict");
  const game = dataLines("scoring/games.jsonl").find(fits);
  const board = await openApp();
  await board.play(
    plainGame(game)
      .moves.map(({ point }) => point)
      .join(" "),
  );
  while ((await board.evaluate((element) => element.game.phase)) === "playing") {
    await board.play("pass");
  }
  await board.button("Accept").click();
  const winner = game.margin > 0 ? "Black" : "White";
  await expect(board.sentence).toContainText(`${winner} wins by ${Math.abs(game.margin)} points.`);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 2.625 });

  test("9×9 takes a stone at once, sharply, and a tap on it shows its group", async ({
    openApp,
  }) => {
    const board = await openApp();
    await board.tap("E5");
    await board.tap("C3");
    await board.tap("E5");
    await expect(board.sentence).toContainText("E5: black group of 1 stone with 4 liberties");
    await expect(board.sentence).not.toContainText("taken");
    const [pixels, shown] = await board.evaluate(({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector("canvas");
      return [canvas.width, canvas.getBoundingClientRect().width * devicePixelRatio];
    });
    expect(pixels).toBe(Math.round(shown));
  });

  test("the opponent is above the board and I am below, and nothing moves with the sentence", async ({
    openApp,
    page,
  }) => {
    const board = await openApp();
    await board.button("Play the computer").click();
    await board.element.getByLabel("You play").selectOption({ label: "White" });
    await expect(board.sentence).toContainText("Your turn");
    const row = (name) => board.element.locator(".player", { hasText: name });
    const parts = [
      row("Computer"),
      board.element.locator("canvas"),
      row("You"),
      board.sentence,
      board.button("Pass"),
    ];
    const tops = () => Promise.all(parts.map(async (part) => (await part.boundingBox()).y));
    const before = await tops();
    expect(before).toEqual([...before].sort((a, b) => a - b));
    await board.tap("A1");
    await expect.poll(() => board.moveNumber()).toBe(3);
    expect(await tops()).toEqual(before);
    await board.button("More").click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(board.button("Estimate")).toBeHidden();

    await board.button("Groups").click();
    await board.button("Resign").press("Enter");
    await expect(board.button("Play on")).toBeFocused();
    await expect(board.button("Groups")).toHaveAttribute("aria-expanded", "false");
  });

  test("on 19×19 the first tap previews and the second plays", async ({ openPage }) => {
    const board = await openPage('<tengen-board size="19"></tengen-board>');
    await board.tap("Q16");
    await board.tap("R16");
    await expect(board.sentence).toContainText("Tap R16 again");
    expect(await board.moveNumber()).toBe(0);
    await board.tap("R16");
    await expect(board.sentence).toContainText("Black played R16");
  });
});

test("nobody downloads the sentences of another language", async ({ page }) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  await page.goto("/site/#teach/pages");
  await expect(page.getByLabel("Title of the set")).toBeVisible();
  const all = (await Promise.all(scripts)).join();
  expect([all.includes("Title of the set"), all.includes("题集")]).toEqual([true, false]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the page speaks Chinese, until it is switched", async ({ openApp, page }) => {
    const board = await openApp();
    await board.play(`${KO} D6`);
    await expect(board.sentence).toContainText("D6 是劫");
    await expectAccessible(page);
    await page.getByRole("button", { name: "English" }).click();
    await expect(board.sentence).toContainText("forbidden by ko");
    await page.reload();
    await expect(page.getByRole("link", { name: "Play" })).toBeVisible();
  });
});

test("stones click and captures rattle, until the sound is switched off", async ({
  openApp,
  page,
}) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  const sounds = () => page.evaluate(() => window.sounds);
  const board = await openApp();
  await board.play("A2");
  await expect.poll(sounds).toBeGreaterThan(0);
  const forAStone = await sounds();
  await board.play("A1 B1");
  const afterCapture = await sounds();
  expect(afterCapture).toBeGreaterThan(3 * forAStone);

  await board.button("More").click();
  await page.getByLabel("Sound").uncheck();
  await board.play("E5");
  expect([await board.moveNumber(), await sounds()]).toEqual([4, afterCapture]);
});

test("the page names all that its first board needs, so two round trips are enough", async ({
  openApp,
  page,
}) => {
  const source = await (await page.request.get("/site/")).text();
  const isUnnamed = ({ pathname }) => !source.includes(pathname.split("/").at(-1));
  await page.route(isUnnamed, () => undefined);
  const board = await openApp();
  await board.play("E5");
  await expect(board.sentence).toContainText("Black played E5");
});
