// The manifest is read from the element's code, so these also keep docs/embedding.md complete.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TengenBoard } from "../../dist/lib/element.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const [element] = JSON.parse(read("dist/lib/custom-elements.json")).modules[0].declarations;
const names = (list) => list.map(({ name }) => name).sort();

const HEADINGS = {
  attributes: "Attributes",
  events: "Events",
  slots: "Slots",
  cssParts: "Parts",
  cssProperties: "Variables",
};

for (const [list, heading] of Object.entries(HEADINGS)) {
  test(`the docs list exactly the element's ${heading.toLowerCase()}`, () => {
    const sections = read("docs/embedding.md").split(/^#+ /m);
    const section = sections.find((text) => text.startsWith(`${heading}\n`));
    const documented = [...section.matchAll(/^\| `(.+?)`/gm)].map(([, name]) => name);
    assert.deepEqual(documented.sort(), names(element[list]));
    assert.ok(element[list].every(({ description }) => description));
  });
}

test("the manifest has every property and method of the element", () => {
  const prototypes = [TengenBoard.prototype, Object.getPrototypeOf(TengenBoard.prototype)];
  const isInternal = (name) => /^constructor$|Callback$|^reflect$|^adoptEarly/.test(name);
  const members = prototypes.flatMap(Object.getOwnPropertyNames).filter((n) => !isInternal(n));
  assert.deepEqual(names(element.members), members.sort());
});
