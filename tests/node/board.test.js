// The board's state and its controllers, which need no page.

import assert from "node:assert/strict";
import { setImmediate as settled } from "node:timers/promises";
import { test } from "vitest";
import { Game } from "../../www/api/game.ts";
import { Board } from "../../www/element/board.ts";
import { compose } from "../../www/element/compose.ts";
import { EditController } from "../../www/element/modes/edit.ts";
import { ReviewController } from "../../www/element/modes/review.ts";
import { panel } from "../../www/element/panel/index.ts";
import { boardCatalogue } from "../../www/messages/board.ts";

await boardCatalogue.load("en");

const SETTINGS = { overlays: ["groups", "territory"], numberedMoves: 0, language: "en" };

async function boardWith(moves, controllerFor = (board) => new ReviewController(board)) {
  const heard = { renders: 0, changes: 0 };
  const host = {
    emit() {},
    collection() {},
    addStyles() {},
    render: () => heard.renders++,
    onChange: () => heard.changes++,
  };
  const board = new Board(host, SETTINGS, controllerFor);
  const game = new Game({ size: 9 });
  for (const move of moves) {
    game.play(move);
  }
  board.setActive(true);
  board.show(game);
  await settled();
  Object.assign(heard, { renders: 0, changes: 0 });
  return { board, game, heard };
}

/** A task that the test reports for and ends. */
function startHeldWork(board, owner) {
  const held = { endings: 0 };
  const task = (signal, report) =>
    new Promise((finish) => Object.assign(held, { signal, report, finish }));
  held.work = board.startWork(owner, task, () => held.endings++);
  return held;
}

test("the pointer renders the board alone, and once for a batch", async () => {
  const { board, heard } = await boardWith(["E5"]);
  board.pointAt(1, "mouse");
  board.pointAt(2, "mouse");
  await settled();
  assert.deepEqual(heard, { renders: 1, changes: 0 });
});

test("drawing and describing change nothing", async () => {
  for (const Controller of [ReviewController, EditController]) {
    const { board, game, heard } = await boardWith(["E5", "C3"], (each) => new Controller(each));
    const held = startHeldWork(board, "position");
    game.subscribe(() => heard.changes++);
    compose(board);
    panel(board, false);
    await settled();
    assert.deepEqual([heard, held.signal.aborted], [{ renders: 0, changes: 0 }, false]);
  }
});

test("a position's work ends with a step, even one that a script has only just made", async () => {
  const { board, game } = await boardWith(["E5", "C3"]);
  const held = startHeldWork(board, "position");
  held.finish("late");
  game.undo();
  await settled();
  assert.deepEqual([held.signal.aborted, held.endings], [true, 0]);
});

test("a record's work reports progress through steps and modes, until another game comes", async () => {
  const { board, game, heard } = await boardWith(["E5", "C3"]);
  const [first, second] = [startHeldWork(board, "record"), startHeldWork(board, "record")];
  board.navigate((core) => core.step(-1));
  board.show(game, new EditController(board));
  await settled();
  const { renders } = heard;
  first.report(0.5);
  await settled();
  assert.deepEqual([first.work.progress, heard.renders], [0.5, renders + 1]);
  first.finish("done");
  await settled();
  assert.deepEqual([first.work.result, first.work.isRunning, first.endings], ["done", false, 1]);

  board.show(new Game({ size: 9 }));
  second.finish("late");
  await settled();
  assert.deepEqual([second.work.result, second.endings], [undefined, 0]);
});
