import assert from "node:assert/strict";
import { test } from "vitest";
import { coreOf } from "../../www/api/game.ts";
import { Homework } from "../../www/app/learn/homework/homework.ts";
import { documentOf } from "../../www/app/library/games.ts";
import { handInsOf, takeHandIn } from "../../www/app/library/progress/hand-ins.ts";
import { addPages, arrange, splitIntoPages, undoArranging } from "../../www/app/sets/adding.ts";
import { readPages } from "../../www/app/sets/file.ts";
import {
  decodeHandIn,
  encodeHandIn,
  findHandIns,
  handInFragment,
} from "../../www/app/sets/hand-in.ts";
import { makeSetLink, readSetLink } from "../../www/app/sets/link.ts";
import { duplicateOf, isProblem, problemKeys } from "../../www/app/sets/pages.ts";
import { rowOf, tableOf } from "../../www/app/teach/results/table.ts";
import { Device, keep, listed, newLibrary, records } from "./library-support.js";
import { fixture, seededRandom } from "./support.js";

const CAPTURE = "(;SZ[9]XP[marked]AB[ed][de][fe]AW[ee]PL[B]C[提子];B[ef]TE[1])";
const CORNER = "(;SZ[19]XP[marked]VW[aa:gg]AB[ba]AW[aa]PL[B];B[ab]TE[1])";
const MIA = {
  setId: "0badcafe",
  name: "Mia 王",
  time: 1_798_000_000,
  attempts: {
    7: { outcome: "right" },
    4194303: { outcome: "later", wrong: { number: 3, point: 132 } },
    20: { outcome: "shown" },
    21: { outcome: "skipped", wrong: { number: 1, point: undefined } },
  },
};

async function appOver() {
  return { library: await newLibrary(), update() {}, notices: { tell() {} } };
}

test("version 1 of a set's link opens whole, and its problems keep their keys", async () => {
  const set = await readSetLink(new URL(fixture("set-link-v1.txt")).hash);
  assert.deepEqual([set.name, set.setId], ["Tuesday 俱乐部", "0badcafe"]);
  const pages = readPages(set.games);
  assert.deepEqual(pages.map(isProblem), [true, false, true]);
  assert.deepEqual(
    pages.map((page) => coreOf(page).rootText("C")),
    ["提子", "Look.", undefined],
  );
  assert.equal(coreOf(pages[2]).rootText("VW"), "aa:gg");
  assert.deepEqual(problemKeys(pages), [4126667, undefined, 3968991]);
});

test("a set goes through its link unchanged, less the teacher's written answers", async () => {
  const app = await appOver();
  const sgf = `${CAPTURE}(;SZ[5]C[a\\]\n(;FF[4\\]]GC[Four];B[aa];W[bb])${CORNER}`;
  const set = await keep(app.library, sgf, { screen: "teach", name: "=Club" });
  const given = await readSetLink(new URL(await makeSetLink(app, set)).hash);
  assert.deepEqual([given.name, given.setId], ["=Club", set.setId]);
  const texts = (games) =>
    games.map((game) => game.toSgf().replace(/GC\[Four\]|XP\[position\]/g, ""));
  assert.deepEqual(texts(readPages(given.games)), texts(set.games));
  assert.doesNotMatch(given.toSgf(), /Four/);
});

test("a set's link that is cut off or newer is refused by its cause", async () => {
  const { hash } = new URL(fixture("set-link-v1.txt"));
  await assert.rejects(readSetLink(hash.slice(0, -6)), { code: "link-cut-off" });
  await assert.rejects(readSetLink(hash.replace("set1", "set2")), { code: "link-newer" });
});

test("version 1 of a hand-in reads as it was made, and is made as it was", () => {
  const link = fixture("hand-in-v1.txt");
  assert.deepEqual(findHandIns(link), [MIA]);
  assert.equal(handInFragment(MIA), new URL(link).hash);
});

test("hand-ins are found in a chat, however it has dressed them", () => {
  const link = `https://example.org/${handInFragment(MIA)}`;
  const dressed = [
    `[19:02] Mia: ${link}.`,
    `${link}谢谢老师`,
    `_${link}_thanks`,
    `<a href="${link}">`,
    `> ${link.slice(0, 50)}\r\n> ${link.slice(50)}`,
    `https://redirect.example/?to=${encodeURIComponent(link)}&x=1`,
    link + link,
  ];
  assert.deepEqual(findHandIns(dressed.join("\n")), Array(dressed.length + 1).fill(MIA));
});

test("a damaged hand-in is never taken for a sound one, and is named where it can be", () => {
  const [code, random] = [encodeHandIn(MIA), seededRandom(1)];
  for (let length = 0; length < code.length; length++) {
    assert.equal(decodeHandIn(code.slice(0, length)), undefined);
  }
  for (let round = 0; round < 500; round++) {
    const place = random(code.length - 1);
    const letter = "AB0_"[random(4)];
    const changed = code.slice(0, place) + letter + code.slice(place + 1);
    assert.equal(decodeHandIn(changed) === undefined, changed !== code);
  }
  assert.deepEqual(findHandIns(`Hello\n#in1.${code.slice(0, -9)}\n#in1.AA\n#in2.${code}`), [
    { fault: "damaged", name: "Mia 王", line: 2 },
    { fault: "damaged", name: "", line: 3 },
    { fault: "newer", name: "", line: 4 },
  ]);
});

test("a pupil's latest hand-in stands, in whichever order they come", async () => {
  const store = (await newLibrary()).progress;
  const later = { ...MIA, name: "mia  王", time: MIA.time + 60, attempts: {} };
  const order = [MIA, later, MIA, later, { ...MIA, setId: "00000001" }];
  const taken = order.map((handIn) => takeHandIn(store, handIn));
  assert.deepEqual(taken, ["added", "updated", "known", "known", "added"]);
  assert.deepEqual(handInsOf(store, MIA.setId), [{ ...later, name: "mia 王" }]);
});

test("untouched problems show as skipped in the grid, in a set of any size", async () => {
  const letters = "abcdefghijklmnopqrs";
  for (const count of [60, 61]) {
    const pages = Array.from({ length: count }, (_, index) => {
      const stone = letters[index % 19] + letters[5 + Math.floor(index / 19)];
      return `(;SZ[19]XP[marked]AB[ba][${stone}]AW[aa]PL[B];B[ab]TE[1])`;
    });
    const set = Object.assign(documentOf(pages.join(""), "teach"), { setId: MIA.setId });
    const app = { ...(await appOver()), board: { messages: { tag: "en" } } };
    const homework = new Homework(app, set);
    homework.record(homework.keys[0], { outcome: "right" });
    takeHandIn(app.library.progress, { ...MIA, attempts: homework.handedIn });
    const outcomes = rowOf(tableOf(app, set), 0).map((attempt) => attempt?.outcome);
    assert.deepEqual(outcomes, ["right", ...Array(count - 1).fill("skipped")]);
  }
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
    set.games.map((page) => coreOf(page).rootText("VW")),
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
  const words = games.map((page) => ["C", "GC"].map((id) => coreOf(page).rootText(id)));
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
  coreOf(set.game).setRootText("C", "A question");
  undoArranging(app, set);
  assert.equal(set.games.length, 2);
});
