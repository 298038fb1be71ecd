// The smaller builds of the board's module have the types of the whole, so the compiler cannot
// see a call to a binding that they lack.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "vitest";
import { root } from "../../tools/build/shell.js";
import { Core as WholeCore } from "../../www/generated/board.js";
import { Core as PackageCore } from "../../www/generated/package/board.js";
import { Core as PlayCore } from "../../www/generated/package/board-play.js";
import { Core as ReviewCore } from "../../www/generated/package/board-review.js";

const IMPORT = /(?:^(?:import|export) (?!type)[^;]*?from |import\()"(\.[^"]+\.ts)"/gm;
const NEED_ALL = ["modes/diagram.ts", "modes/problem-set.ts", "modes/edit.ts"];
const NEED_REVIEW = ["modes/embedded-review.ts", "live/embedded.ts"];

/** The text of every file that the element can come to run without loading one of those. */
function sourcesWithout(entries) {
  const sources = new Map([[join(root, "www/element/index.ts"), ""]]);
  for (const file of sources.keys()) {
    sources.set(file, readFileSync(file, "utf8"));
    for (const [, path] of sources.get(file).matchAll(IMPORT)) {
      const imported = join(dirname(file), path);
      const isLeftOut = entries.some((entry) => imported === join(root, "www/element", entry));
      if (!isLeftOut && !sources.has(imported)) {
        sources.set(imported, "");
      }
    }
  }
  return [...sources.values()].join("\n");
}

for (const [name, Core, leftOut] of [
  ["board-play", PlayCore, [...NEED_ALL, ...NEED_REVIEW]],
  ["board-review", ReviewCore, NEED_ALL],
  ["board", PackageCore, []],
]) {
  test(`the modes that run on ${name} call no binding that it lacks`, () => {
    const source = sourcesWithout(leftOut);
    const called = [...source.matchAll(/(?:[cC]ore|(?:coreOf|bindingsOf)\(\w+\))\.(\w+)\(/g)];
    const bindings = called
      .map(([, method]) => method)
      .filter((each) => each in WholeCore.prototype);
    assert.ok(bindings.includes("click"));
    assert.deepEqual(
      bindings.filter((method) => !(method in Core.prototype)),
      [],
    );
  });
}
