import assert from "node:assert/strict";
import { onTestFinished, test, vi } from "vitest";
import { costsOf } from "../../www/app/learn/costs/costs.ts";
import { OtherTabs } from "../../www/app/learn/costs/other-tabs.ts";
import { WEAKNESSES } from "../../www/app/learn/costs/weaknesses.ts";
import { BY_ID } from "../../www/app/learn/practice/listed.ts";
import { planDay } from "../../www/app/learn/practice/schedule.ts";
import { addName, removeName, sideByName } from "../../www/app/library/progress/names.ts";
import { noPractice, PRACTICE } from "../../www/app/library/progress/practice.ts";
import { FIRST_DAY } from "./learners.js";
import { seededRandom } from "./support.js";

/** Each game is its losses by cause, and the earliest is first. */
function after(games, facts = {}) {
  const practice = { ...noPractice(), level: 15, start: { level: 15, time: 1 } };
  for (const [time, game] of games.entries()) {
    const losses = Object.entries(game).map(([cause, loss]) => {
      const id = `own-${time}-${cause}`;
      practice.mistakes[id] = { sgf: "", mistake: {}, found: FIRST_DAY - 1 };
      return { id, moveNumber: 90, cause, loss };
    });
    const tally = { time, isDated: true, reviewedAt: 1, lines: 19, moves: 200, losses };
    practice.tallies[`${time}.0`] = { ...tally, ...facts };
  }
  return practice;
}

const told = (practice) =>
  costsOf(practice).map((cost) => `${cost.weakness} ${cost.points} ${cost.games}`);
const FOUR = [
  { "cut-off": 9, hopeless: 6 },
  { "missed-cut": 12 },
  { hopeless: 7, "lost-race": 60 },
  {},
];

test("points are added up by weakness, and one game makes no pattern", () => {
  assert.deepEqual(told(after(FOUR)), ["cutting 21 2", "letting-go 13 2"]);
  assert.deepEqual(costsOf(after(FOUR))[0].examples, ["own-1-missed-cut", "own-0-cut-off"]);
  assert.deepEqual(told(after(FOUR.slice(0, 3))), []);
});

test("a game that is saved twice counts once", () => {
  const practice = after(FOUR.slice(0, 3));
  practice.tallies["copy.0"] = practice.tallies["0.0"];
  assert.deepEqual(told(practice), []);
});

test("a trend needs eight games in a known order, and a clear difference", () => {
  const trend = (losses, facts) =>
    costsOf(
      after(
        losses.map((loss) => (loss ? { "cut-off": loss } : {})),
        facts,
      ),
    )[0]?.trend;
  const falling = [25, 30, 18, 22, 0, 7, 0, 0];
  assert.equal(trend(falling), "shrinking");
  assert.equal(trend(falling.toReversed()), "growing");
  assert.equal(trend(falling.slice(1)), "too-few");
  assert.equal(trend(falling, { isDated: false }), "too-few");
  assert.equal(trend(falling, { time: 3 }), "too-few");
  const random = seededRandom(5);
  const steady = () => Array.from({ length: 12 }, () => random(2) * (6 + random(30)));
  const claims = Array.from({ length: 300 }, () => trend(steady())).filter((each) =>
    /ing$/.test(each),
  );
  assert.ok(claims.length < 24, `${claims.length} of 300 steady players were told of a trend`);
});

test("a day leans towards the worst weakness, and asks a mistake of that kind", () => {
  const plain = planDay(after([]), FIRST_DAY);
  for (const [cause, weakness] of [
    ["hopeless", "letting-go"],
    ["left-weak", "weak-groups"],
    ["already-safe", "needless-moves"],
  ]) {
    const ids = planDay(
      after([{ atari: 5, captured: 5 }, ...Array(3).fill({ [cause]: 20 })]),
      FIRST_DAY,
    );
    const leaning = (day) =>
      day.filter((id) => WEAKNESSES[weakness].themes.includes(BY_ID.get(id)?.theme));
    assert.ok(leaning(ids).length >= 3, weakness);
    assert.ok(leaning(plain).length < 3, weakness);
    assert.ok(
      ids.some((id) => id.endsWith(cause)),
      weakness,
    );
  }
});

test("a name picks a side whatever its case, width or rank", () => {
  const practice = noPractice();
  for (const name of ["Kiri42 (15k)", "kiri42", "小林", "Black", " "]) {
    addName(practice, name);
  }
  assert.deepEqual(practice.names, ["Kiri42", "小林"]);
  for (const [black, white, side] of [
    ["ＫＩＲＩ42", "other", "black"],
    [null, "kiri42 [12k?]", "white"],
    ["小林 3级", "", "black"],
    ["kiri42", "小林", undefined],
    ["kiri421k", "Black", undefined],
  ]) {
    assert.equal(sideByName(practice, { black, white }), side, black);
  }
});

test("a name that is taken back takes its games' mistakes with it", () => {
  const practice = after(FOUR, { name: "kiri42" });
  practice.tallies["0.0"].name = undefined;
  addName(practice, "kiri42");
  removeName(practice, "KIRI42");
  assert.deepEqual([practice.names, Object.keys(practice.tallies)], [[], ["0.0"]]);
  assert.deepEqual(Object.keys(practice.mistakes), ["own-0-cut-off", "own-0-hopeless"]);
});

test("two copies keep both names and all games, and the level that was set later", () => {
  const mine = { ...after(FOUR), names: ["a"], cards: { x: { seen: 1, run: 1 } } };
  const theirs = { ...noPractice(), names: ["b"], level: 9, start: { level: 9, time: 2 } };
  for (const joined of [PRACTICE.join(mine, theirs), PRACTICE.join(theirs, mine)]) {
    assert.deepEqual([joined.level, joined.names.toSorted()], [9, ["a", "b"]]);
    assert.deepEqual(joined.tallies, mine.tallies);
  }
});

test("a batch in a tab that has fallen silent is taken to have ended", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const progress = { startedAt: 1, games: 2, share: 0.5, total: 5 };
  let watching;
  await new Promise((onNews) => {
    watching = new OtherTabs({ onNews });
    new OtherTabs({}).tell(progress);
  });
  assert.deepEqual(watching.progress, progress);
  vi.runAllTimers();
  assert.equal(watching.progress, undefined);
});
