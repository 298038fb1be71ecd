// The courses' words. tests/exercises holds their positions and answers to the judge.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { root } from "../../tools/build/shell.js";
import { course as en } from "../../www/messages/en/course.ts";
import { course as zh } from "../../www/messages/zh/course.ts";

const folder = join(root, "www", "course");
const answers = readFileSync(join(root, "tests", "exercises", "course-answers.txt"), "utf8");
const lessons = readdirSync(folder).map((name) => ({
  id: name.slice("01-".length, -".sgf".length),
  pages: readFileSync(join(folder, name), "utf8").trim().split("\n"),
}));

function textsOf([text, praise, misses = {}]) {
  return [text, ...(praise ? [praise] : []), ...Object.values(misses)];
}

test("every step of the 25 lessons has its words in both languages", () => {
  assert.equal(lessons.length, 25);
  for (const { id, pages } of lessons) {
    const [english, chinese] = [en[id], zh[id]].map(({ title, summary, steps }) => {
      assert.equal(steps.length, pages.length, id);
      return [title, summary, ...steps.flatMap(textsOf)];
    });
    assert.equal(english.length, chinese.length, id);
    assert.doesNotMatch(english.join(), /\p{Script=Han}/u, id);
    assert.ok(
      chinese.every((text) => /\p{Script=Han}/u.test(text)),
      id,
    );
  }
});

test("the wrong letters, and only those, are told why they are wrong", () => {
  for (const { id, pages } of lessons) {
    for (const [index, page] of pages.entries()) {
      const name = `${id} ${index + 1}`;
      const letters = [...page.matchAll(/\[[a-s]{2}:([A-Z])\]/g)].map((label) => label[1]);
      const wrong = letters.filter((letter) => !answers.includes(`\n${name} ${letter}\n`));
      for (const course of [en, zh]) {
        const [, , misses = {}] = course[id].steps[index];
        assert.deepEqual(Object.keys(misses), wrong, name);
      }
    }
  }
});

test("words speak of marked stones only where some are marked", () => {
  for (const { id, pages } of lessons) {
    for (const [index, page] of pages.entries()) {
      const said = [en, zh].flatMap((course) => textsOf(course[id].steps[index])).join();
      assert.ok(page.includes("TR[") || !/marked|△/.test(said), `${id} ${index + 1}`);
    }
  }
});
