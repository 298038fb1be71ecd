// With --reporter=verbose, it prints the figures of docs/practice.md.

import assert from "node:assert/strict";
import { test } from "vitest";
import { Learner } from "./learners.js";

const [HOPELESS, TRIVIAL] = [0.5, 0.9];

const learners = (kyu, count) =>
  Array.from({ length: count }, (_, seed) => new Learner(kyu, 1000 * kyu + 7 * seed + 1));
const shareOf = (list, holds) => list.filter(holds).length / list.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];

for (const kyu of [28, 18, 12]) {
  test(`learners of ${kyu} kyu are placed near it`, async ({ annotate }) => {
    const levels = learners(kyu, 200).map((learner) => learner.takePlacement());
    const near = shareOf(levels, (level) => Math.abs(level - kyu) <= 5);
    const [low, median, high] = [0.1, 0.5, 0.9].map((share) => quantile(levels, share));
    await annotate(`median ${median}, middle 80% ${high} to ${low}, within 5: ${percent(near)}`);
    assert.ok(Math.abs(median - kyu) <= 2, `the median is ${median}`);
    assert.ok(near >= 0.8, `${percent(near)} are within five grades`);
  });

  test(`learners of ${kyu} kyu get two months that are neither trivial nor hopeless`, async ({
    annotate,
  }) => {
    const days = learners(kyu, 20).flatMap((learner) => {
      learner.takePlacement();
      return learner.practiseFor(60);
    });
    const chances = days.map(({ chance }) => chance);
    const fair = shareOf(chances, (chance) => chance >= HOPELESS && chance <= TRIVIAL);
    const fresh = shareOf(
      days.flatMap(({ problems }) => problems),
      ({ card }) => !card,
    );
    const range = [0, 0.5, 1].map((share) => percent(quantile(chances, share))).join(", ");
    await annotate(
      `fair days ${percent(fair)}; least, median, most ${range}; new ${percent(fresh)}`,
    );
    assert.ok(fair >= 0.95, `${percent(fair)} of the days are fair`);
    assert.ok(fresh >= 0.25, `${percent(fresh)} of the problems are new`);
    assert.ok(days.every(({ problems }) => problems.length >= 8 && problems.length <= 10));
  });
}
