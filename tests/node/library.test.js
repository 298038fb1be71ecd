import assert from "node:assert/strict";
import { test } from "node:test";
import { keys, set } from "idb-keyval";
import { keep, play, records, storageOf, tabOver } from "./library-support.js";
import { load } from "./source.js";
import { fixture, seededRandom } from "./support.js";

const { coreOf } = await load("api/game");
const { binned, deleteGame, tidy } = await load("app/library/bin");
const { documentOf } = await load("app/library/games");
const { migrate } = await load("app/library/migration");
const { findKept } = await load("app/library/once");
const { database, fingerprint, readText, withEdits } = await load("app/library/texts");

const DAY = 24 * 60 * 60 * 1000;

/** `database` in a fixture has the texts that lie in IndexedDB, and `session` is `sessionStorage`. */
async function install(name) {
  const { database: texts, session, ...items } = JSON.parse(fixture(name));
  for (const [key, text] of Object.entries(texts)) {
    await set(key, text, database);
  }
  return [storageOf(items), storageOf(session)];
}

function opened({ games }, id) {
  return games.open(games.entry(id));
}

test("edits rebuild any text", async () => {
  for (let seed = 1; seed <= 200; seed++) {
    const below = seededRandom(seed * 7919);
    const letters = (count) => Array.from({ length: count }, () => "ab碁"[below(1 + (seed % 3))]);
    let text = letters(below(2000)).join("");
    let stored = { key: "sample", edits: [] };
    await set(stored.key, text, database);
    for (let step = 0; step < 3; step++) {
      const characters = [...text];
      for (let changes = below(4); changes > 0; changes--) {
        characters.splice(below(characters.length + 1), below(300), ...letters(below(300)));
      }
      stored = withEdits(stored, text, characters.join(""));
      text = characters.join("");
    }
    assert.equal(await readText(stored), text, `seed ${seed}`);
  }
});

test("changes at both ends of a long record are stored before the save returns", async () => {
  const storage = Object.assign(storageOf(), { room: 5000 });
  const { library } = tabOver(storage);
  const comment = Array.from({ length: 30_000 }, (_, index) => index).join(" ");
  const document = await keep(library, `(;SZ[9];B[ee];W[cc]C[${comment}];B[gg])`);
  for (const change of [
    (game) => game.resign(),
    (game) => game.goTo(1),
    (game) => game.play("A1"),
    (game) => coreOf(game).setComment("Typed"),
  ]) {
    change(document.game);
    library.save(document);
    const afterClosing = tabOver(storageOf({ ...storage })).library;
    assert.equal((await afterClosing.get("game")).toSgf(), document.toSgf());
  }
});

test("a record that has grown past the limits for files opens again", async () => {
  const ids = Array.from({ length: 200 }, (_, n) => [65 + Math.floor(n / 26), 65 + (n % 26)]);
  const crowded = ids.map((codes) => `Q${String.fromCharCode(...codes)}[]`).join("");
  const { library, notices } = tabOver();
  const document = await keep(library, `(;SZ[9];B[ee]${crowded})`);
  coreOf(document.game).setComment("One more");
  library.save(document);
  assert.equal((await opened(library, document.id)).game.comment, "One more");
  assert.deepEqual(notices, []);
});

test("work that finds no room waits, and goes in once a game is deleted", async () => {
  const storage = storageOf();
  const { library } = tabOver(storage);
  const [first, second] = [
    await keep(library, "(;SZ[9];B[aa])"),
    await keep(library, "(;SZ[9];B[bb])"),
  ];
  const third = await keep(library, "(;SZ[9];B[cc])");
  deleteGame(library, library.games.entry(first.id));
  storage.room = storage.used;
  play(library, third, "E5");
  assert.equal(library.trouble, "full");

  deleteGame(library, library.games.entry(second.id));
  assert.equal(library.trouble, undefined);
  assert.deepEqual(await records(tabOver(storage).library), ["(;;B[cc];W[ee])"]);
  assert.deepEqual(
    binned(library).map(({ id }) => id),
    [second.id],
  );
});

test("a waiting game that another tab has written over becomes a game of its own", async () => {
  const storage = storageOf();
  const [one, other] = [tabOver(storage), tabOver(storage)];
  const mine = await keep(one.library, "(;SZ[9];B[ee])");
  const theirs = await other.library.get("game");
  storage.room = storage.used;
  play(one.library, mine, "A9");
  storage.room = 10_000;
  play(other.library, theirs, "B9");
  play(one.library, mine, "C9");
  assert.deepEqual([one.library.trouble, one.notices], [undefined, ["other-tab"]]);
  assert.deepEqual(await records(other.library), ["(;;B[ee];W[aa];B[ca])", "(;;B[ee];W[ba])"]);
});

test("a move in one tab keeps the level that another has set", async () => {
  const storage = storageOf();
  const [one, other] = [tabOver(storage).library, tabOver(storage).library];
  const mine = await keep(one, "(;SZ[9];B[ee];W[cc])", { opponent: "1 white" });
  other.save(Object.assign(await other.get("game"), { opponent: "3 white" }));
  play(one, mine, "A1");
  assert.equal(one.games.entry(mine.id).opponent, "3 white");
});

test("deleting from a list that is out of date, and undoing it, loses no move", async () => {
  const storage = storageOf();
  const [one, other] = [tabOver(storage).library, tabOver(storage).library];
  const document = await keep(one, "(;SZ[9];B[ee])");
  const [listed] = other.games.listed();
  play(one, document, "A9");
  const undo = deleteGame(other, listed);
  assert.deepEqual(await records(other), []);
  undo();
  assert.deepEqual(await records(other), ["(;;B[ee];W[aa])"]);
});

test("tidying clears the bin after 30 days, and no text that an entry names", async (context) => {
  const { library } = tabOver();
  const long = `(;SZ[9]C[${"long ".repeat(1000)}])`;
  const [kept, deleted] = [await keep(library, long), await keep(library, long)];
  const [keptKey, deletedKey] = [kept, deleted].map(({ id }) => library.games.entry(id).text.key);
  deleteGame(library, library.games.entry(deleted.id));
  const start = Date.now();
  const now = context.mock.method(Date, "now", () => start + 29 * DAY);
  await tidy(library);
  assert.equal((await opened(library, deleted.id)).toSgf(), deleted.toSgf());

  now.mock.mockImplementation(() => start + 31 * DAY);
  await tidy(tabOver(storageOf()).library);
  assert.ok((await keys(database)).includes(keptKey), "storage out of reach names nothing");
  await tidy(library);
  assert.deepEqual(binned(library), []);
  const left = await keys(database);
  assert.deepEqual([left.includes(keptKey), left.includes(deletedKey)], [true, false]);
});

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
    library.games.listed().map(({ id }) => id),
    ["large", "position", "file", "undone"],
  );
}

test("every kind of game that the first release saved opens whole, in its tab", async () => {
  const [storage, session] = await install("library-v1.json");
  const { library, notices } = tabOver(storage, session);
  await migrate(library);
  assert.ok(Object.keys(storage).every((key) => key.startsWith("tengen.record.")));
  const reloaded = tabOver(storage, session).library;
  await assertFirstReleaseGames(reloaded);
  assert.equal((await reloaded.get("game")).id, "undone");
  assert.deepEqual(notices, []);
});

test("the first release's games outlast a store with no room for their new form", async () => {
  for (const spare of [0, 100, 300, 600]) {
    const [storage] = await install("library-v1.json");
    storage.room = storage.used + spare;
    for (let visit = 0; visit < 2; visit++) {
      const { library } = tabOver(storage);
      await migrate(library);
      await assertFirstReleaseGames(library);
    }
  }
});

test("a tab of the first release that plays on adds its moves to the same game", async () => {
  const [key, old] = Object.entries(JSON.parse(fixture("storage-v1.json")))[0];
  const storage = storageOf({ [key]: { ...old, sgf: "(;SZ[9];B[ee])", node: 1 } });
  await migrate(tabOver(storage).library);
  const later = { ...old, sgf: "(;SZ[9];B[ee];W[cc])", node: 2, savedAt: old.savedAt + 1 };
  storage.setItem(key, JSON.stringify(later));
  const { library } = tabOver(storage);
  await migrate(library);
  assert.deepEqual(await records(library), ["(;;B[ee];W[cc])"]);
});

test("version 2 of the saved games opens whole, in its tab", async () => {
  const { library, notices } = tabOver(...(await install("storage-v2.json")));
  const linked = await library.get("game");
  assert.deepEqual([linked.place, linked.game.moveNumber], ["review", 1]);
  assert.deepEqual(linked.link, { id: "k3v9x0q7ab", color: "black" });
  const filed = await opened(library, "filed");
  assert.deepEqual([filed.name, filed.game.moveNumber], ["club.sgf", 2]);
  assert.equal(filed.game.comment, "Typed later");
  assert.deepEqual(
    [library.games.listed(), binned(library)].map((entries) => entries.map(({ id }) => id)),
    [["filed", "linked"], ["deleted"]],
  );
  assert.deepEqual(notices, []);
});

test("a file is known again after an update of Tengen", async () => {
  const { library } = tabOver(...(await install("storage-v2.json")));
  const file = documentOf("(;SZ[9]PB[Bo];B[ee])", "review");
  assert.equal(findKept(library.games.listed(), file).entry?.id, "filed");
  assert.equal(fingerprint("(;AP[Tengen:0.1.0])"), fingerprint("(;AP[Tengen:2.0.0-rc.1])"));
});

test("a game of a newer version is reported, and never written over", async () => {
  const items = { "tengen.record.a": '{"version":3}' };
  const storage = storageOf(items);
  const { library, notices } = tabOver(storage);
  assert.deepEqual([library.games.entries(), notices], [[], ["storage-newer"]]);
  await keep(library, "(;SZ[9];B[ee])", { id: "a" });
  assert.deepEqual([library.trouble, { ...storage }], ["newer", items]);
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
