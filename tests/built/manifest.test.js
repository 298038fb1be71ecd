// The manifest's lists are read from docs/element.md, so these also keep that page complete.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "vitest";
import { TengenBoard } from "../../dist/lib/element.js";
import { manifest } from "../../tools/build/manifest.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const [element] = JSON.parse(read("dist/lib/custom-elements.json")).modules[0].declarations;
const names = (list) => list.map(({ name }) => name).sort();

const source = readdirSync(new URL("../../www", import.meta.url), { recursive: true })
  .filter((file) => /^(element|ui)\b.*\.(ts|css)$/.test(file))
  .map((file) => read(`www/${file}`))
  .join("\n");
const inSource = (pattern) => [...source.matchAll(pattern)].flatMap(([, text]) => text.split(" "));

/** Only the app fills these. They are left out of the manual so that they can still change. */
const APP_SLOTS = ["actions", "advice", "bar", "settings"];

const NAMES_IN_CODE = {
  attributes: TengenBoard.observedAttributes,
  events: inSource(/^ {2}"(tengen-[\w-]+)": /gm),
  slots: inSource(/<slot name="(\w+)"/g).filter((name) => !APP_SLOTS.includes(name)),
  cssParts: inSource(/\bpart(?:=|\.add\()"([\w -]*\w)[ "]/g),
  cssProperties: inSource(/var\((--tengen-[\w-]+)/g),
};

for (const [list, inCode] of Object.entries(NAMES_IN_CODE)) {
  test(`the manifest lists exactly the element's ${list}`, () => {
    assert.deepEqual(names(element[list]), [...new Set(inCode)].sort());
    assert.ok(element[list].every(({ description }) => description));
  });
}

test("a checkout with CRLF line ends gives the same manifest", () => {
  const written = JSON.stringify(manifest(read("docs/element.md").replaceAll("\n", "\r\n")));
  assert.deepEqual(JSON.parse(written).modules[0].declarations, [element]);
});

test("the manifest has every property and method of the element", () => {
  const prototypes = [TengenBoard.prototype, Object.getPrototypeOf(TengenBoard.prototype)];
  const isInternal = (name) => /^constructor$|Callback$|^reflect$|^adoptEarly/.test(name);
  const members = prototypes.flatMap(Object.getOwnPropertyNames).filter((n) => !isInternal(n));
  assert.deepEqual(names(element.members), members.sort());
});
