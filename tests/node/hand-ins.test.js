import assert from "node:assert/strict";
import { test } from "vitest";
import { coreOf } from "../../www/api/game.ts";
import { Homework } from "../../www/app/learn/homework/homework.ts";
import { documentOf } from "../../www/app/library/games.ts";
import { lineEndingIn } from "../../www/app/library/progress/attempts.ts";
import { handInsOf, removeHandIn, takeHandIn } from "../../www/app/library/progress/hand-ins.ts";
import { decodeHandIn, findHandIns, handInFragment } from "../../www/app/sets/hand-in.ts";
import { problemKeys } from "../../www/app/sets/keys.ts";
import { judgeTable, rowOf, tableOf } from "../../www/app/teach/results/table.ts";
import { newLibrary } from "./library-support.js";
import { fixture, seededRandom } from "./support.js";

const MIA = {
  setId: "0badcafe",
  name: "Mia 王",
  pupil: 4_000_000_000,
  serial: 2,
  attempts: {
    7: { outcome: "right" },
    4194303: { outcome: "later", wrong: { moves: [40, 41, 132] } },
    20: { outcome: "shown" },
    21: { outcome: "skipped", wrong: { moves: [-1] } },
    22: { outcome: "later", wrong: { taps: [0, 792] } },
    23: { outcome: "later", wrong: { count: -6.5 } },
  },
};

const received = (handIn) => findHandIns(handInFragment(handIn))[0];
const firstVersion = () => findHandIns(fixture("hand-in-v1.txt"))[0];

async function appOver() {
  return { library: await newLibrary(), board: { messages: { tag: "en" } } };
}

test("version 1 of a hand-in reads as it was made", () => {
  const { setId, name, attempts } = firstVersion();
  assert.deepEqual([setId, name], [MIA.setId, MIA.name]);
  assert.deepEqual(attempts, {
    7: { outcome: "right" },
    4194303: { outcome: "later", wrong: lineEndingIn(3, 132) },
    20: { outcome: "shown" },
    21: { outcome: "skipped", wrong: { moves: [-1] } },
  });
});

test("version 2 of a hand-in reads as it was made, and is made as it was", () => {
  const link = fixture("hand-in-v2.txt");
  assert.deepEqual(findHandIns(link), [{ ...MIA, code: link.split("#in")[1] }]);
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
  assert.deepEqual(findHandIns(dressed.join("\n")), Array(dressed.length + 1).fill(received(MIA)));
});

test("a damaged hand-in is never taken for a sound one, and is named where it can be", () => {
  const [code, random] = [handInFragment(MIA).slice("#in2.".length), seededRandom(1)];
  for (let length = 0; length < code.length; length++) {
    assert.equal(decodeHandIn(`2.${code.slice(0, length)}`), undefined);
  }
  for (let round = 0; round < 500; round++) {
    const place = random(code.length - 1);
    const letter = "AB0_"[random(4)];
    const changed = code.slice(0, place) + letter + code.slice(place + 1);
    assert.equal(decodeHandIn(`2.${changed}`) === undefined, changed !== code);
  }
  assert.deepEqual(findHandIns(`Hello\n#in2.${code.slice(0, -9)}\n#in2.AA\n#in3.${code}`), [
    { fault: "damaged", name: "Mia 王", line: 2 },
    { fault: "damaged", name: "", line: 3 },
    { fault: "newer", name: "", line: 4 },
  ]);
});

test("a hand-in is mended if a chat has dropped its last - or _", () => {
  const handIns = Array.from({ length: 900 }, (_, serial) => ({
    ...MIA,
    name: "Mia".slice(serial % 3),
    serial,
  }));
  const endangered = handIns.filter((handIn) => /[-_]$/.test(handInFragment(handIn)));
  const chat = endangered.map((handIn) => `${handInFragment(handIn).slice(0, -1)}\nThanks`);
  assert.equal(new Set(endangered.map((handIn) => handInFragment(handIn).at(-1))).size, 2);
  assert.deepEqual(findHandIns(chat.join("\n")), endangered.map(received));
});

test("a pupil's latest hand-in stands, in whichever order they come", async () => {
  const store = (await newLibrary()).progress;
  const later = { ...MIA, name: "Mia Wang", serial: 3, attempts: {} };
  const order = [MIA, later, MIA, later, { ...MIA, setId: "00000001" }];
  const taken = order.map((handIn) => takeHandIn(store, received(handIn)));
  assert.deepEqual(taken, ["added", "updated", "known", "known", "added"]);
  assert.deepEqual(handInsOf(store, MIA.setId), [received(later)]);
});

test("pupils with like names, or the same name, each keep their row", async () => {
  const app = await appOver();
  const store = app.library.progress;
  for (const [pupil, name] of ["Lina", "Li Na", "Lina"].entries()) {
    takeHandIn(store, received({ ...MIA, pupil, name }));
  }
  const { pupils } = tableOf(app, { setId: MIA.setId, games: [] });
  assert.deepEqual(pupils.map(({ label }) => label).sort(), ["Li Na", "Lina", "Lina (2)"]);
  const old = ["Lina", "Li Na", "LINA"].map((name) =>
    takeHandIn(store, { ...firstVersion(), name }),
  );
  assert.deepEqual(old, ["added", "added", "known"]);
});

test("a new code takes the place of the same pupil's old one, and of nobody else's", async () => {
  const store = (await newLibrary()).progress;
  const ids = () => handInsOf(store, MIA.setId).map(({ pupil }) => pupil);
  takeHandIn(store, firstVersion());
  takeHandIn(store, received({ ...MIA, pupil: 1, attempts: {} }));
  assert.deepEqual(ids(), [1, undefined]);
  takeHandIn(store, received(MIA));
  assert.deepEqual(ids(), [1, MIA.pupil]);
  removeHandIn(store, received(MIA));
  assert.deepEqual(ids(), [1]);
});

test("untouched problems show as skipped in the grid, in a set of any size", async () => {
  const letters = "abcdefghijklmnopqrs";
  for (const count of [60, 61]) {
    const pages = Array.from({ length: count }, (_, index) => {
      const stone = letters[index % 19] + letters[5 + Math.floor(index / 19)];
      return `(;SZ[19]XP[marked]AB[ba][${stone}]AW[aa]PL[B];B[ab]TE[1])`;
    });
    const set = Object.assign(documentOf(pages.join(""), "teach"), { setId: MIA.setId });
    const app = await appOver();
    const homework = new Homework(app, set);
    homework.record(homework.keys[0], { outcome: "right" });
    takeHandIn(app.library.progress, received({ ...MIA, attempts: homework.handedIn }));
    const outcomes = rowOf(tableOf(app, set), 0).map((attempt) => attempt?.outcome);
    assert.deepEqual(outcomes, ["right", ...Array(count - 1).fill("skipped")]);
  }
});

/** How the grid shows a wrong answer, which is made of the page's points by their names. */
async function inGrid(sgf, wrongOf) {
  const [app, set] = [
    await appOver(),
    Object.assign(documentOf(sgf, "teach"), { setId: MIA.setId }),
  ];
  const point = (name) => coreOf(set.game).parsePoint(name);
  const attempts = { [problemKeys(set.games)[0]]: { outcome: "shown", wrong: wrongOf(point) } };
  takeHandIn(app.library.progress, received({ ...MIA, attempts }));
  await judgeTable(tableOf(app, set), new AbortController().signal);
  return { point, ...rowOf(tableOf(app, set), 0)[0] };
}

test("a move that the teacher has since made right is no mistake", async () => {
  const page = (lines) => `(;SZ[9]XP[marked]AB[ba]AW[aa]PL[B]${lines})`;
  const wrongOf = (point) => ({ moves: [point("A8")] });
  const before = await inGrid(page(";B[bb]TE[1]"), wrongOf);
  assert.deepEqual([before.outcome, before.wrong], ["shown", wrongOf(before.point)]);
  const after = await inGrid(page(";B[ab]TE[1]"), wrongOf);
  assert.deepEqual([after.outcome, after.wrong], ["right", undefined]);
});

test("with two right lines, a mistake stays on its own, and an old code's is put where it is one", async () => {
  const sgf = "(;SZ[9]XP[marked]AB[ii]PL[B](;B[aa];W[ba];B[ca]TE[1])(;B[ab];W[bb];B[cb]TE[1]))";
  const line = (point) => ({ moves: ["A8", "B8", "C9"].map(point) });
  for (const wrongOf of [line, (point) => lineEndingIn(3, point("C9"))]) {
    const { point, wrong } = await inGrid(sgf, wrongOf);
    assert.deepEqual(wrong, line(point));
  }
});
