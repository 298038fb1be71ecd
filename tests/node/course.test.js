// The course's words. tests/exercises holds its positions and answers to the judge.

import assert from "node:assert/strict";
import { test } from "vitest";
import { lessonsOf } from "../../www/app/learn/course/course.ts";
import { course as en } from "../../www/messages/en/course.ts";
import { course as zh } from "../../www/messages/zh/course.ts";

test("each of the 60 exercises, and every other step, has its words in both languages", () => {
  const lessons = lessonsOf({});
  assert.equal(lessons.flatMap(({ exercises }) => exercises).length, 60);
  for (const { id, pages } of lessons) {
    const [english, chinese] = [en[id], zh[id]].map(({ title, summary, steps }) => {
      assert.equal(steps.length, pages.length, id);
      return [title, summary, ...steps.flat()];
    });
    assert.equal(english.length, chinese.length, id);
    assert.doesNotMatch(english.join(), /\p{Script=Han}/u, id);
    assert.ok(
      chinese.every((text) => /\p{Script=Han}/u.test(text)),
      id,
    );
  }
});
