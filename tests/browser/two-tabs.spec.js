// Seeded random use of two tabs, with reloads and games against the computer. It holds two rules:
// looking changes no record, and every move that was shown is there after a reload.

import Board from "@sabaki/go-board";
import sgf from "@sabaki/sgf";
import { seededRandom } from "../node/support.js";
import { fromMenu, goTo, newTab, reloaded, savedGames, sgfOf, storedIn } from "./app-support.js";
import { expect, STAND_IN_ENGINE, test } from "./support.js";

test.use(STAND_IN_ENGINE);

const ACTIONS = 10 * Number(process.env.MONKEY_ROUNDS ?? 6);
const LINES = 9;

/** Each position of a record, as its move number and its rows. Tengen has no part in this. */
function positionsOf(node, before = Board.fromDimensions(LINES), movesBefore = 0) {
  const [move] = node.data.B ?? node.data.W ?? [];
  const board = move ? before.makeMove(node.data.B ? 1 : -1, sgf.parseVertex(move)) : before;
  const moves = movesBefore + Number(move !== undefined);
  const rows = board.signMap.map((row) => row.map((sign) => "O.X"[sign + 1]).join(""));
  const later = node.children.flatMap((child) => positionsOf(child, board, moves));
  return [`${moves} ${rows}`, ...later];
}

const positionsIn = (text) => positionsOf(sgf.parse(text)[0]);

/** The result and the main line's moves. */
function asPlayed(text) {
  const [root] = sgf.parse(text);
  const played = [...(root.data.RE ?? [])];
  for (let node = root; node; node = node.children[0]) {
    played.push(...(node.data.B ?? node.data.W ?? []).map((move) => move || "pass"));
  }
  return played.join(" ");
}

const position = (board) => board.evaluate(({ game }) => `${game.moveNumber} ${game.rows()}`);

const storedRecords = async ({ page }) => Object.values(await storedIn(page, "texts"));

/** Waits for the computer's move, and for its marks on the dead stones. */
function untilIdle({ page }) {
  return page.waitForFunction(() => {
    const { game, mode, opponent, shadowRoot } = document.querySelector("tengen-board");
    const isThinking = opponent && game.phase === "playing" && game.turn === "white";
    const buttons = [...shadowRoot.querySelectorAll("button[aria-disabled]")];
    const isJudging = buttons.some((button) => button.textContent === "Accept");
    return mode !== "play" || !(isThinking || isJudging);
  });
}

/** Each button that the actions ask for. */
const wanted = ["Pass"];

/** Does nothing where there is no such button now. One in the bar's More counts as there. */
function press(board, name) {
  const button = board.element.getByRole("button", { name, exact: true, includeHidden: true });
  return button.evaluateAll(([first]) => first?.click());
}

const pick = (draw, list) => list[draw(list.length)];

const clickPoint = (board, draw) => board.play(pick(draw, "BCDEFGH") + (2 + draw(7)));

const step = (board, draw) =>
  board.page.keyboard.press(pick(draw, ["Home", "End", "PageUp", "PageUp", "PageDown"]));

async function reload(board) {
  const shown = await position(board);
  expect(positionsIn(await sgfOf(await reloaded(board)))).toContain(shown);
}

async function moveAndReload(board, draw) {
  await clickPoint(board, draw);
  await reload(board);
}

async function passTwice(board) {
  await press(board, "Pass");
  await untilIdle(board);
  await press(board, "Pass");
}

async function newGame({ page }, draw) {
  await fromMenu(page, "New game");
  const dialog = page.getByRole("dialog", { name: "New game" });
  await dialog.getByRole("button", { name: draw(3) ? /computer/i : "Two players" }).click();
  await dialog.getByRole("button", { name: "Start" }).click();
}

async function embed({ page }) {
  await fromMenu(page, "Embed");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/tengen-board/);
  await page.keyboard.press("Escape");
}

async function reopen({ page }, draw) {
  const entries = await savedGames(page);
  const count = await entries.count();
  await (count > 0 ? entries.nth(draw(count)).click() : page.keyboard.press("Escape"));
  await expect(page.getByRole("dialog")).toBeHidden();
}

function pressing(...names) {
  wanted.push(...names);
  return (board, draw) => press(board, pick(draw, names));
}

/** For each place: what may change the game, what only adds a variation, and what only looks. */
const USES = {
  play: {
    playing: [
      ...Array(7).fill(clickPoint),
      pressing("Undo", "Undo", "Redo"),
      pressing("Resign", "Resign", "Play on", "Accept", "Resume play", "Undo"),
      moveAndReload,
      passTwice,
      newGame,
    ],
    trying: [],
    looking: [
      reload,
      reopen,
      pressing("Estimate"),
      ...Array(3).fill((board) => goTo(board, "Review")),
    ],
  },
  review: {
    playing: [pressing("Play on from here")],
    trying: [clickPoint, clickPoint, moveAndReload],
    looking: [
      ...Array(3).fill(step),
      ...Array(2).fill((board) => goTo(board, "Play")),
      pressing("Count", "Count", "Estimate"),
      reload,
      embed,
    ],
  },
};

test("every button that the random use presses exists", async ({ openApp }) => {
  const board = await openApp();
  const seen = new Set();
  const look = async (sentence) => {
    await expect(board.sentence).toContainText(sentence);
    const buttons = board.element.getByRole("button", { includeHidden: true });
    for (const name of await buttons.evaluateAll((all) =>
      all.map((each) => each.ariaLabel ?? each.textContent),
    )) {
      seen.add(name);
    }
  };
  await board.play("E5 C3 G7");
  await press(board, "Undo");
  await look("White played C3");
  await press(board, "Resign");
  await look("Resign for");
  await press(board, "Play on");
  await passTwice(board);
  await look("Both passed");
  await goTo(board, "Review");
  await board.page.keyboard.press("Home");
  await look("The start of the game");
  expect(wanted.filter((name) => !seen.has(name))).toEqual([]);
});

/** Test browsers keep every page in sight, as if each had a window of its own. */
function setHidden({ page }, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

for (const [seed, layout] of [
  [1, "side by side"],
  [2, "in one window"],
]) {
  test(`two tabs ${layout} lose no move, and looking changes no record`, async ({ context }) => {
    const draw = seededRandom((seed + Number(process.env.FUZZ_SEED ?? 0)) * 7919);
    let board = await newTab(context);
    await board.button("Play the computer").click();
    await expect(board.sentence).toContainText("You play Black");
    let other = await newTab(context);
    await setHidden(other, layout === "in one window");
    const shown = new Set();
    const kindsUsed = new Set();

    for (let action = 0; action < ACTIONS; action++) {
      const before = await storedRecords(board);
      await expect.poll(() => storedRecords(other)).toEqual(before);
      if (draw(4) === 0) {
        [board, other] = [other, board];
        await setHidden(other, layout === "in one window");
        await setHidden(board, false);
      }
      const uses = Object.entries(USES[await board.element.getAttribute("mode")]);
      const choices = uses.flatMap(([kind, list]) => list.map((use) => [kind, use]));
      const [kind, use] = pick(draw, choices);
      kindsUsed.add(kind);
      await use(board, draw);
      await untilIdle(board);
      await untilIdle(other);

      const after = await storedRecords(board);
      const what = `action ${action}: ${use.name}`;
      const games = (texts) => texts.map(asPlayed).filter(Boolean);
      if (kind === "looking") {
        const hasMoves = (text) => positionsIn(text).length > 1;
        expect(after.filter(hasMoves), what).toEqual(before.filter(hasMoves));
      } else if (kind === "trying") {
        expect(games(after), what).toEqual(games(before));
      }
      shown.add(await position(board)).add(await position(other));
      const kept = new Set(after.flatMap(positionsIn));
      const lost = [...shown].filter((each) => !each.startsWith("0 ") && !kept.has(each));
      expect(lost, what).toEqual([]);
    }
    await reload(board);
    await reload(other);
    expect([kindsUsed.size, shown.size > ACTIONS / 5]).toEqual([3, true]);
  });
}
