import assert from "node:assert/strict";
import { test } from "vitest";
import { coreOf } from "../../www/api/game.ts";
import { documentOf } from "../../www/app/library/games.ts";
import { addPages, arrange, splitIntoPages, undoArranging } from "../../www/app/sets/adding.ts";
import { readPages, setFile } from "../../www/app/sets/file.ts";
import { problemKeys } from "../../www/app/sets/keys.ts";
import { makeSetLink, readSetLink } from "../../www/app/sets/link.ts";
import { duplicateOf, isProblem } from "../../www/app/sets/pages.ts";
import { Device, keep, listed, newLibrary, records } from "./library-support.js";
import { fixture } from "./support.js";

const CAPTURE = "(;SZ[9]XP[marked]AB[ed][de][fe]AW[ee]PL[B]C[提子];B[ef]TE[1])";
const CORNER = "(;SZ[19]XP[marked]VW[aa:gg]AB[ba]AW[aa]PL[B];B[ab]TE[1])";
async function appOver() {
  return { library: await newLibrary(), update() {}, notices: { tell() {} } };
}

test("version 1 of a set's link opens whole, and its problems keep their keys", async () => {
  const set = await readSetLink(new URL(fixture("set-link-v1.txt")).hash);
  assert.deepEqual([set.name, set.setId], ["Tuesday 俱乐部", "0badcafe"]);
  const pages = readPages(set.games);
  assert.deepEqual(pages.map(isProblem), [true, false, true]);
  assert.deepEqual(
    pages.map((page) => coreOf(page).field("comment")),
    ["提子", "Look.", undefined],
  );
  assert.match(pages[2].toSgf(), /VW\[aa:gg\]/);
  assert.deepEqual(problemKeys(pages), [4126667, undefined, 3968991]);
});

test("a set goes through its link unchanged, less the teacher's written answers", async () => {
  const app = await appOver();
  const sgf = `${CAPTURE}(;SZ[5]C[a\\]\n(;FF[4\\]]GC[Four];B[aa];W[bb])${CORNER}`;
  const set = await keep(app.library, sgf, { screen: "teach", name: "=Club" });
  const given = await readSetLink(new URL(await makeSetLink(app, set)).hash);
  assert.deepEqual([given.name, given.setId], ["=Club", set.setId]);
  const texts = (games) =>
    games.map((game) => game.toSgf().replace(/GC\[Four\]|XP\[position\]|XJ\[\d+\]/g, ""));
  assert.deepEqual(texts(readPages(given.games)), texts(set.games));
  assert.doesNotMatch(given.toSgf(), /Four/);
});

test("a set's link that is cut off or newer is refused by its cause", async () => {
  const { hash } = new URL(fixture("set-link-v1.txt"));
  await assert.rejects(readSetLink(hash.slice(0, -6)), { code: "link-cut-off" });
  await assert.rejects(readSetLink(hash.replace("set1", "set2")), { code: "link-newer" });
});

test("a problem keeps its key when the set is reordered or reworded, and a copy gets its own", () => {
  const keysOf = (sgf) => problemKeys(documentOf(sgf, "teach").games);
  const [capture, corner] = keysOf(CAPTURE + CORNER);
  const changed = keysOf(CORNER + CAPTURE.replace("提子", "Take it.") + CAPTURE);
  assert.deepEqual(changed.slice(0, 2), [corner, capture]);
  assert.equal(new Set(changed).size, 3);
});

test("pages are saved as they come and go, and each change can be undone", async () => {
  const app = await appOver();
  const set = await app.library.get("teach");
  const saved = async () => (await records(app.library)).join().match(/XP/g)?.length ?? 0;
  addPages(app, set, readPages(documentOf(CAPTURE + CORNER, "review").games));
  assert.deepEqual([set.games.length, await saved()], [2, 2]);
  arrange(app, set, [set.games[1]], 0);
  assert.equal(await saved(), 1);
  undoArranging(app, set);
  assert.equal(await saved(), 2);
  assert.equal(addPages(app, set, Array(299).fill(set.game)), false);
});

test("the first release's slides become pages, each with its own crop", () => {
  const set = documentOf(
    "(;SZ[19]AB[cc]PL[B]VW[aa:gg];B[dd];AE[cc][dd]AW[pp]PL[W]VW[mm:ss];W[qq]TE[1])",
    "teach",
  );
  splitIntoPages(set);
  assert.deepEqual(set.games.map(isProblem), [false, true]);
  assert.deepEqual(
    set.games.map((page) => page.toSgf().match(/VW\[(.*?)\]/)[1]),
    ["aa:gg", "mm:ss"],
  );
});

test("the first release's worksheet becomes a set, and a damaged position stays as it is", async () => {
  const items = JSON.parse(fixture("worksheet-v1.json"));
  const damaged = { ...items["tengen.worksheet.a"], id: "c", sgf: "?" };
  const device = new Device({ ...items, "tengen.worksheet.c": damaged });
  await device.tab();
  const library = await device.tab();
  const [entry, ...more] = await listed(library);
  const { games } = await library.games.open(entry);
  const words = games.map((page) => ["comment", "notes"].map((name) => coreOf(page).field(name)));
  assert.deepEqual([entry.name, more, games.map(isProblem)], ["Class 4b", [], [false, true]]);
  assert.deepEqual(words, [
    ["这块棋有几口气？", "3"],
    ["Capture <b>one</b> stone.", "Fill its last liberty."],
  ]);
  assert.deepEqual(
    Object.keys(device.localStorage).filter((key) => key.includes("tengen.worksheet")),
    ["tengen.worksheet.c"],
  );
  assert.ok(library.heard.notices.includes("storage-damaged"));
});

test("in a full store the worksheet stays until its set is saved", async () => {
  const { device } = await Device.from("worksheet-v1.json");
  await Object.assign(device, { room: 0 }).tab();
  assert.equal(Object.keys(device.localStorage).length, 3);
});

test("a copy that is moved before its original does not take its results", () => {
  const { game } = documentOf(CAPTURE, "teach");
  const [key] = problemKeys([game]);
  const [ofCopy, ofOriginal] = problemKeys([duplicateOf(game), game]);
  assert.deepEqual([ofCopy === key, ofOriginal === key], [false, true]);
});

test("undo does not take away a page that was worked on since it was added", async () => {
  const app = await appOver();
  const set = await keep(app.library, CAPTURE, { screen: "teach" });
  addPages(app, set, [documentOf("(;SZ[9])", "teach").game]);
  coreOf(set.game).setField("comment", "A question");
  undoArranging(app, set);
  assert.equal(set.games.length, 2);
});

test("two problems with the same stones keep their results when they change places", async () => {
  const app = await appOver();
  const set = await keep(app.library, CAPTURE + CAPTURE.replace("提子", "Again"), {
    screen: "teach",
  });
  const keysGiven = async () =>
    problemKeys(readPages((await readSetLink(new URL(await makeSetLink(app, set)).hash)).games));
  const [first, second] = await keysGiven();
  const [another] = documentOf(CAPTURE, "teach").games;
  arrange(app, set, [another, set.games[1], set.games[0]], 0);
  assert.deepEqual(problemKeys(set.games).slice(1), [second, first]);
  assert.deepEqual(await keysGiven(), problemKeys(set.games));
  assert.equal(new Set(await keysGiven()).size, 3);
});

test("the file for pupils has no written answers, and the teacher's own has", async () => {
  const app = await appOver();
  const set = await keep(app.library, "(;SZ[5]GC[Four])", { screen: "teach" });
  assert.doesNotMatch(setFile(app, set, "pupil"), /Four/);
  assert.match(setFile(app, set, "teacher"), /Four/);
});
