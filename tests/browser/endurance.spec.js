import { seededRandom } from "../node/support.js";
import { expect, STAND_IN_ENGINE, test } from "./support.js";

const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Enter",
  "PageUp",
  "PageDown",
  "Home",
  "End",
  "Control+z",
  "Escape",
];
/** These leave the page, or wait for a person. */
const LEFT_OUT = /print|download|save as|scan|full screen|present|copy|png|svg|examples|中文/i;

/** Clicks one of the controls that a user could reach now, inside the board or round it. */
function clickAnyControl(page, draw) {
  return page.evaluate(
    ([chance, leftOut]) => {
      const dialog = document.querySelector("dialog[open]");
      const roots = dialog
        ? [dialog]
        : [document, document.querySelector("tengen-board").shadowRoot];
      const controls = roots
        .flatMap((root) => [
          ...root.querySelectorAll("button, summary, nav a, input[type=checkbox]"),
        ])
        .filter((control) => control.checkVisibility() && !control.closest(".groups"))
        .filter(
          (control) => !new RegExp(leftOut, "i").test(control.textContent + control.ariaLabel),
        );
      controls[Math.floor(chance * controls.length)]?.click();
    },
    [draw(1000) / 1000, LEFT_OUT.source],
  );
}

async function clickBoard(page, draw) {
  const box = await page.locator("tengen-board canvas").first().boundingBox();
  if (box) {
    await page.mouse.click(box.x + draw(box.width), box.y + draw(box.height));
  }
}

/** What a reload must bring back, once the computer has moved. The judge's marks may still arrive. */
async function snapshot(board) {
  await expect(board.element.locator(".thinking")).toHaveCount(0);
  return board.evaluate(({ game, mode, opponent }) => ({
    mode,
    opponent,
    rows: game.rows(),
    record: game.toSgf().replace(/XD(\[\w*\]\s*)+|\s/g, ""),
  }));
}

async function expectSameAfterReload(board) {
  const before = await snapshot(board);
  await board.page.reload();
  expect(await snapshot(await board.ready())).toEqual(before);
}

test.use(STAND_IN_ENGINE);

for (const seed of [1, 2, 3]) {
  test(`random use with reloads raises no error and loses no game (seed ${seed})`, async ({
    openApp,
    page,
  }) => {
    const draw = seededRandom(seed * 7919);
    const board = await openApp();
    // The random use might never start a game against the computer.
    await board.button("Play the computer").click();
    await board.play("E5");
    await expectSameAfterReload(board);
    expect([await board.evaluate(({ opponent }) => opponent), await board.moveNumber()]).toEqual([
      "1 white",
      2,
    ]);
    for (let round = 0; round < Number(process.env.MONKEY_ROUNDS ?? 6); round++) {
      for (let action = 0; action < 30; action++) {
        const kind = draw(10);
        if (kind < 4) {
          await clickBoard(page, draw);
        } else if (kind < 9) {
          await clickAnyControl(page, draw);
        } else {
          await page.keyboard.press(KEYS[draw(KEYS.length)]);
        }
      }
      const [place, mode] = [
        ["review", "review"],
        ["teach", "edit"],
        ["play", "play"],
      ][draw(3)];
      await page.keyboard.press("Escape");
      await page.evaluate(
        (name) => document.querySelector(`nav a[href="#${name}"]`).click(),
        place,
      );
      await expect(page.locator(`nav a[href="#${place}"]`)).toHaveAttribute("aria-current", "page");
      await expect(board.element).toHaveAttribute("mode", mode);
      // The search demonstration has Teach's mode, but shows a copy of the page that is never saved.
      if (await page.locator(".searching").isVisible()) {
        await page.locator(".activity").getByRole("button", { name: "Close" }).click();
        await expect(page.locator(".searching")).toBeHidden();
      }
      await expectSameAfterReload(board);
    }
  });
}

for (const [part, files] of [
  ["script", "**/teaching-*.js"],
  ["core", "**/exercise*.wasm"],
]) {
  test(`a button whose ${part} is slow to load does not pull the user back from elsewhere`, async ({
    openApp,
    page,
  }) => {
    const board = await openApp();
    await board.play("E5");
    const place = (name) => page.locator(`nav a[href="#${name}"]`);
    await place("review").click();
    await expect(board.element).toHaveAttribute("mode", "review");
    const held = new Promise((resolve) => page.route(files, resolve));
    await board.press("Teach from here");
    const request = await held;
    await place("play").click();
    await expect(board.element).toHaveAttribute("mode", "play");
    await request.continue();
    await place("teach").click();
    await expect(board.element).toHaveAttribute("mode", "edit");
    expect((await board.rows()).join("")).not.toContain("X");
  });
}

test("1,000 dropped elements bring memory to a plateau", async ({ openPage, page, context }) => {
  await openPage('<tengen-board size="5"></tengen-board>');
  const devTools = await context.newCDPSession(page);
  const samples = [];
  for (let batch = 0; batch < 10; batch++) {
    await page.evaluate(async () => {
      const holder = document.body.appendChild(document.createElement("div"));
      holder.style.width = "120px";
      holder.innerHTML = '<tengen-board size="9"></tengen-board>'.repeat(100);
      for (const element of holder.children) {
        await element.ready;
        element.game.play("E5");
      }
      await new Promise(requestAnimationFrame);
      holder.remove();
      await new Promise(requestAnimationFrame);
    });
    await devTools.send("HeapProfiler.collectGarbage");
    await devTools.send("HeapProfiler.collectGarbage");
    const { nodes } = await devTools.send("Memory.getDOMCounters");
    const { usedSize } = await devTools.send("Runtime.getHeapUsage");
    samples.push({ nodes, usedSize });
  }
  expect(samples[9].nodes).toBeLessThanOrEqual(samples[2].nodes * 1.1);
  expect(samples[9].usedSize).toBeLessThan(samples[2].usedSize * 1.3);
});

test("a wasm file that fails to load gives a message and a way on", async ({ page, errors }) => {
  errors.allow(/Failed to load resource/);
  await page.route("**/board*.wasm", (route) => route.abort());
  await page.goto("/site/");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("status").first()).toContainText("Black to play");
});
