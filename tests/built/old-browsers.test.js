// What the build must not hold, for the sake of Safari 15.4 to 16.5. No such browser runs here.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "vitest";

const dist = new URL("../../dist/", import.meta.url);
const files = readdirSync(dist, { recursive: true }).filter((path) =>
  /\.(js|css|html)$/.test(path),
);

const TOO_NEW = {
  "a static block": /\bstatic\s*\{/,
  "a lookbehind": /\(\?<[=!]/,
  "a colour function": /color-mix\(|light-dark\(/,
  "a media query with a range": /@media[^{]*\(\s*(width|height)\s*[<>]/,
  "a newer method":
    /\.(toSorted|toReversed|toSpliced|withResolvers|groupBy)\(|AbortSignal\.(any|timeout)/,
};

for (const [name, pattern] of Object.entries(TOO_NEW)) {
  test(`no built file has ${name}`, () => {
    assert.ok(files.length > 20);
    const holds = (path) => pattern.test(readFileSync(new URL(path, dist), "utf8"));
    assert.deepEqual(files.filter(holds), []);
  });
}
