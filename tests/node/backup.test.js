import assert from "node:assert/strict";
import { afterEach, test, vi } from "vitest";
import { recordTry } from "../../www/app/learn/practice/cards.ts";
import { isCurrent } from "../../www/app/learn/practice/schedule.ts";
import { isBackup, makeBackup, restoreBackup } from "../../www/app/library/backup.ts";
import { deleteGame } from "../../www/app/library/bin.ts";
import { DetailName, detailsOf } from "../../www/app/library/entry.ts";
import { readSetProgress, writeSetProgress } from "../../www/app/library/progress/attempts.ts";
import { TAUGHT_CLASS } from "../../www/app/library/progress/classes.ts";
import { handInsOf, takeHandIn } from "../../www/app/library/progress/hand-ins.ts";
import { KINDS } from "../../www/app/library/progress/index.ts";
import {
  changePractice,
  noPractice,
  readPractice,
} from "../../www/app/library/progress/practice.ts";
import { addSolved, readSolved } from "../../www/app/library/progress/solved.ts";
import { setFile } from "../../www/app/sets/file.ts";
import { findHandIns, handInFragment } from "../../www/app/sets/hand-in.ts";
import { Device, keep, listed, newLibrary, play, records } from "./library-support.js";
import { fixture } from "./support.js";

const SAMPLE = fixture("backup-v1.json");

/** What was counted, without the zeros. */
async function restore(library, file) {
  const counts = Object.entries(await restoreBackup(library, new Blob([file]), "en"));
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

afterEach(() => vi.restoreAllMocks());

async function keepAt(time, ...what) {
  const clock = vi.spyOn(Date, "now").mockReturnValue(time);
  const document = await keep(...what);
  clock.mockRestore();
  return document;
}

function backupOf(games, more = {}) {
  const empty = { solved: {}, lessons: [], sets: {}, handIns: [], practice: noPractice() };
  const whole = games.map((game) => ({
    name: "",
    place: "play",
    index: 0,
    node: 1,
    savedAt: 1000,
    sgf: "(;SZ[9];B[ee])",
    ...game,
  }));
  return JSON.stringify({ format: "tengen-backup", version: 1, ...empty, games: whole, ...more });
}

async function backupWith(sgf, savedAt) {
  const library = await newLibrary();
  await keepAt(savedAt, library, sgf, { id: "shared" });
  return (await makeBackup(library)).file;
}

const parsed = (text) => JSON.parse(text.replace(/AP\[.*?\]/g, ""));

async function backupIn(library) {
  return parsed(await (await makeBackup(library)).file.text());
}

test("version 1 of a backup restores whole and once, with its lesson file as a set", async () => {
  const library = await newLibrary();
  assert.deepEqual(await restore(library, SAMPLE), { added: 3, exercises: 6, sets: 1, handIns: 1 });
  assert.deepEqual(await restore(library, SAMPLE), { known: 4 });
  const [before, after] = [parsed(SAMPLE), await backupIn(library)];
  const [lesson, ...games] = after.games;
  // Both fixtures hold the same mistake, each in its own shape.
  const { mistakes } = parsed(fixture("backup-v2.json")).practice;
  assert.deepEqual(
    [games, after.practice, after.handIns],
    [before.games, { ...before.practice, mistakes, steps: {}, tallies: {} }, before.handIns],
  );
  assert.deepEqual([lesson.alias, lesson.place], [before.lessons[0].id, "learn"]);
  assert.deepEqual(Object.values(after.sets[lesson.setId].attempts), [{ outcome: "later" }]);
});

test("version 2 of a backup restores whole, and is made again as it was", async () => {
  const library = await newLibrary();
  await restore(library, fixture("backup-v2.json"));
  assert.deepEqual(await backupIn(library), parsed(fixture("backup-v2.json")));
});

test("sets are counted apart from games", async () => {
  const library = await newLibrary();
  await keep(library, "(;SZ[9];B[ee])");
  await keep(library, "(;SZ[9]AB[ee])", { screen: "teach" });
  const { file } = await makeBackup(library);
  assert.deepEqual(await restore(await newLibrary(), file), { added: 1, sets: 1 });
});

test("a backup is known by its content, however an editor has saved it", async () => {
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(SAMPLE)).reverse()));
  for (const text of [`\ufeff${SAMPLE}`, `\n${SAMPLE.replaceAll("\n", "\r\n")}`, sorted]) {
    assert.ok(await isBackup(new Blob([text])));
    assert.equal((await restore(await newLibrary(), text)).added, 3);
  }
  assert.ok(!(await isBackup(new Blob(['(;C["tengen-backup"])']))));
});

test("a backup that is cut off or newer is refused by its cause", async () => {
  const library = await newLibrary();
  await assert.rejects(restore(library, SAMPLE.slice(0, -20)), { code: "backup-damaged" });
  await assert.rejects(restore(library, '{"format":"tengen-backup","version":3}'), {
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
    const library = await newLibrary();
    await keepAt(here, library, "(;SZ[9];B[ee];W[cc]C[Mine])", { id: "shared" });
    const file = await backupWith(`(;SZ[9]${moves})`, savedAt);
    assert.deepEqual(await restore(library, file), { [merged]: 1 }, moves);
    assert.deepEqual(await restore(library, file), { known: 1 }, moves);
    const expected = { known: [mine], updated: [`(;${moves})`], beside: [mine, `(;${moves})`] };
    assert.deepEqual(await records(library), expected[merged].sort());
  }
});

test("a game by links that two devices have is one game, and its like is another", async () => {
  const [here, there] = [await newLibrary(), await newLibrary()];
  await keepAt(1000, here, "(;SZ[9];B[ee])", { link: { id: "one" } });
  await keep(there, "(;SZ[9];B[ee];W[cc])", { link: { id: "one" } });
  await keep(there, "(;SZ[9];B[ee];W[cc])", { link: { id: "another" } });
  const { file } = await makeBackup(there);
  assert.deepEqual(await restore(here, file), { added: 1, updated: 1 });
  assert.deepEqual(await restore(here, file), { known: 2 });
});

test("restoring brings back a game that was deleted, or whose text was lost", async () => {
  const library = await newLibrary();
  const long = await keep(library, `(;SZ[9]C[${"long ".repeat(1000)}])`);
  const short = await keep(library, "(;SZ[9];B[ee])");
  const [before, { file }] = [await records(library), await makeBackup(library)];
  await deleteGame(library, short);
  await library.games.write(({ transaction }) => transaction.objectStore("texts").delete(long.id));
  assert.equal((await makeBackup(library)).missing, 1);
  assert.deepEqual(await restore(library, file), { added: 1, updated: 1 });
  assert.deepEqual(await records(library), before);
});

test("progress is joined, and a teacher's own wording stays beside the backup's", async () => {
  const library = await newLibrary();
  const [{ progress: store }, { lessons }] = [library, JSON.parse(SAMPLE)];
  const [{ id, source }] = lessons;
  addSolved(store, { stones: [4] });
  const reworded = { id, source: JSON.stringify({ ...JSON.parse(source), title: "Reworded" }) };
  await restore(library, backupOf([], { lessons: [reworded] }));
  writeSetProgress(store, "0badcafe", { attempts: { 7: { outcome: "right" } } });
  await restore(library, SAMPLE);
  await restore(library, SAMPLE);

  const sets = (await listed(library)).filter(({ alias }) => alias);
  assert.deepEqual(sets.map(({ alias }) => alias === id).sort(), [false, true]);
  assert.equal(sets.find(({ alias }) => alias === id).name, "Reworded");
  assert.deepEqual(readSolved(store).get("stones"), [4, 1, 2]);
  assert.deepEqual(readSetProgress(store, "0badcafe").attempts, { 7: { outcome: "right" } });
});

test("a backup holds the work that could not be saved", async () => {
  const library = await Object.assign(new Device(), { room: 0 }).tab();
  await play(library, await library.get("game"), "E5");
  assert.equal(library.trouble, "full");
  const elsewhere = await newLibrary();
  await restore(elsewhere, (await makeBackup(library)).file);
  assert.match((await records(elsewhere)).join(), /;B\[ee\]/);
});

test("a restore counts what was stored, and says how many found no room", async () => {
  const games = Array.from({ length: 700 }, (_, index) => ({ id: `game-${index}` }));
  const device = new Device();
  const library = await device.tab();
  await restore(library, backupOf(games.slice(0, 200)));
  device.room = 2.5 * device.used;
  const { added, unsaved, trouble } = await restoreBackup(
    library,
    new Blob([backupOf(games.slice(200))]),
  );
  assert.deepEqual([added, unsaved, trouble], [200, 300, "full"]);
  assert.equal((await listed(await device.tab())).length, 400);
});

test("progress that was not stored is not counted as restored", async () => {
  const library = await Object.assign(new Device(), { room: 0 }).tab();
  assert.deepEqual(await restore(library, SAMPLE), { unsaved: 11 });
});

test("a set that was titled and handed out on another device comes back with its hand-in", async () => {
  const [first, second] = [await newLibrary(), await newLibrary()];
  await keepAt(1000, first, "(;SZ[9]AB[ee])", { screen: "teach" });
  await restore(second, (await makeBackup(first)).file);
  const set = Object.assign(await second.get("teach"), { name: "Tuesday" });
  setFile({ library: second }, set, "pupil");
  const { setId } = set;
  const [handIn] = findHandIns(
    handInFragment({ setId, name: "Mia", pupil: 1, serial: 1, attempts: {} }),
  );
  takeHandIn(second.progress, handIn);

  assert.deepEqual(await restore(first, (await makeBackup(second)).file), { sets: 1, handIns: 1 });
  await first.catchUp();
  const open = await first.get("teach");
  assert.deepEqual([open.name, open.setId, (await listed(first)).length], ["Tuesday", setId, 1]);
  assert.equal(handInsOf(first.progress, setId)[0].name, "Mia");
});

test("every detail that only one copy has is kept, whichever copy is the later", async () => {
  const details = {
    name: "club.sgf",
    opponent: "3 white",
    joinedAt: 4,
    origin: "a-b",
    link: { id: "k3v9x0q7ab", color: "black" },
    match: { log: "{}", sent: 1 },
    side: "white",
    setId: "0badcafe",
    alias: "my-club",
    notes: [{ code: "cut-off", detail: "", game: 0 }],
  };
  assert.deepEqual(Object.keys(details), DetailName.options);
  for (const savedAt of [500, 1000, 2000]) {
    for (const sgf of ["(;SZ[9];B[ee])", savedAt > 1000 ? "(;SZ[9];B[ee];W[cc])" : "(;SZ[9])"]) {
      for (const [here, there] of [
        [details, {}],
        [{}, details],
      ]) {
        const library = await newLibrary();
        await restore(library, backupOf([{ id: "a", ...here }]));
        await restore(library, backupOf([{ id: "a", savedAt, sgf, ...there }]));
        assert.deepEqual((await listed(library)).map(detailsOf), [details]);
      }
    }
  }
});

test("a set that was handed out under two ids is kept under both", async () => {
  const library = await newLibrary();
  for (const setId of ["00000001", "00000002", "00000002"]) {
    await restore(library, backupOf([{ id: "a", place: "teach", setId }]));
  }
  assert.deepEqual((await listed(library)).map(({ setId }) => setId).sort(), [
    "00000001",
    "00000002",
  ]);
});

test("a little practice on a new device does not cost the backup's level, or what is due", async () => {
  const today = 20_900;
  const cards = { a: { seen: today - 3, run: 0, due: today - 2 }, b: { seen: today - 3, run: 1 } };
  const practice = {
    ...noPractice(),
    level: 19,
    cards,
    today: { day: today - 3, ids: ["a", "b"], done: {} },
  };
  for (const tried of [{ id: "capture-example" }, { id: "capture-1", grade: 30 }]) {
    const library = await newLibrary();
    changePractice(library.progress, (own) => {
      own.today = { day: today, ids: [tried.id], done: {} };
      recordTry(own, tried, true, today);
    });
    await restore(library, backupOf([], { practice }));
    const joined = readPractice(library.progress);
    assert.deepEqual([joined.level, joined.cards.a, tried.id in joined.cards], [19, cards.a, true]);
    assert.ok(!isCurrent(joined, today), "the day is planned anew, with what is due");
  }
});

test("restored games keep their dates whatever the clock says, and a game played since is on top", async () => {
  const device = new Device();
  const library = await device.tab();
  const dates = [Date.UTC(2026, 5, 2), Date.UTC(2026, 5, 1)];
  vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2001, 0, 1));
  await restore(library, backupOf(dates.map((savedAt) => ({ id: `${savedAt}`, savedAt }))));
  assert.deepEqual(
    (await listed(library)).map(({ savedAt }) => savedAt),
    dates,
  );
  const played = await keep(library, "(;SZ[9];B[aa])");
  assert.equal((await (await device.tab()).get("game")).id, played.id);
});

test("a change of level here is no conflict with moves that were made elsewhere", async () => {
  const library = await newLibrary();
  await restore(library, backupOf([{ id: "a", opponent: "1 white" }]));
  library.save(Object.assign(await library.get("game"), { opponent: "2 white" }));
  const later = { id: "a", savedAt: 2000, sgf: "(;SZ[9];B[ee];W[cc])" };
  assert.deepEqual(await restore(library, backupOf([later])), { updated: 1 });
});

test("two versions of a game by link in one backup are simply two games", async () => {
  const games = ["aa", "bb"].map((id) => ({ id, link: { id: "one" }, sgf: `(;SZ[9];B[${id}])` }));
  assert.deepEqual(await restore(await newLibrary(), backupOf(games)), { added: 2 });
});

test("a backup says so when any part of the library was out of reach", async () => {
  for (const failing of [0, 1]) {
    const library = await newLibrary();
    const read = library.database.read.bind(library.database);
    let reads = 0;
    library.database.read = (work) =>
      reads++ === failing ? Promise.reject(new Error("no")) : read(work);
    assert.equal((await makeBackup(library)).isPartial, true);
  }
});

test("what a device keeps of classes is read whole, and a backup carries the teacher's key alone", async () => {
  const library = await newLibrary();
  const stored = JSON.parse(fixture("classes-v1.json"));
  await library.database.write((tables) =>
    Promise.all(
      Object.entries(stored).map(([key, value]) => tables.objectStore("progress").put(value, key)),
    ),
  );
  await library.progress.reload();
  const read = KINDS.flatMap((kind) =>
    library.progress.all(kind).map(([id, value]) => [kind.prefix + id, { version: 1, ...value }]),
  );
  assert.deepEqual(Object.fromEntries(read), stored);

  const [other, backup] = [await newLibrary(), await backupIn(library)];
  assert.doesNotMatch(JSON.stringify(backup), /pupilpupil|ownerowner/);
  await restore(other, JSON.stringify(backup));
  assert.deepEqual(other.progress.all(TAUGHT_CLASS), library.progress.all(TAUGHT_CLASS));
});
