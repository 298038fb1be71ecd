import assert from "node:assert/strict";
import { test } from "vitest";
import { levelFor, nextTerms, suggestedTerms } from "../../www/app/learn/ladder/terms.ts";
import { noPractice } from "../../www/app/library/progress/practice.ts";
import { seededRandom } from "./support.js";

/** Plays by the ladder's advice, and gives the terms of each game. */
function climb(games, leadOn) {
  const history = [];
  for (let terms = suggestedTerms(noPractice()); history.length < games; ) {
    const game = { ...terms, lead: leadOn(terms) };
    terms = nextTerms(game, history);
    history.push(game);
  }
  return history;
}

test("a winner climbs from Capture Go to the top level on 19×19", () => {
  const rungs = climb(20, () => 30).map(({ board, level }) => `${board}:${level}`);
  const expected =
    "capture:1 capture:2 9:1 9:2 9:3 9:4 13:2 13:3 19:2 19:3 19:4 19:5 19:6 19:7 19:8";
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

test("any even win at a board's last level leads to the next board, once", () => {
  const after = (game, history = []) => {
    const { board, level } = nextTerms({ handicap: 0, lead: 0.5, ...game }, history);
    return `${board}:${level}`;
  };
  assert.equal(after({ board: "capture", level: 2 }), "9:1");
  assert.equal(after({ board: "9", level: 4 }), "13:2");
  assert.equal(after({ board: "9", level: 6 }), "13:4");
  assert.equal(after({ board: "9", level: 3 }), "9:3");
  assert.equal(after({ board: "9", level: 4, handicap: 2, lead: 30 }), "9:4");
  assert.equal(after({ board: "9", level: 4, lead: 30 }, [{ board: "13", level: 2 }]), "9:5");
});

test("a level that is set decides the next game, until one has been played", () => {
  const games = { early: { board: "9", level: 1, handicap: 0, lead: -3, time: 5 } };
  const suggested = (level, time) => suggestedTerms({ games, start: { level, time } });
  assert.deepEqual(suggested(15, 6), { board: "19", level: levelFor(15), handicap: 0 });
  assert.equal(suggested(20, 6).board, "13");
  assert.equal(suggested(15, 4).board, "9");
  assert.ok(levelFor(30) === 1 && levelFor(18) > 1 && levelFor(8) > levelFor(18));
});
