import assert from "node:assert/strict";
import { test } from "vitest";
import { dayOf, isKnown, recordTry } from "../../www/app/learn/practice/cards.ts";
import { BY_ID } from "../../www/app/learn/practice/listed.ts";
import {
  countDay,
  isAnyDue,
  isCurrent,
  planDay,
  planRound,
} from "../../www/app/learn/practice/schedule.ts";
import { readSetProgress } from "../../www/app/library/progress/attempts.ts";
import {
  changePractice,
  noPractice,
  readPractice,
} from "../../www/app/library/progress/practice.ts";
import { FIRST_DAY, practise } from "./learners.js";
import { Device } from "./library-support.js";
import { fixture, seededRandom } from "./support.js";

function twoMonths(errorPercent, isAway = () => false) {
  const [practice, random] = [noPractice(), seededRandom(errorPercent + 1)];
  const days = [];
  for (let day = FIRST_DAY; day < FIRST_DAY + 60; day++) {
    if (!isAway(day - FIRST_DAY)) {
      days.push(practise(practice, day, () => random(100) >= errorPercent));
    }
  }
  return { practice, days };
}

const mean = (problems) => problems.reduce((sum, { grade }) => sum + grade, 0) / problems.length;
const isNew = ({ card }) => card === undefined;

for (const errorPercent of [0, 10, 25, 50, 80]) {
  test(`a learner who misses ${errorPercent}% gets sensible days for two months`, async (context) => {
    const { practice, days } = twoMonths(errorPercent);
    for (const [index, problems] of days.entries()) {
      assert.ok(problems.length >= 8 && problems.length <= 10, `day ${index}: ${problems.length}`);
      const isEarly = ({ card }) => card?.due > FIRST_DAY + index;
      assert.deepEqual(problems.filter(isEarly), []);
    }
    const fresh = days.flat().filter(isNew);
    const waiting = Object.values(practice.cards).filter(({ due }) => due <= FIRST_DAY + 60);
    assert.ok(waiting.length <= 25, `${waiting.length} missed problems have piled up`);
    assert.ok(mean(days[0]) > 26, "the first day is easy");
    assert.ok(errorPercent > 25 || fresh.length > 150, `only ${fresh.length} new problems`);
    // The level stays where a quarter of the problems are missed.
    if (errorPercent < 25) {
      assert.ok(mean(fresh.slice(120, 150)) < mean(fresh.slice(0, 30)) - 3, "new ones get harder");
    } else {
      assert.ok(mean(fresh.slice(-10)) > 20, "new problems stay easy");
    }
    await context.annotate(
      `${fresh.length} new, down to grade ${Math.min(...fresh.map(({ grade }) => grade))}; ${waiting.length} waiting`,
    );
  });
}

test("three weeks away bring an ordinary day, with new problems in it", () => {
  const { days } = twoMonths(15, (day) => day >= 10 && day < 31);
  assert.equal(days[10].length, 10);
  assert.ok(days[10].some(isNew));
});

test("a missed problem comes back at growing intervals, and then no more", () => {
  const practice = noPractice();
  const [missed] = practise(practice, FIRST_DAY, () => true);
  recordTry(practice, missed, false, FIRST_DAY + 1);
  const returns = [];
  for (let day = FIRST_DAY + 2; day < FIRST_DAY + 60; day++) {
    if (practise(practice, day, () => true).some(({ id, card }) => id === missed.id && card.due)) {
      returns.push(day - FIRST_DAY - 1);
    }
  }
  assert.deepEqual(returns, [1, 4, 11, 32]);
});

test("a miss that is solved at once later that day is known, and still comes back", () => {
  const practice = noPractice();
  const [first] = practise(practice, FIRST_DAY, () => false);
  const { level } = practice;
  assert.ok(!isKnown(practice.cards[first.id]));
  recordTry(practice, first, true, FIRST_DAY);
  assert.ok(isKnown(practice.cards[first.id]));
  assert.ok(planDay(practice, FIRST_DAY + 1).includes(first.id));
  assert.deepEqual([countDay(practice, practice.today).right, practice.level], [0, level]);
  recordTry(practice, first, false, FIRST_DAY);
  assert.ok(!isKnown(practice.cards[first.id]));
});

test("a worked example comes before a theme's first problem, unless the learner is past it", () => {
  const practice = noPractice();
  for (let day = FIRST_DAY; day < FIRST_DAY + 20; day++) {
    const opened = new Set(Object.keys(practice.cards));
    practise(practice, day, () => true);
    for (const id of practice.today.ids) {
      opened.add(id);
      assert.ok(!BY_ID.has(id) || opened.has(`${BY_ID.get(id).theme}-example`), id);
    }
  }
  const placed = { ...noPractice(), level: 15, start: { level: 15, time: 1 } };
  assert.ok(!planRound(placed, "ladder").includes("ladder-example"));
  assert.equal(planRound(placed, "race")[0], "race-example");
});

test("a round is near the level, brings misses back, and makes them due", () => {
  const practice = { ...noPractice(), level: 18 };
  const problems = planRound(practice, "kill-eyes").flatMap((id) => BY_ID.get(id) ?? []);
  assert.equal(problems.length, 6);
  assert.ok(problems.every(({ grade }) => Math.abs(grade - 18) <= 4));
  for (const [index, problem] of problems.entries()) {
    recordTry(practice, problem, index > 0, FIRST_DAY);
  }
  const again = planRound(practice, "kill-eyes").filter((id) => practice.cards[id]);
  assert.deepEqual(again, [problems[0].id]);
  assert.deepEqual(
    [isAnyDue(practice, FIRST_DAY), isAnyDue(practice, FIRST_DAY + 1)],
    [false, true],
  );
});

test("mistakes from a game come from the next day, two a day", () => {
  const practice = noPractice();
  const found = { sgf: "", mistake: {}, found: FIRST_DAY };
  practice.mistakes = { "own-a": found, "own-b": found, "own-c": found };
  const ownOn = (day) => {
    practise(practice, day, () => true);
    return practice.today.ids.filter((id) => id.startsWith("own-"));
  };
  const days = [0, 1, 2, 3, 4].map((day) => ownOn(FIRST_DAY + day));
  assert.deepEqual(days, [[], ["own-a", "own-b"], ["own-c"], [], ["own-a", "own-b"]]);
});

test("a day ends at the learner's midnight, and a journey west repeats none", (context) => {
  const zone = process.env.TZ;
  context.onTestFinished(() =>
    zone ? Object.assign(process.env, { TZ: zone }) : delete process.env.TZ,
  );
  const dayIn = (name, time) => {
    process.env.TZ = name;
    return dayOf(new Date(time));
  };
  const evening = dayIn("Asia/Shanghai", "2027-03-13T15:59:00Z");
  assert.equal(dayIn("Asia/Shanghai", "2027-03-13T16:01:00Z"), evening + 1);
  const practice = noPractice();
  practise(practice, evening + 1, () => true);
  assert.ok(isCurrent(practice, dayIn("America/Los_Angeles", "2027-03-14T04:00:00Z")));
  // The clocks go forward that night.
  assert.ok(isCurrent(practice, dayIn("America/Los_Angeles", "2027-03-15T06:59:00Z")));
  assert.ok(!isCurrent(practice, dayIn("America/Los_Angeles", "2027-03-15T07:01:00Z")));
});

test("a clock that was a year ahead holds nothing back once it is right", () => {
  const practice = noPractice();
  const missed = practise(practice, FIRST_DAY + 365, () => false);
  assert.ok(!isCurrent(practice, FIRST_DAY));
  assert.ok(planDay(practice, FIRST_DAY).includes(missed[0].id));
});

test("version 1 of the progress opens, and two tabs add to it without loss", async () => {
  const stored = JSON.parse(fixture("practice-v1.json"));
  const device = new Device(stored);
  const [one, other] = [(await device.tab()).progress, (await device.tab()).progress];
  const { mistakes, steps, tallies, ...rest } = readPractice(one);
  assert.deepEqual([steps, tallies], [{}, {}]);
  const { mistakes: earlier, ...same } = stored["tengen.practice"];
  assert.deepEqual({ ...rest, version: 1 }, same);
  assert.equal(mistakes["own-a"].sgf, earlier["own-a"].sgf);
  assert.deepEqual(mistakes["own-a"].mistake.lines, { played: [0, 198], better: [198] });
  assert.equal(readSetProgress(one, "0badcafe").attempts[7].outcome, "later");
  changePractice(one, (practice) => recordTry(practice, { id: "a" }, true, FIRST_DAY));
  changePractice(other, (practice) => recordTry(practice, { id: "b" }, false, FIRST_DAY));
  await Promise.all([one.journal.flush(), other.journal.flush()]);
  await one.reload();
  assert.deepEqual(Object.keys(readPractice(one).cards).sort(), [
    "a",
    "b",
    "capture-1",
    "capture-example",
  ]);
});
