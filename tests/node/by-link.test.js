import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { test } from "vitest";
import { commit, coreOf } from "../../www/api/game.ts";
import { loadMatches } from "../../www/api/live.ts";
import { deleteGame } from "../../www/app/library/bin.ts";
import { documentOf } from "../../www/app/library/games.ts";
import { Correspondence } from "../../www/app/live/correspondence.ts";
import { readMatchLink } from "../../www/app/live/match-link.ts";
import { linkOfRecord, receiveLink } from "../../www/app/live/receiving.ts";
import { linkToOpponent } from "../../www/app/live/sending.ts";
import { findLink, makeLink, readLink, safeForChats } from "../../www/app/share/links.ts";
import { Device, edit, keep, listed, newLibrary, records } from "./library-support.js";
import { fixture, seededRandom } from "./support.js";

await loadMatches();

const ID = "k3v9x0q7ab";

async function send(library) {
  return findLink(await linkToOpponent(library, await library.get("game")));
}

async function take(library, link) {
  const arrival = await receiveLink(library, link);
  library.save(arrival.document);
  library.put(arrival.document);
  await library.flush();
  return arrival;
}

const receive = async (library, link) => take(library, await readMatchLink(link));
const receiveOld = (library, sgf, id) =>
  take(library, linkOfRecord(documentOf(sgf, "play").game, id));

async function tableOf(library) {
  const document = await library.get("game");
  return new Correspondence(library, document, document.link.color);
}

async function move(library, name) {
  const point = coreOf((await library.get("game")).game).parsePoint(name);
  assert.ok((await tableOf(library)).act({ kind: "move", point }));
}

/** Black has shared a game at one screen, and has had White's reply. */
async function begun() {
  const [black, white] = [await newLibrary(), await newLibrary()];
  await keep(black, "(;SZ[9]KM[6.5];B[ee])");
  await receive(white, await send(black));
  await move(white, "C7");
  await receive(black, await send(white));
  return [black, white];
}

async function seats(library) {
  return (await listed(library)).map(({ link, summary }) => [
    link?.color,
    summary.moves,
    summary.result,
  ]);
}

test("twelve moves by link are one entry on each side, and each keeps their colour", async () => {
  const sides = await begun();
  const links = [];
  for (const [index, point] of "A2 J2 A3 J3 A4 J4 A5 J5 A6 J6".split(" ").entries()) {
    const [mover, other] = index % 2 ? sides.toReversed() : sides;
    await move(mover, point);
    links.push(await send(mover));
    assert.equal((await receive(other, links.at(-1))).merged, "news");
  }
  for (const [index, color] of ["black", "white"].entries()) {
    for (const link of links.slice(0, -1)) {
      assert.equal((await receive(sides[index], link)).merged, "older");
    }
    assert.deepEqual(await seats(sides[index]), [[color, 12, ""]]);
  }
});

test("what I do in Review reaches nobody, and moves no stone of the other's", async () => {
  const [black, white] = await begun();
  await move(black, "G3");
  const document = await black.get("game");
  document.screen = "review";
  await edit(black, document, (core) => {
    core.setComment("Cut at D7");
    core.click(core.parsePoint("A1"), "review");
    core.promote();
    core.setKomi(99);
  });
  await receive(white, await send(black));
  assert.deepEqual(await records(white), ["(;KM[6.5];B[ee];W[cc];B[gg])"]);
  await move(white, "B2");
  await receive(black, await send(white));
  assert.deepEqual(await records(black), [
    "(;KM[6.5];B[ee];W[cc];B[gg]C[Cut at D7](;W[bh])(;W[ai]))",
  ]);
});

test("my own link on another device gives me my colour once the reply comes", async () => {
  const [black, white] = await begun();
  await move(black, "G3");
  const [tablet, link] = [await newLibrary(), await send(black)];
  await receive(tablet, link);
  await receive(white, link);
  await move(white, "B2");
  await receive(tablet, await send(white));
  assert.deepEqual(await seats(tablet), [["black", 4, ""]]);
});

test("a resignation that crosses a move leaves one entry and one result on each side", async () => {
  const [black, white] = await begun();
  await move(black, "G3");
  (await tableOf(white)).act({ kind: "resign" });
  const links = [await send(black), await send(white)];
  await Promise.all([receive(white, links[0]), receive(black, links[1])]);
  assert.deepEqual(
    [await seats(black), await seats(white)],
    [[["black", 3, "B+R"]], [["white", 3, "B+R"]]],
  );
});

test("a move can be withdrawn until it has been in a link", async () => {
  const [black] = await begun();
  await move(black, "G3");
  assert.ok((await tableOf(black)).mayWithdraw);
  (await tableOf(black)).withdraw();
  assert.ok(!(await tableOf(black)).mayWithdraw);
  await move(black, "G7");
  await send(black);
  assert.ok(!(await tableOf(black)).mayWithdraw);
  assert.deepEqual(await records(black), ["(;KM[6.5];B[ee];W[cc];B[gc])"]);
});

test("a game at one screen stays one until a reply comes, whatever was changed meanwhile", async () => {
  for (const [change, entries] of [
    [(core) => core.setKomi(0), 1],
    [(core) => core.takeBack() && core.play("A1"), 1],
    [(core) => ["A1", "A2", "A3", "A4"].map((name) => core.play(name)), 2],
  ]) {
    const [black, white] = [await newLibrary(), await newLibrary()];
    const document = await keep(black, "(;SZ[9]KM[6.5];B[ee])");
    await receive(white, await send(black));
    assert.equal(document.link.color, undefined);
    await edit(black, document, change);
    await move(white, "C7");
    const { game, link } = (await receive(black, await send(white))).document;
    assert.deepEqual([link.color, game.moveNumber, game.info.komi], ["black", 2, 6.5]);
    assert.equal((await listed(black)).length, entries);
  }
});

test("two games that start alike stay apart by their ids", async () => {
  const library = await newLibrary();
  await receiveOld(library, "(;SZ[9];B[ee])", ID);
  await receiveOld(library, "(;SZ[9];B[ee])", "0123456789");
  assert.equal((await listed(library)).length, 2);
});

test("a link that two tabs open at the same moment is one entry", async () => {
  const device = new Device();
  const tabs = [await device.tab(), await device.tab()];
  await Promise.all(tabs.map((tab) => receiveOld(tab, "(;SZ[9];B[ee])", ID)));
  assert.deepEqual(await records(tabs[0]), ["(;;B[ee])"]);
});

test("a link of a deleted game leaves its later moves in the bin", async () => {
  const library = await newLibrary();
  await receiveOld(library, "(;SZ[9];B[ee])", ID);
  await move(library, "A9");
  const undo = await deleteGame(library, (await listed(library))[0]);
  await receiveOld(library, "(;SZ[9];B[ee])", ID);
  await undo();
  assert.deepEqual(await records(library), ["(;;B[ee])", "(;;B[ee];W[aa])"]);
});

test("a game by link that an earlier release saved goes on, with its notes and the rest of its file", async () => {
  const library = await newLibrary();
  const fields = { index: 1, name: "club.sgf", link: { id: ID, color: "black" } };
  await keep(library, "(;SZ[9];B[aa])(;SZ[9];B[ee]C[Mine](;)(;W[dd]))", fields);
  const { document } = await receiveOld(library, "(;SZ[9];B[ee];W[cc])", ID);
  assert.deepEqual([document.name, document.game.moveNumber], ["club.sgf", 2]);
  await move(library, "G3");
  assert.deepEqual(await records(library), ["(;;B[aa])(;;B[ee]C[Mine](;W[cc];B[gg])(;W[dd]))"]);
});

test("version 1 of a link with an id opens, also from the middle of a message", async () => {
  const link = `https://go.example/${fixture("link-v1-id.txt")}`;
  for (const text of [
    link,
    `Your move: ${link}. Good luck!`,
    `该你了（${link}）加油`,
    `<${link}>`,
  ]) {
    const { game, screen, id } = await readLink(findLink(text));
    assert.deepEqual([game.moveNumber, game.info.black, screen, id], [3, "Ann", "play", ID]);
  }
  assert.equal(findLink(`(;SZ[9]C[From ${link}])`), undefined);
});

test("version 2 of a link opens, and one that is cut off says so", async () => {
  const link = findLink(`Your move (https://go.example/${fixture("link-v2.txt")}).`);
  const { game, link: seat } = (await receive(await newLibrary(), link)).document;
  assert.deepEqual(
    [seat, game.info.black, game.moveNumber, game.info.result],
    [{ id: ID, color: "white" }, "Ann", 14, "B+5.5"],
  );
  for (const length of [7, 40, link.length - 1]) {
    await assert.rejects(readMatchLink(link.slice(0, length)), { code: "link-cut-off" });
  }
});

test("a link of 250 moves fits a chat", async () => {
  const [library, draw] = [await newLibrary(), seededRandom(1)];
  const document = await keep(library, "(;SZ[19])");
  while (document.game.moveNumber < 250) {
    commit(document.game, (core) => core.click(draw(19) * 32 + draw(19), "play"));
  }
  assert.ok((await send(library)).length < 1000);
});

test("a small link that stands for a huge record is refused before it is expanded", async () => {
  const pieces = [`\0${"1".repeat(625)}\0`, `\0!${"aabb".repeat(250)}\0`, "\0\0"];
  for (const piece of pieces) {
    const text = `(;AB${piece.repeat(3_000_000 / piece.length)})`;
    const link = `sgf1.r.0.${deflateSync(text).toString("base64url")}`;
    await assert.rejects(readLink(link), ({ code, cause }) => {
      assert.equal(code, "link-too-large");
      return /stands for a record/.test(cause.message);
    });
  }
});

test("a long link opens with its megabytes of commentary, as in the first release", async () => {
  const draw = seededRandom(1);
  const words = "black white plays lives dies here now corner side ko ladder net".split(" ");
  const comment = () => Array.from({ length: 2000 }, () => words[draw(words.length)]).join(" ");
  const sgf = `(;SZ[9]${Array.from({ length: 500 }, () => `(;B[ee]C[${comment()}])`).join("")})`;
  const { game } = await readLink(`sgf1.r.0.${deflateSync(sgf).toString("base64url")}`);
  assert.ok(sgf.length > 5_000_000 && game.toSgf().length >= sgf.length);
});

test("no link is made that would be refused", async () => {
  const { game } = documentOf(`(;C[${"a".repeat(5_000_000)}])`, "review");
  await assert.rejects(makeLink(game, "review"), { code: "link-too-large" });
});

test("a link that a chat would cut ends safely, and one that was cut is mended", async () => {
  const numbered = (number) => `(;C[${number.toString(36).repeat(1 + (number % 7))}])`;
  const all = Array.from({ length: 10_000 }, (_, number) => numbered(number));
  const linkTo = (sgf) => `sgf1.r.0.${deflateSync(sgf).toString("base64url")}`;
  for (const ending of [/[^-_]-$/, /[^-_]_$/]) {
    const sgf = all.find((each) => ending.test(linkTo(each)));
    const link = linkTo(sgf);
    assert.match(safeForChats(link), /[0-9a-z]$/i);
    for (const arrived of [safeForChats(link), link, link.replace(/[-_]+$/, "")]) {
      assert.ok((await readLink(arrived)).game.toSgf().includes(sgf.slice(2, -1)), arrived);
    }
    await assert.rejects(readLink(link.slice(0, -2)), { code: "link-cut-off" });
  }
});
