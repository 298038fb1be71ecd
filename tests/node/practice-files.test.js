// The practice problems as the page gets them. `tools/practice` proves their answers.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { root } from "../../tools/build/shell.js";
import { readProblems } from "../../tools/practice/problems.js";
import listing from "../../www/app/learn/practice/listing.json";
import { THEMES } from "../../www/app/learn/practice/themes.ts";
import { themes } from "../../www/messages/en/themes.ts";

const folder = join(root, "www", "public", "practice");
const files = THEMES.map((theme) => join(folder, `${theme}.sgf`));
const choices = files
  .flatMap((file) => readProblems(file))
  .filter(({ question }) => question === "choose");

test("each theme has a file and a title", () => {
  assert.deepEqual(readdirSync(folder).sort(), THEMES.map((theme) => `${theme}.sgf`).sort());
  assert.deepEqual(Object.keys(themes.sets), THEMES);
});

test("the files ask what the catalogue asks, and use each of its remarks", () => {
  const text = files.map((file) => readFileSync(file, "utf8")).join("");
  const roots = [...text.matchAll(/XQ\[(.+?)\].*?C\[(.+?)\]/g)];
  assert.equal(roots.length, text.split("GN[").length - 1);
  for (const [, code, comment] of roots) {
    assert.equal(comment, themes.questions[code]("black"));
  }
  const remarks = [...text.matchAll(/XE\[(.+?)\]/g)].map(([, code]) => code);
  assert.deepEqual(new Set(remarks), new Set(Object.keys(themes.remarks)));
});

test("the listing has each file's problems in order, with their grades", () => {
  assert.deepEqual(Object.keys(listing), THEMES);
  for (const theme of THEMES) {
    const text = readFileSync(join(folder, `${theme}.sgf`), "utf8");
    const [, ...problems] = text.matchAll(/GN\[(.+?)\].*?XG\[(\d+)\]/g);
    const graded = problems.map(([, id, grade]) => [id, Number(grade)]);
    assert.deepEqual(Object.entries(listing[theme]), graded);
  }
});

test("there are 1,000 problems, and enough at every level", () => {
  const grades = Object.values(listing).flatMap(Object.values);
  const between = (hardest, easiest) => grades.filter((kyu) => kyu >= hardest && kyu <= easiest);
  assert.ok(grades.length >= 1_000);
  assert.ok(between(5, 15).length >= 300);
  assert.ok(between(14, 22).length >= 300);
  assert.ok(between(23, 30).length >= 300);
});

test("no letter is the right one much more often than another", () => {
  for (const letter of "ABC") {
    const share =
      choices.filter((each) => each.choices[0].letter === letter).length / choices.length;
    assert.ok(share > 0.27 && share < 0.4, `${letter}: ${share}`);
  }
});

test("the sentences of a choice stay true when the board is turned and its colours are swapped", () => {
  for (const { remark } of choices.flatMap((each) => each.choices)) {
    assert.doesNotMatch(
      themes.remarks[remark],
      /\b(black|white|left|right|top|bottom|upper|lower)\b/i,
    );
  }
});

test("no question speaks of several stones where one is marked", () => {
  for (const code of ["capture", "save", "connect", "cut", "race"]) {
    assert.doesNotMatch(themes.questions[code]("black", 1), /stones|they/);
    assert.match(themes.questions[code]("black", 2), /stones/);
  }
});
