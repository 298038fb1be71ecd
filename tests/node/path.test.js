import assert from "node:assert/strict";
import { test } from "vitest";
import { WEAKNESSES } from "../../www/app/learn/costs/weaknesses.ts";
import { startAt } from "../../www/app/learn/level/placement.ts";
import { mosaicRows } from "../../www/app/learn/path/mosaics.ts";
import { lesson, problems, STAGES, STEPS } from "../../www/app/learn/path/stages.ts";
import { Standing } from "../../www/app/learn/path/standing.ts";
import { problemsOf } from "../../www/app/learn/practice/listed.ts";
import { THEMES } from "../../www/app/learn/practice/themes.ts";
import { noPractice, PRACTICE } from "../../www/app/library/progress/practice.ts";
import { course } from "../../www/messages/en/course.ts";

const placedAt = (level) => ({ ...noPractice(), level, start: { level, time: 1 } });
const nextOf = (practice, done = [], left = undefined) =>
  new Standing(practice, (name) => done.includes(name)).next(left)?.id;

test("every lesson and theme is one step, and every weakness leads to some", () => {
  const ids = STEPS.filter(({ kind }) => kind !== "game").map(({ id }) => id);
  const all = [...Object.keys(course).map(lesson), ...THEMES.map(problems)].map(({ id }) => id);
  assert.deepEqual(ids.toSorted(), all.toSorted());
  for (const weakness of Object.keys(WEAKNESSES)) {
    for (const { id } of new Standing(placedAt(15), () => false).remediesFor(weakness)) {
      assert.ok(ids.includes(id), id);
    }
  }
  for (const { name } of STAGES) {
    assert.match(mosaicRows(name).join(" "), /^([XO.]{9} ?){9}$/);
  }
});

test("the path starts where the learner is placed", () => {
  assert.deepEqual(
    [30, 27, 20, 12].map((level) => nextOf(placedAt(level))),
    ["lesson/stones", "problems/escape", "problems/double-atari", "lesson/cutting"],
  );
});

test("a step is passed by doing it or by skipping it, to the very end", () => {
  const practice = noPractice();
  const done = ["stones", "liberties", "capture"];
  assert.equal(nextOf(practice, done), "game/capture/1");
  practice.games.one = { board: "capture", level: 2, handicap: 0, lead: -1, time: 1 };
  assert.equal(nextOf(practice, done), "game/capture/1");
  practice.games.one.lead = 1;
  assert.equal(nextOf(practice, done), "lesson/groups");
  practice.games.one.board = "9";
  assert.equal(nextOf(practice, done), "lesson/groups");
  assert.equal(nextOf(practice, [...done, "forbidden"], lesson("forbidden")), "lesson/ko");
  practice.steps = Object.fromEntries(STEPS.map(({ id }) => [id, "skipped"]));
  assert.equal(nextOf(practice, done), undefined);
});

test("four problems that are right at once finish a theme's step", () => {
  const [practice, step] = [placedAt(20), problems("double-atari")];
  for (const [index, { id }] of problemsOf("double-atari").slice(0, 6).entries()) {
    assert.equal(nextOf(practice, [], step), step.id);
    practice.cards[id] = { seen: 1, run: index < 2 ? 0 : 1 };
  }
  assert.equal(nextOf(practice, [], step), "problems/net");
});

test("a weakness goes first with its lesson and then its problems, but not before the rules", () => {
  const tally = (time) => {
    const losses = [{ id: `own-${time}`, moveNumber: 80, cause: "hopeless", loss: 9 }];
    return [time, { time, lines: 19, losses }];
  };
  const tallies = Object.fromEntries([1, 2, 3, 4].map(tally));
  const practice = { ...placedAt(15), tallies };
  assert.equal(nextOf(practice), "lesson/letting-go");
  assert.equal(nextOf(practice, ["letting-go"]), "problems/letting-go");
  assert.equal(nextOf({ ...noPractice(), tallies }), "lesson/stones");
});

test("of two copies, the placement that got further goes on, unless a level was set since", () => {
  const answered = (count) => ({
    ...noPractice(),
    placement: { seed: count, answers: Array(count).fill({ id: "any", isRight: true }) },
  });
  const joined = (one, other) =>
    [PRACTICE.join(one, other), PRACTICE.join(other, one)].map(({ placement }) => placement?.seed);
  assert.deepEqual(joined(answered(2), answered(5)), [5, 5]);
  const placed = answered(2);
  startAt(placed, 15, 1);
  assert.deepEqual(joined(placed, answered(5)), [undefined, undefined]);
});
