import { render } from "lit-html";
import { expect, test, vi } from "vitest";
import { lessonNamed } from "../../../www/app/learn/course/course.ts";
import { LessonScreen } from "../../../www/app/learn/course/lesson-screen.ts";
import { WaitingController } from "../../../www/element/controller.ts";
import { loadJudge } from "../../../www/element/judge.ts";
import * as words from "../../../www/messages/en/features.ts";
import { Panel } from "./support.js";

await loadJudge("en");

const library = { progress: { read() {}, add() {} } };

/** The screen's own controls join the panel, as they do through its slots. */
class LessonPanel extends Panel {
  #slots = document.createElement("div");

  constructor(id, step) {
    super(() => new WaitingController("play"));
    const { board } = this;
    const show = (game, controller) => board.show(game, controller);
    const element = document.createElement("div");
    const app = { board, show, element, library, words, messages: {}, language: "en" };
    this.screen = new LessonScreen(app, lessonNamed(app, id));
    this.root.append(this.#slots);
    this.screen.enter(AbortSignal.abort());
    for (let passed = 1; passed < step; passed++) {
      this.button("Skip this step").click();
    }
  }

  button(name) {
    render(this.screen.slots(), this.#slots);
    return super.button(name);
  }

  /** Plays a sequence, and waits for the answer to each move. */
  async playOn(moves) {
    for (const move of moves.split(" ")) {
      await this.play(move);
      await expect.poll(() => this.board.controller.attempt.isJudging).toBe(false);
    }
  }
}

function openStep(id, step, { isMotionWelcome = false } = {}) {
  vi.stubGlobal("matchMedia", () => ({ matches: !isMotionWelcome }));
  history.replaceState(null, "");
  return new LessonPanel(id, step);
}

test("a wrong move is refuted on the board, and the next try carries on", async () => {
  const board = openStep("ladder", 2);
  await board.playOn("C4");
  const midway = board.game.rows();
  await board.play("G1");
  await board.says("White gets away");
  expect(board.game.moveNumber).toBe(4);
  await board.press("Try again");
  expect(board.game.rows()).toEqual(midway);
});

test("a failed life is played out move by move", async () => {
  const board = openStep("eyes", 3, { isMotionWelcome: true });
  await board.play("C1");
  await board.says("White begins at D1");
  expect(board.game.rows().join("")).toContain("X");
  await expect.poll(() => board.game.rows().join("")).not.toContain("X");
});

test("the ko cannot be taken back until a threat is answered", async () => {
  const board = openStep("ko", 4);
  await board.play("C2");
  await board.says("forbidden by ko");
  await board.playOn("D6 C2");
  await board.says("Right!");
});

test("after a wrong try the task stays in sight, and a point that is shown can be played", async () => {
  const board = openStep("stones", 3);
  await board.play("B2");
  await board.says("Not quite");
  await board.ready("Try again");
  expect(board.root.textContent).toContain(words.course.stones.steps[2][0]);
  await board.play("A1");
  await board.says("Right!");
});
