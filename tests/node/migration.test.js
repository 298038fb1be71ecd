// All that the earlier releases stored opens whole.

import assert from "node:assert/strict";
import { parse } from "valibot";
import { test } from "vitest";
import { coreOf } from "../../www/api/game.ts";
import { makeBackup } from "../../www/app/library/backup.ts";
import { binned } from "../../www/app/library/bin.ts";
import { fingerprint } from "../../www/app/library/fingerprint.ts";
import { documentOf } from "../../www/app/library/games.ts";
import { mistakeFrom, StoredMistake } from "../../www/app/library/mistake.ts";
import { findKept, keepOnce } from "../../www/app/library/once.ts";
import { readSetProgress, UNKNOWN_MOVE } from "../../www/app/library/progress/attempts.ts";
import { takeHandIn } from "../../www/app/library/progress/hand-ins.ts";
import { readSolved } from "../../www/app/library/progress/solved.ts";
import { readPages } from "../../www/app/sets/file.ts";
import { findHandIns } from "../../www/app/sets/hand-in.ts";
import { problemKeys } from "../../www/app/sets/keys.ts";
import { Device, listed, records, storageOf } from "./library-support.js";
import { fixture } from "./support.js";

function opened({ games }, id) {
  return games.open({ id });
}

async function assertFirstReleaseGames(library) {
  const undone = await opened(library, "undone");
  assert.deepEqual([undone.game.moveNumber, undone.opponent], [2, "3 white"]);
  assert.ok(coreOf(undone.game).putBack());
  assert.equal(undone.game.rows()[6], "......X..");

  const file = await opened(library, "file");
  assert.deepEqual([file.name, file.games.length, file.index], ["club.sgf", 2, 1]);
  assert.equal(file.game.comment, "The other way.");
  assert.equal((await opened(library, "large")).game.comment, "From the database");
  assert.equal((await library.get("teach")).game.rows()[0], "OX...");
  assert.deepEqual(
    (await listed(library)).map(({ id }) => id),
    ["large", "position", "file", "undone"],
  );
}

test("every kind of game that the first release saved opens whole, in its tab", async () => {
  const { device, session } = await Device.from("library-v1.json");
  const { heard } = await device.tab(session);
  assert.deepEqual({ ...device.localStorage }, {});
  const reloaded = await device.tab(session);
  await assertFirstReleaseGames(reloaded);
  assert.equal((await reloaded.get("game")).id, "undone");
  assert.deepEqual(heard.notices, []);
});

test("the first release's games outlast a database that is full or refuses", async () => {
  for (const fault of [{ room: 0 }, { room: 100 }, { room: 300 }, { state: "refusing" }]) {
    const { device } = await Device.from("library-v1.json");
    const library = await Object.assign(device, fault).tab();
    const { file, isPartial } = await makeBackup(library);
    const { games } = JSON.parse(await file.text());
    // One game's text lies in the earlier database, which may refuse too.
    assert.deepEqual([games.length, isPartial], fault.state ? [3, true] : [4, false]);
    assert.equal((await opened(library, "undone")).opponent, "3 white");
    await assertFirstReleaseGames(
      await Object.assign(device, { room: Infinity, state: "sound" }).tab(),
    );
  }
});

test("a tab of the first release that plays on adds its moves to the same game", async () => {
  const [key, old] = Object.entries(JSON.parse(fixture("storage-v1.json")))[0];
  const device = new Device({ [key]: { ...old, sgf: "(;SZ[9];B[ee])", node: 1 } });
  await device.tab();
  const later = { ...old, sgf: "(;SZ[9];B[ee];W[cc])", node: 2, savedAt: old.savedAt + 1 };
  device.localStorage.setItem(key, JSON.stringify(later));
  assert.deepEqual(await records(await device.tab()), ["(;;B[ee];W[cc])"]);
});

test("a tab of the second release that solves on adds to the progress", async () => {
  const progress = (numbers) => JSON.stringify({ version: 1, solved: { stones: numbers } });
  const device = new Device({ "tengen.learn": progress([1, 2]) });
  await device.tab();
  device.localStorage.setItem("tengen.learn", progress([3]));
  assert.deepEqual(readSolved((await device.tab()).progress).get("stones"), [1, 2, 3]);
});

test("version 2 of the saved games opens whole, in its tab", async () => {
  const { device, session } = await Device.from("storage-v2.json");
  const library = await device.tab(session);
  const linked = await library.get("game");
  assert.deepEqual([linked.screen, linked.game.moveNumber], ["review", 1]);
  assert.deepEqual(linked.link, { id: "k3v9x0q7ab", color: "black" });
  const filed = await opened(library, "filed");
  assert.deepEqual([filed.name, filed.game.moveNumber], ["club.sgf", 2]);
  assert.equal(filed.game.comment, "Typed later");
  assert.deepEqual(
    [await listed(library), await binned(library)].map((entries) => entries.map(({ id }) => id)),
    [["filed", "linked"], ["deleted"]],
  );
  assert.deepEqual([library.heard.notices, { ...device.localStorage }], [[], {}]);
});

test("a game whose text the second release had lost stays listed, and its file mends it", async () => {
  const { "tengen.record.filed": entry } = JSON.parse(fixture("storage-v2.json"));
  const file = documentOf("(;SZ[9]PB[Bo];B[ee])", "review");
  const library = await new Device({
    "tengen.record.filed": { ...entry, stamp: entry.origin },
  }).tab();
  assert.deepEqual(
    [(await listed(library)).length, await opened(library, "filed")],
    [1, undefined],
  );
  await keepOnce(library, file);
  assert.deepEqual(await records(library), ["(;PB[Bo];B[ee])"]);
});

test("version 3 of the saved games opens whole, with what version 1 of the journal holds", async () => {
  const { library: tables, session, ...items } = JSON.parse(fixture("storage-v3.json"));
  const device = new Device();
  await (await device.tab()).database.write(async (transaction) => {
    for (const [name, pairs] of Object.entries(tables)) {
      for (const [key, value] of pairs) {
        await transaction.objectStore(name).put(value, name === "entries" ? undefined : key);
      }
    }
  });
  const library = await device.tab(storageOf(session), storageOf(items));
  const { game, opponent } = await library.get("game");
  assert.deepEqual([game.moveNumber, opponent], [3, "2 white"]);
  assert.deepEqual(readSolved(library.progress).get("stones"), [1, 2]);
  assert.deepEqual([(await listed(library)).length, library.heard.notices], [1, []]);
});

test("a file is known again after an update of Tengen", async () => {
  const library = await (await Device.from("storage-v2.json")).device.tab();
  const file = documentOf("(;SZ[9]PB[Bo];B[ee])", "review");
  assert.equal((await findKept(library, file)).edited?.id, "filed");
  assert.equal(fingerprint("(;AP[Tengen:0.1.0])"), fingerprint("(;AP[Tengen:2.0.0-rc.1])"));
});

test("version 1 of a stored mistake gets its two lines, in which a pass is still a pass", () => {
  const [mistake] = JSON.parse(fixture("review-v1.json")).review.mistakes;
  const read = (changes) => mistakeFrom(parse(StoredMistake, { ...mistake, ...changes }));
  assert.deepEqual(read({}).stones, mistake.marked);
  assert.deepEqual(read({ proof: [231, null, 3] }).lines, {
    played: [231, undefined, 3],
    better: [69],
  });
  assert.deepEqual(read({ cause: "missed-capture", proof: [69, 1, 2] }).lines, {
    played: [231, 69],
    better: [69, 1, 2],
  });
  const { stones, key } = read({ cause: "open-border", marked: [69] });
  assert.deepEqual([stones, key], [[], 69]);
});

test("version 2 of a stored mistake opens whole", () => {
  const [stored] = JSON.parse(fixture("review-v2.json")).review.mistakes;
  assert.deepEqual(mistakeFrom(parse(StoredMistake, stored)), stored);
});

test("version 2 of Tengen's SGF properties keeps what was taken back, and a former result", () => {
  const { game } = documentOf(fixture("properties-v2.sgf"), "play");
  const core = coreOf(game);
  assert.deepEqual([game.moveNumber, game.info.result], [2, null]);
  assert.ok(core.putBack());
  assert.equal(game.rows()[6], "......X..");
  core.goToPlace(5);
  core.promote();
  assert.deepEqual([game.moveNumber, game.info.result], [3, "B+R"]);
});

const LESSON = {
  "tengen.lesson.my-all": { version: 1, source: fixture("lesson-every-task-v1.json") },
};

test("a stored lesson file becomes a set, with its address and its progress", async () => {
  const device = new Device({
    ...LESSON,
    "tengen.learn": { version: 1, solved: { "my-all": [1, 3], ko: [1] } },
  });
  await device.tab();
  const library = await device.tab();
  const [entry, ...more] = await listed(library);
  const { games } = await library.games.open(entry);
  assert.deepEqual([entry.alias, entry.screen, games.length, more], ["my-all", "learn", 27, []]);
  const { attempts } = readSetProgress(library.progress, entry.setId);
  const keys = problemKeys(readPages(games)).filter((key) => key !== undefined);
  assert.deepEqual(
    keys.flatMap((key, index) => (attempts[key] ? [index + 1] : [])),
    [1, 3],
  );
  assert.deepEqual(
    [[...readSolved(library.progress).keys()], { ...device.localStorage }],
    [["ko"], {}],
  );
});

test("a lesson file stays where it is if it is damaged, or its set finds no room", async () => {
  const damaged = new Device({ "tengen.lesson.my-all": { version: 1, source: '{"steps": 1}' } });
  assert.deepEqual((await damaged.tab()).heard.notices, ["storage-damaged"]);
  const full = Object.assign(new Device(LESSON), { room: 0 });
  await full.tab();
  for (const { localStorage } of [damaged, full]) {
    assert.ok("tengen.lesson.my-all" in localStorage);
  }
});

test("version 1 of attempts and of a stored hand-in keep their wrong moves", async () => {
  const attempts = { 7: { outcome: "later", wrong: { number: 3, point: 132 } } };
  const { progress } = await new Device({
    "tengen.attempts.0badcafe": { version: 1, name: "Mia", page: 2, attempts },
    "tengen.hand-in.0badcafe.x": { version: 1, code: fixture("hand-in-v1.txt").split("#in1.")[1] },
  }).tab();
  const wrong = { moves: [UNKNOWN_MOVE, UNKNOWN_MOVE, 132] };
  assert.deepEqual(readSetProgress(progress, "0badcafe").attempts[7].wrong, wrong);
  assert.equal(takeHandIn(progress, findHandIns(fixture("hand-in-v1.txt"))[0]), "known");
});
