import assert from "node:assert/strict";
import { afterEach, test, vi } from "vitest";
import { makeBackup } from "../../www/app/library/backup.ts";
import { binned, deleteGame, tidy } from "../../www/app/library/bin.ts";
import { applyEdits, editsBetween } from "../../www/app/library/edits.ts";
import { documentOf } from "../../www/app/library/games.ts";
import { emptyBoard } from "../../www/app/library/index.ts";
import { keepOnce } from "../../www/app/library/once.ts";
import { addSolved, readSolved } from "../../www/app/library/progress/solved.ts";
import {
  close,
  Device,
  edit,
  keep,
  listed,
  newLibrary,
  play,
  records,
  storageOf,
} from "./library-support.js";
import { seededRandom } from "./support.js";

const DAY = 24 * 60 * 60 * 1000;
const NUMBERS = Array.from({ length: 50_000 }, (_, index) => index).join(" ");
/** The journal may note only the edits to a record of this length. */
const LONG = `(;SZ[9];B[ee];W[cc]C[${NUMBERS}];B[gg])`;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("edits rebuild any text", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const below = seededRandom(seed * 7919);
    const letters = (count) => Array.from({ length: count }, () => "ab碁"[below(1 + (seed % 3))]);
    const first = letters(below(2000)).join("");
    let text = first;
    const edits = [];
    for (let step = 0; step < 3; step++) {
      const characters = [...text];
      for (let changes = below(4); changes > 0; changes--) {
        characters.splice(below(characters.length + 1), below(300), ...letters(below(300)));
      }
      edits.push(...editsBetween(text, characters.join("")));
      text = characters.join("");
    }
    assert.equal(applyEdits(first, edits), text, `seed ${seed}`);
  }
});

test("once a change is stored, localStorage holds nothing", async () => {
  const device = new Device();
  const library = await device.tab();
  const saving = play(library, await library.get("game"), "E5 C3");
  addSolved(library.progress, { stones: [1] });
  assert.equal(Object.keys(device.localStorage).length, 2);
  await Promise.all([saving, library.flush()]);
  assert.deepEqual({ ...device.localStorage }, {});
});

test("changes at both ends of a long record outlast a tab that closes at once", async () => {
  const device = new Device();
  let library = await device.tab();
  await keep(library, LONG);
  device.localStorage.room = 5000;
  for (const change of [
    (core) => core.resign(true),
    (core) => [core.seekMove(1), core.play("A1")],
    (core) => core.setComment("Typed"),
  ]) {
    const document = await library.get("game");
    close(library);
    edit(library, document, change);
    edit(library, document, (core) => core.setField("black", `${core.field("black")}+`));
    assert.equal(library.isAtRisk, false);
    library = await device.tab(library.heard.sessionStorage);
    assert.equal((await library.get("game")).toSgf(), document.toSgf());
  }
  assert.deepEqual([(await listed(library)).length, library.heard.notices], [1, []]);
});

test("progress outlasts a tab that closes at once", async () => {
  const device = new Device();
  const library = await device.tab();
  close(library);
  addSolved(library.progress, { stones: [2] });
  assert.deepEqual([...readSolved((await device.tab()).progress)], [["stones", [2]]]);
});

test("a note that another tab stores, even late, is stored once", async () => {
  const device = new Device();
  const library = await device.tab();
  const document = await keep(library, "(;SZ[9];B[ee])");
  const saving = play(library, document, "A9");
  const seenByOther = storageOf({ ...device.localStorage });
  await saving;
  await play(library, document, "B9");
  const other = await device.tab(storageOf(), seenByOther);
  assert.deepEqual(await records(other), ["(;;B[ee];W[aa];B[ba])"]);
});

test("a record that has grown past the limits for files opens again", async () => {
  const ids = Array.from({ length: 200 }, (_, n) => [65 + Math.floor(n / 26), 65 + (n % 26)]);
  const crowded = ids.map((codes) => `Q${String.fromCharCode(...codes)}[]`).join("");
  const library = await newLibrary();
  const document = await keep(library, `(;SZ[9];B[ee]${crowded})`);
  await edit(library, document, (core) => core.setComment("One more"));
  assert.equal((await library.games.open(document)).game.comment, "One more");
  assert.deepEqual(library.heard.notices, []);
});

test("work that finds no room waits, and goes in once a game is deleted", async () => {
  const device = new Device();
  const library = await device.tab();
  const first = await keep(library, "(;SZ[9];B[aa])");
  const second = await keep(library, "(;SZ[9];B[bb])");
  const third = await keep(library, "(;SZ[9];B[cc])");
  await deleteGame(library, first);
  device.room = device.used;
  await play(library, third, "E5");
  assert.equal(library.trouble, "full");

  await deleteGame(library, second);
  assert.equal(library.trouble, undefined);
  assert.deepEqual(await records(await device.tab()), ["(;;B[cc];W[ee])"]);
  assert.deepEqual(
    (await binned(library)).map(({ id }) => id),
    [second.id],
  );
});

test("a waiting game that another tab has written over becomes a game of its own", async () => {
  const device = new Device();
  const [one, other] = [await device.tab(), await device.tab()];
  const mine = await keep(one, "(;SZ[9];B[ee])");
  const theirs = await other.get("game");
  device.room = device.used;
  await play(one, mine, "A9");
  device.room = Infinity;
  await play(other, theirs, "B9");
  await play(one, mine, "C9");
  assert.deepEqual([one.trouble, one.heard.notices], [undefined, ["other-tab"]]);
  assert.deepEqual(await records(other), ["(;;B[ee];W[aa];B[ca])", "(;;B[ee];W[ba])"]);
});

test("where two tabs change a game, a person's move is kept beside, and the page's gives way", async () => {
  for (const [author, notice, count] of [
    ["person", "other-tab", 2],
    ["page", "caught-up", 1],
  ]) {
    const device = new Device();
    const [one, other] = [await device.tab(), await device.tab()];
    const mine = await keep(one, "(;SZ[9];B[ee])");
    await play(other, await other.get("game"), "B9");
    await play(one, mine, "A9", author);
    await one.catchUp();
    assert.deepEqual([one.heard.notices, (await listed(one)).length], [[notice], count]);
    assert.match((await one.get("game")).toSgf(), count === 2 ? /;W\[aa\]\)/ : /;W\[ba\]\)/);
  }
});

test("a tab that closes on a move that is overtaken reopens on that move", async () => {
  const device = new Device();
  const [one, other] = [await device.tab(), await device.tab()];
  const mine = await keep(one, "(;SZ[9];B[ee])");
  await play(other, await other.get("game"), "B9");
  close(one);
  play(one, mine, "A9");
  const reloaded = await device.tab(one.heard.sessionStorage);
  assert.equal((await reloaded.get("game")).game.rows()[0], "O........");
  assert.equal((await listed(reloaded)).length, 2);
});

test("a move in one tab keeps the level that another has set", async () => {
  const device = new Device();
  const [one, other] = [await device.tab(), await device.tab()];
  const mine = await keep(one, "(;SZ[9];B[ee];W[cc])", { opponent: "1 white" });
  other.save(Object.assign(await other.get("game"), { opponent: "3 white" }));
  await other.flush();
  await play(one, mine, "A1");
  const { opponent, summary } = await one.games.entry(mine.id);
  assert.deepEqual([opponent, summary.moves], ["3 white", 3]);
});

test("deleting from a list that is out of date, and undoing it, loses no move", async () => {
  const device = new Device();
  const [one, other] = [await device.tab(), await device.tab()];
  const document = await keep(one, "(;SZ[9];B[ee])");
  const [entry] = await listed(other);
  await play(one, document, "A9");
  const undo = await deleteGame(other, entry);
  assert.deepEqual(await records(other), []);
  await undo();
  assert.deepEqual(await records(other), ["(;;B[ee];W[aa])"]);
});

test("tidying clears the bin after 30 days, with its texts and no others", async () => {
  const library = await newLibrary();
  const [kept, deleted] = [await keep(library, LONG), await keep(library, LONG)];
  await deleteGame(library, deleted);
  const start = Date.now();
  const now = vi.spyOn(Date, "now").mockReturnValue(start + 29 * DAY);
  await tidy(library);
  assert.equal((await library.games.open(deleted)).toSgf(), deleted.toSgf());

  now.mockReturnValue(start + 31 * DAY);
  await tidy(library);
  assert.deepEqual(await binned(library), []);
  const hasText = ({ id }) => library.games.read((tables) => tables.has("texts", id));
  assert.deepEqual([await hasText(kept), await hasText(deleted)], [true, false]);
});

test("a game of a newer version is reported, and never written over", async () => {
  const library = await newLibrary();
  const newer = { id: "a", version: 4 };
  const entries = ({ transaction }) => transaction.objectStore("entries");
  await library.games.write((tables) => entries(tables).put(newer));
  assert.deepEqual(
    [await library.games.entry("a"), library.heard.notices],
    [undefined, ["storage-newer"]],
  );
  library.save(Object.assign(documentOf("(;SZ[9];B[ee])", "play"), { id: "a" }));
  assert.deepEqual(await records(library), ["(;;B[ee])"]);
  assert.deepEqual(await library.games.read((tables) => entries(tables).get("a")), newer);
});

test("a long game that is open when the database is cleared is whole after the next move", async () => {
  for (const closesAtOnce of [false, true]) {
    const device = new Device();
    const library = await device.tab();
    const document = await keep(library, LONG);
    await device.clearDatabase();
    if (closesAtOnce) {
      close(library);
    }
    await Promise.race([play(library, document, "A1"), closesAtOnce || library.flush()]);
    const reloaded = await device.tab(library.heard.sessionStorage);
    assert.equal((await reloaded.get("game")).toSgf(), document.toSgf());
    assert.deepEqual(reloaded.heard.notices, []);
  }
});

test("opening its file again mends a game that has lost its text, and later edits are kept", async () => {
  const library = await newLibrary();
  const first = documentOf(LONG, "review");
  await keepOnce(library, first);
  await library.games.write(({ transaction }) => transaction.objectStore("texts").clear());
  assert.equal(await library.games.open(first), undefined);

  const again = documentOf(LONG, "review");
  await keepOnce(library, again);
  assert.equal((await library.games.open(first)).toSgf(), first.toSgf());
  await edit(library, again, (core) => core.setComment("Later"));
  assert.equal((await library.games.open(first)).game.comment, "Later");
});

test("a database that never answers holds nothing up for long, and a late answer loses nothing", async () => {
  const device = new Device();
  const earlier = await device.tab();
  await keep(earlier, "(;SZ[9];B[aa])");
  addSolved(earlier.progress, { stones: [1] });
  await earlier.flush();

  device.state = "silent";
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const opening = device.tab();
  await vi.advanceTimersByTimeAsync(4000);
  const library = await opening;
  assert.ok(library.heard.notices.includes("storage-silent"));
  await play(library, await library.get("game"), "E5");
  addSolved(library.progress, { stones: [2] });
  await library.flush();
  assert.equal(library.trouble, undefined);

  await vi.waitFor(() => {
    device.wake();
    assert.deepEqual({ ...device.localStorage }, {});
  });
  assert.equal((await listed(library)).length, 2);
  assert.deepEqual(readSolved(library.progress).get("stones").sort(), [1, 2]);
});

test("with no database, a game goes on from visit to visit, and is one entry once there is one", async () => {
  const device = Object.assign(new Device(), { state: "refusing" });
  for (const point of ["A9", "B9", "C9"]) {
    const library = await device.tab();
    await play(library, await library.get("game"), point);
  }
  device.wake();
  const [record, ...others] = await records(await device.tab());
  assert.match(record, /;B\[aa\];W\[ba\];B\[ca\]/);
  assert.deepEqual([others, { ...device.localStorage }], [[], {}]);
});

test("a new tab opens the game that was played last, also after the clock was set back", async () => {
  const device = new Device();
  const library = await device.tab();
  await keep(library, "(;SZ[9];B[aa])");
  vi.spyOn(Date, "now").mockReturnValue(Date.now() - 400 * DAY);
  const later = await keep(library, "(;SZ[9];B[bb])");
  assert.equal((await (await device.tab()).get("game")).id, later.id);
  assert.equal((await listed(library))[0].id, later.id);
});

test("starting reads as few entries from a large library as from a small one", async () => {
  const readsWith = async (count) => {
    const device = new Device();
    const library = await device.tab();
    for (let index = 0; index < count; index++) {
      await keep(library, `(;SZ[9]GN[${index}];B[ee])`);
    }
    const spies = [
      vi.spyOn(IDBIndex.prototype, "getAll"),
      vi.spyOn(IDBObjectStore.prototype, "getAll"),
      vi.spyOn(IDBObjectStore.prototype, "get"),
      vi.spyOn(IDBCursor.prototype, "continue"),
    ];
    const started = await device.tab();
    await started.get("game");
    await tidy(started);
    const requests = spies.flatMap((spy) => spy.mock.results);
    vi.restoreAllMocks();
    return requests.reduce(
      (sum, { value }) => sum + (Array.isArray(value?.result) ? value.result.length : 1),
      0,
    );
  };
  const few = await readsWith(10);
  assert.ok(few > 0);
  assert.equal(await readsWith(100), few);
});

test("lasting storage is asked for once there is something to keep, and not at a first stone", async () => {
  const library = await newLibrary();
  const document = emptyBoard("game");
  library.put(document);
  await play(library, document, "E5 C3");
  assert.equal(library.heard.requestsToKeep, 0);
  await edit(library, document, (core) => core.resign(true));
  await edit(library, document, (core) => core.setComment("Again"));
  assert.equal(library.heard.requestsToKeep, 1);
});

test("moves in a long record wait through reloads while the database is full", async () => {
  const device = new Device();
  await keep(await device.tab(), LONG);
  device.room = device.used;
  device.localStorage.room = 20_000;
  for (const [index, point] of ["A1", "B1", "C1"].entries()) {
    const library = await device.tab();
    const document = await library.get("game");
    document.game.goTo(99);
    assert.equal(document.game.moveNumber, 3 + index);
    await play(library, document, point);
    assert.equal(
      JSON.parse(await (await makeBackup(library)).file.text()).games[0].sgf,
      document.toSgf(),
    );
  }
  device.room = Infinity;
  const [record, ...others] = await records(await device.tab());
  assert.deepEqual([record.endsWith(";W[ai];B[bi];W[ci])"), others], [true, []]);
});

test("a move in a long record is kept beside another tab's, though its tab closes at once", async () => {
  const device = new Device();
  const [one, other] = [await device.tab(), await device.tab()];
  const mine = await keep(one, LONG);
  await play(other, await other.get("game"), "B9");
  close(one);
  play(one, mine, "A9");
  assert.equal((await listed(await device.tab())).length, 2);
});

test("progress that waits for room does not write over what another tab has stored", async () => {
  const device = new Device();
  const [one, other] = [await device.tab(), await device.tab()];
  addSolved(other.progress, { stones: [1] });
  await other.flush();
  device.room = 0;
  addSolved(one.progress, { ko: [1] });
  await one.hearOfOtherTab();
  addSolved(one.progress, { ko: [2] });
  device.room = Infinity;
  await one.flush();
  assert.deepEqual(Object.fromEntries(readSolved((await device.tab()).progress)), {
    ko: [1, 2],
    stones: [1],
  });
});

test("the computer's reply does not bring a deleted game back", async () => {
  const library = await newLibrary();
  const document = await keep(library, "(;SZ[9];B[ee])");
  await deleteGame(library, document);
  await play(library, document, "A1", "page");
  assert.deepEqual([await listed(library), (await binned(library)).length], [[], 1]);
});
