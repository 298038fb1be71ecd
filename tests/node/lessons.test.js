// The page's judges, on every move of every exercise. The answers that they are held to are
// confirmed by tests/lessons, with a solver of its own.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { root } from "../../tools/build/shell.js";
import { choicesFor, judgeCount } from "../../www/app/learn/course/judge/counts.ts";
import { hintMove, judgeMove, mayPass } from "../../www/app/learn/course/judge/moves.ts";
import { judgeTaps, pointsTapped } from "../../www/app/learn/course/judge/taps.ts";
import {
  emptyPoints,
  Grid,
  gameOf,
  isLegal,
  withGame,
} from "../../www/app/learn/course/position.ts";
import { readLesson } from "../../www/app/learn/course/read-lesson.ts";

const folder = join(root, "www", "lessons");
const files = readdirSync(folder).map((name) => {
  const source = readFileSync(join(folder, name), "utf8");
  return { name, written: JSON.parse(source), lesson: readLesson(name, source) };
});

function exercises(kind) {
  return files
    .flatMap(({ name, written, lesson }) =>
      lesson.steps.map((step, index) => ({
        step,
        answer: written.steps[index].answer,
        where: `${name}, step ${index + 1}`,
      })),
    )
    .filter(({ step }) => step.ask?.startsWith(kind));
}

function legalMoves(step, earlier) {
  const moves = withGame(step, earlier, (game) =>
    emptyPoints(game).filter((move) => isLegal(game, move)),
  );
  return mayPass(step.ask) ? [...moves, "pass"] : moves;
}

/** Whether a marked stone has come off after these moves, which must all be legal. */
function isCaptured(step, moves) {
  const isMarked = (stone) => step.marked.includes(stone);
  return withGame(step, [], (game) =>
    moves.flatMap((move) => game.play(move).captured).some(isMarked),
  );
}

test("the course is long enough, and all of it is in both languages", () => {
  assert.ok(files.length >= 12 && exercises("").length >= 50);
  for (const { name, lesson } of files) {
    const texts = lesson.steps.flatMap(({ text, praise }) => (praise ? [text, praise] : [text]));
    for (const { en, zh } of [lesson.title, lesson.summary, ...texts]) {
      assert.doesNotMatch(en, /\p{Script=Han}/u, name);
      assert.match(zh, /\p{Script=Han}/u, name);
    }
  }
});

test("every right move is accepted, and every other is shown to fail", async () => {
  for (const { step, answer, where } of exercises("play-")) {
    const listed = answer.split(" ");
    for (const move of legalMoves(step, [])) {
      const { result, line, marks, proof } = await judgeMove(step.ask, step, [], move);
      const isRight = listed.includes(move) !== (listed[0] === "not");
      assert.equal(result !== "wrong", isRight, `${where}: ${move}`);
      assert.ok(isRight || line.length + marks.length > 0, `${where}: ${move}`);
      const isLost = isCaptured(step, [move, ...line, ...(proof ?? [])]);
      if (/save|live|wait|kill/.test(step.ask)) {
        assert.equal(isLost, isRight === (step.ask === "play-kill"), `${where}: ${move}`);
      }
    }
  }
});

test("hints solve every exercise, and a slip on the way lets White out", async () => {
  for (const { step, where } of exercises("play-")) {
    const moves = [];
    for (let result = "open"; result === "open"; ) {
      for (const slip of moves.length > 0 ? legalMoves(step, moves) : []) {
        const { result, line } = await judgeMove(step.ask, step, moves, slip);
        assert.equal(
          isCaptured(step, [...moves, slip, ...line]),
          result === "right",
          `${where}: ${slip}`,
        );
      }
      const move = await hintMove(step.ask, step, moves);
      assert.ok(move, `${where}: no hint after ${moves}`);
      const verdict = await judgeMove(step.ask, step, moves, move);
      moves.push(move, ...verdict.line);
      result = verdict.result;
      assert.ok(result !== "wrong" && moves.length < 30, `${where}: ${moves}`);
    }
  }
});

test("a choice of points is right only when it is exact", async () => {
  for (const { step, answer, where } of exercises("tap-")) {
    const listed = answer.split(" ");
    assert.equal((await judgeTaps(step.ask, step, listed)).result, "right", where);
    const game = gameOf(step);
    for (const point of new Grid(step.size).names) {
      const tapped = pointsTapped(step.ask, game, point);
      const isGiven = step.ask === "tap-group" && step.marked.includes(point);
      if (tapped.length > 0 && !isGiven) {
        const others = listed.filter((each) => !tapped.includes(each));
        const chosen = listed.includes(point) ? others : [...listed, ...tapped];
        const { result, line, marks } = await judgeTaps(step.ask, step, chosen);
        assert.equal(result, "wrong", `${where}: ${point}`);
        assert.ok(
          marks.some(({ at }) => tapped.includes(at)),
          `${where}: ${point}`,
        );
        gameOf(step, line).dispose();
      }
    }
  }
});

test("one of the numbers on offer is right, and the board is counted out", () => {
  for (const { step, answer, where } of exercises("count-")) {
    const judge = (number) => judgeCount(step.ask, step, number);
    const choices = choicesFor(step.ask, step);
    assert.deepEqual(
      choices.filter((number) => judge(number).result === "right"),
      [answer],
      where,
    );
    assert.ok(
      choices.every((number) => judge(number).marks.some(({ text }) => text === "1")),
      where,
    );
  }
});

function lessonWith(fields) {
  const step = { text: "Go on.", board: [".W.", ".X.", "..."], ...fields };
  return JSON.stringify({ version: 1, title: "Mine", steps: [step] });
}

test("a faulty lesson file is refused with its cause", () => {
  const cases = [
    ["{", { fault: "not-json" }],
    ["null", { fault: "field", detail: "version" }],
    [" ".repeat(200_000), { fault: "too-large" }],
    ['{"version":2}', { fault: "field", detail: "version" }],
    ['{"version":1,"title":"A","steps":[]}', { fault: "field", detail: "steps" }],
    [lessonWith({ text: { fr: "Joue" } }), { fault: "field", detail: "text", step: 1 }],
    [lessonWith({ board: ["..", "..."] }), { fault: "board" }],
    [lessonWith({ board: ["OX", "X."] }), { fault: "breathless", detail: "A2" }],
    [lessonWith({ aks: "play-take" }), { fault: "unknown", detail: "aks" }],
    [lessonWith({ ask: "dance" }), { fault: "field", detail: "ask" }],
    [lessonWith({ ask: "play-kill" }), { fault: "field", detail: "area" }],
    [lessonWith({ ask: "play-save" }), { fault: "marks", detail: "B" }],
    [lessonWith({ ask: "tap-dead", dead: "A1" }), { fault: "field", detail: "dead" }],
    [lessonWith({ play: "K9" }), { fault: "point", detail: "K9" }],
    [lessonWith({ play: "A1 A1" }), { fault: "refused" }],
  ];
  for (const [source, expected] of cases) {
    assert.throws(() => readLesson("mine", source), expected, source.slice(0, 200));
  }
});

test("a fight that is too wide is given up", async () => {
  const board = [".......", ".......", ".......", "..WWW..", ".......", ".......", "......."];
  const [step] = readLesson("mine", lessonWith({ board, ask: "play-kill", area: "A1:G7" })).steps;
  await assert.rejects(judgeMove(step.ask, step, [], "D5"), { code: "too-hard" });
});
