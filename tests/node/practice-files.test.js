// The practice problems as the page gets them. `tools/practice` proves their answers.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { root } from "../../tools/build/shell.js";
import listing from "../../www/app/learn/practice/listing.json";
import { THEMES } from "../../www/app/learn/practice/themes.ts";
import { themes } from "../../www/messages/en/themes.ts";

const folder = join(root, "www", "public", "practice");
const files = THEMES.map((theme) => join(folder, `${theme}.sgf`));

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
