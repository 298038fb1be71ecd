import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { FIRST_TERMS, nextTerms } from "../../www/app/learn/practice/ladder.ts";
import {
  dayOf,
  isCurrent,
  planDay,
  recordTry,
  standingIn,
  todaysTally,
} from "../../www/app/learn/practice/schedule.ts";
import { THEMES } from "../../www/app/learn/practice/themes.ts";
import { readSetProgress } from "../../www/app/library/progress/attempts.ts";
import {
  changePractice,
  noPractice,
  readPractice,
} from "../../www/app/library/progress/practice.ts";
import { Device } from "./library-support.js";
import { fixture, seededRandom } from "./support.js";

const FIRST_DAY = 20_800;
const PROBLEMS = THEMES.flatMap((theme) => {
  const file = readFileSync(
    new URL(`../../www/public/practice/${theme}.sgf`, import.meta.url),
    "utf8",
  );
  const roots = file.split("(;FF[4]").slice(2);
  return roots.map((root) => ({
    theme,
    id: root.match(/GN\[(.*?)\]/)[1],
    grade: Number(root.match(/XG\[(\d+)\]/)[1]),
  }));
});
const BY_ID = new Map(PROBLEMS.map((problem) => [problem.id, problem]));

/** Does a day's practice, and gives its problems with what was known of each beforehand. */
function practise(practice, day, isRight) {
  practice.today = { day, ids: planDay(practice, PROBLEMS, day), done: {} };
  const met = [];
  for (const id of practice.today.ids) {
    const problem = BY_ID.get(id);
    const card = practice.cards[id];
    if (problem) {
      assert.ok(practice.cards[`${problem.theme}-example`], `${id} comes before its example`);
      met.push({ ...problem, card });
    }
    recordTry(practice, problem ?? { id }, problem ? isRight(problem) : true, day);
  }
  return met;
}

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
    if (errorPercent <= 25) {
      assert.ok(fresh.length > 150, `only ${fresh.length} new problems`);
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

test("a second try on the same day neither hides a miss nor masters a theme", () => {
  const practice = noPractice();
  const [first] = practise(practice, FIRST_DAY, () => false);
  recordTry(practice, first, true, FIRST_DAY);
  assert.deepEqual(practice.cards[first.id], { seen: FIRST_DAY, run: 0, due: FIRST_DAY + 1 });
  assert.deepEqual(standingIn(practice, [first.id]), { known: 0, isMastered: false });
  assert.equal(todaysTally(practice, FIRST_DAY).right, 0);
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
  assert.ok(planDay(practice, PROBLEMS, FIRST_DAY).includes(missed[0].id));
});

test("version 1 of the progress opens, and two tabs add to it without loss", async () => {
  const stored = JSON.parse(fixture("practice-v1.json"));
  const device = new Device(stored);
  const [one, other] = [(await device.tab()).progress, (await device.tab()).progress];
  const { mistakes, ...rest } = readPractice(one);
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

/** Plays by the ladder's advice, and gives the terms of each game. */
function climb(games, leadOn) {
  const history = [];
  for (let terms = FIRST_TERMS; history.length < games; ) {
    const game = { ...terms, lead: leadOn(terms) };
    terms = nextTerms(game, history);
    history.push(game);
  }
  return history;
}

test("a winner climbs from Capture Go to the top level on 19×19", () => {
  const rungs = climb(20, () => 30).map(({ board, level }) => `${board}:${level}`);
  const expected =
    "capture:1 capture:2 9:1 9:2 9:3 9:4 13:2 13:3 13:4 19:3 19:4 19:5 19:6 19:7 19:8";
  assert.equal([...new Set(rungs)].join(" "), expected);
});

test("the ladder finds even games for a learner of any strength", () => {
  const random = seededRandom(3);
  for (const strength of [0, 1, 1.5, 2.5, 3.3]) {
    // A level is taken to be worth 25 points, and one game's luck up to 20 either way.
    const leadOn = ({ board, level, handicap }) =>
      board === "capture"
        ? 1
        : 25 * (strength - level) + 13 * Math.max(handicap - 1, 0) + random(41) - 20.5;
    const games = climb(200, leadOn).slice(20);
    const share = games.filter(({ lead }) => lead > 0).length / games.length;
    assert.ok(share > 0.3 && share < 0.7, `strength ${strength} wins ${share}`);
  }
});
