// What is told of a file, and what a search finds in it.

import assert from "node:assert/strict";
import { test } from "vitest";
import { entryOf } from "../../www/app/library/summary.ts";
import { readDocument } from "../../www/app/my-games/opening.ts";
import { Search } from "../../www/app/my-games/search.ts";
import { damageToFile, damageToGame, tell } from "../../www/app/my-games/telling.ts";
import { records } from "../../www/messages/en/records.ts";

/** Each has a note that all share, and one of its own. */
const foxGame = (number) =>
  `(;AP[foxwq]RU[Chinese]KM[375]RE[B+${number}.25]PB[Black${number}]PW[Zoë${number}];B[pd])\n`;
const FOX = Array.from({ length: 80 }, (_, index) => foxGame(index + 1));

test("a cut-off game is named however late it stands, and is damage where it is open", async () => {
  const { notes, games } = await readDocument(FOX.join("").replace(/\)\n$/, ";W["), "fox.sgf");
  const first = tell(notes, 0, games.length, records);
  assert.deepEqual(first.damage, ["Cut off in this file: Game 80."]);
  assert.match(first.listed[0], /^Games 1, 2, 3 and 77 more · .*KM\[375\]/);
  assert.equal(first.listed.length + first.unlisted, notes.length);

  const last = tell(notes, 79, games.length, records);
  assert.match(last.damage.join(), /^This game is cut off at line 80/);
  assert.deepEqual(damageToGame(notes, 0, records), []);
  assert.deepEqual(damageToFile(notes, games.length, records), first.damage);
  assert.match(last.listed.slice(0, 3).join("\n"), /^Game 80 · .*RE\[B\+80.25\]/m);
});

test("a lost move, an uncounted rule and a zip's unread files are in plain sight", async () => {
  const { notes } = await readDocument("(;RU[aga-button]PB[Ann]PB[Bob];B[zz])", "");
  const files = [..."abcde"].map((name) => ({ code: "skipped-file", detail: name, game: 0 }));
  const { damage, listed } = tell([...notes, ...files], 0, 1, records);
  assert.match(damage.join("\n"), /^B\[zz\].*\n.*button.*\n.*a, b, c and 2 more\.$/);
  assert.match(listed.join("\n"), /^PB\[Bob\].*\nd gave no game.*\ne gave no game.*$/);
});

test("a search finds the games of a collection that have all the words", async () => {
  const document = await readDocument(`${FOX.join("")}(;SZ[9];B[ee])`, "club.sgf");
  const entries = [entryOf(document, document.toSgf(), 0)];
  const search = new Search({
    about: ({ name }) => name,
    outcome: (result, { black }) => (result && black === "Black3" ? "You won." : undefined),
    sgf: async () => document.toSgf(),
    onRead() {},
  });
  await search.readCollections(entries);
  const found = (query) =>
    search.find(entries, query).map(({ members }) => members.map(({ index }) => index));
  assert.deepEqual(found("ZOE77 club"), [[76]]);
  assert.deepEqual(found("black8"), [[7, 79]]);
  assert.deepEqual(found("club"), [[]]);
  assert.deepEqual(found("9x9"), [[80]]);
  assert.deepEqual(found("won 19x19"), [[2]]);
  assert.deepEqual(found("black77 zoe78"), []);
});
