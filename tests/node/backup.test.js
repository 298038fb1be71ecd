import assert from "node:assert/strict";
import { test } from "node:test";
import { del } from "idb-keyval";
import { keep, play, records, storageOf, tabOver } from "./library-support.js";
import { load } from "./source.js";
import { fixture } from "./support.js";

const { isBackup, makeBackup, restoreBackup } = await load("app/library/backup");
const { deleteGame } = await load("app/library/bin");
const { lessonFiles, putLesson } = await load("app/library/lessons");
const { addSolved, readSolved } = await load("app/library/progress");
const { database } = await load("app/library/texts");
const { readSetProgress, writeSetProgress } = await load("app/library/attempts");

const SAMPLE = fixture("backup-v1.json");

/** What was counted, without the zeros. */
async function restore(library, file) {
  const counts = Object.entries(await restoreBackup(library, new Blob([file])));
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

async function backupWith(sgf, savedAt) {
  const { library } = tabOver();
  await keep(library, sgf, { id: "shared", savedAt });
  return (await makeBackup(library)).file;
}

test("version 1 of a backup restores whole, once, and is made again as it was", async () => {
  const { library } = tabOver();
  assert.deepEqual(await restore(library, SAMPLE), {
    added: 3,
    exercises: 6,
    lessons: 1,
    handIns: 1,
  });
  assert.deepEqual(await restore(library, SAMPLE), { known: 3 });
  const made = await (await makeBackup(library)).file.text();
  const parsed = (text) => JSON.parse(text.replace(/AP\[.*?\]/g, ""));
  assert.deepEqual(parsed(made), parsed(SAMPLE));
});

test("sets are counted apart from games", async () => {
  const { library } = tabOver();
  await keep(library, "(;SZ[9];B[ee])");
  await keep(library, "(;SZ[9]AB[ee])", { place: "teach" });
  const { file } = await makeBackup(library);
  assert.deepEqual(await restore(tabOver().library, file), { added: 1, sets: 1 });
});

test("a backup is known by its content, however an editor has saved it", async () => {
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(SAMPLE)).reverse()));
  for (const text of [`\ufeff${SAMPLE}`, `\n${SAMPLE.replaceAll("\n", "\r\n")}`, sorted]) {
    assert.ok(await isBackup(new Blob([text])));
    assert.equal((await restore(tabOver().library, text)).added, 3);
  }
  assert.ok(!(await isBackup(new Blob(['(;C["tengen-backup"])']))));
});

test("a backup that is cut off or newer is refused by its cause", async () => {
  const { library } = tabOver();
  await assert.rejects(restore(library, SAMPLE.slice(0, -20)), { code: "backup-damaged" });
  await assert.rejects(restore(library, '{"format":"tengen-backup","version":2}'), {
    code: "backup-newer",
  });
});

test("restoring never overwrites work that the backup lacks", async () => {
  const [earlier, here, later] = [1000, 2000, 3000];
  const mine = "(;;B[ee];W[cc]C[Mine])";
  for (const [moves, savedAt, merged] of [
    [";B[ee]", earlier, "known"],
    [";B[ee];W[cc]C[Mine];B[gg]", later, "updated"],
    [";B[ee];W[cc];B[gg]", later, "beside"],
    [";B[ee];W[dd]", later, "beside"],
    [";B[ee];W[cc]C[Mine];B[gg]", earlier, "beside"],
    ["RE[W+R];B[ee]", earlier, "beside"],
  ]) {
    const { library } = tabOver();
    await keep(library, "(;SZ[9];B[ee];W[cc]C[Mine])", { id: "shared", savedAt: here });
    const file = await backupWith(`(;SZ[9]${moves})`, savedAt);
    assert.deepEqual(await restore(library, file), { [merged]: 1 }, moves);
    assert.deepEqual(await restore(library, file), { known: 1 }, moves);
    const expected = { known: [mine], updated: [`(;${moves})`], beside: [mine, `(;${moves})`] };
    assert.deepEqual(await records(library), expected[merged].sort());
  }
});

test("a game by links that two devices have is one game, and its like is another", async () => {
  const [here, there] = [tabOver().library, tabOver().library];
  await keep(here, "(;SZ[9];B[ee])", { link: { id: "one" }, savedAt: 1000 });
  await keep(there, "(;SZ[9];B[ee];W[cc])", { link: { id: "one" } });
  await keep(there, "(;SZ[9];B[ee];W[cc])", { link: { id: "another" } });
  const { file } = await makeBackup(there);
  assert.deepEqual(await restore(here, file), { added: 1, updated: 1 });
  assert.deepEqual(await restore(here, file), { known: 2 });
});

test("restoring brings back a game that was deleted, or whose text was lost", async () => {
  const { library } = tabOver();
  const long = await keep(library, `(;SZ[9]C[${"long ".repeat(1000)}])`);
  const short = await keep(library, "(;SZ[9];B[ee])");
  const [before, { file }] = [await records(library), await makeBackup(library)];
  deleteGame(library, library.games.entry(short.id));
  await del(library.games.entry(long.id).text.key, database);
  assert.equal((await makeBackup(library)).missing, 1);
  assert.deepEqual(await restore(library, file), { added: 1, updated: 1 });
  assert.deepEqual(await records(library), before);
});

test("progress is joined, and a teacher's own wording stays beside the backup's", async () => {
  const { library } = tabOver();
  const [{ store }, { lessons }] = [library, JSON.parse(SAMPLE)];
  addSolved(store, { stones: [4] });
  putLesson(store, { id: lessons[0].id, source: "reworded" });
  writeSetProgress(store, "0badcafe", { attempts: { 7: { outcome: "right" } } });
  await restore(library, SAMPLE);
  await restore(library, SAMPLE);

  const files = lessonFiles(store);
  assert.deepEqual(
    files.map(({ source }) => source),
    ["reworded", lessons[0].source],
  );
  assert.deepEqual(Object.fromEntries(readSolved(store)), {
    stones: [4, 1, 2],
    [files[1].id]: [1],
  });
  assert.deepEqual(readSetProgress(store, "0badcafe").attempts, { 7: { outcome: "right" } });
});

test("a backup holds the work that could not be saved", async () => {
  const { library } = tabOver(Object.assign(storageOf(), { room: 0 }));
  play(library, await library.get("game"), "E5");
  assert.equal(library.trouble, "full");
  const elsewhere = tabOver().library;
  await restore(elsewhere, (await makeBackup(library)).file);
  assert.match((await records(elsewhere)).join(), /;B\[ee\]/);
});
