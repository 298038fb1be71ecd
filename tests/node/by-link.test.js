import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { test } from "vitest";
import { deleteGame } from "../../www/app/library/bin.ts";
import { prepareToSend, receiveGame } from "../../www/app/library/by-link.ts";
import { documentOf } from "../../www/app/library/games.ts";
import { findLink, makeLink, readLink } from "../../www/app/share/links.ts";
import { Device, keep, listed, newLibrary, play, records } from "./library-support.js";
import { fixture, seededRandom } from "./support.js";

async function send(library) {
  const document = await library.get("game");
  const id = prepareToSend(document);
  library.save(document);
  return findLink(await makeLink(document.game, "play", id));
}

async function receive(library, link) {
  const { game, id } = await readLink(link);
  const arrival = await receiveGame(library.games, game, id);
  library.save(arrival.document);
  library.put(arrival.document);
  return arrival;
}

async function linkTo(sgf, id) {
  return findLink(await makeLink(documentOf(sgf, "play").game, "play", id));
}

const ID = "k3v9x0q7ab";

test("twelve moves by link are one entry on each side, and each keeps their colour", async () => {
  const sides = [await newLibrary(), await newLibrary()];
  const links = [];
  for (const [index, point] of "A1 J1 A2 J2 A3 J3 A4 J4 A5 J5 A6 J6".split(" ").entries()) {
    const [mover, other] = index % 2 ? sides.toReversed() : sides;
    play(mover, await mover.get("game"), point);
    links.push(await send(mover));
    assert.equal((await receive(other, links.at(-1))).notice, undefined);
  }
  for (const [side, color] of [
    [sides[0], "black"],
    [sides[1], "white"],
  ]) {
    for (const link of links.slice(0, -1)) {
      const { document, notice } = await receive(side, link);
      assert.deepEqual([document.game.moveNumber, notice], [12, "older"]);
    }
    const entries = (await listed(side)).map(({ link, summary }) => [link.color, summary.moves]);
    assert.deepEqual(entries, [[color, 12]]);
  }
});

test("a link that contradicts my game is kept beside it, once", async () => {
  const library = await newLibrary();
  await keep(library, "(;SZ[9];B[ee];W[cc];B[gg])", { link: { id: ID, color: "black" } });
  const link = await linkTo("(;SZ[9];B[ee];W[dd])", ID);
  const { document, notice } = await receive(library, link);
  assert.deepEqual([notice, document.link.color], ["contradicts", "black"]);
  await receive(library, link);
  assert.deepEqual(await records(library), ["(;;B[ee];W[cc];B[gg])", "(;;B[ee];W[dd])"]);
});

test("a link with no id continues only a game by link with the same information", async () => {
  for (const [mine, link, entries] of [
    ["PB[Ann];B[ee]", { id: ID, color: "black" }, 1],
    ["PB[Ann];B[ee]", { color: "black" }, 1],
    ["PB[Ann];B[ee];W[cc];B[gg]", { color: "black" }, 1],
    ["PB[Ann];B[ee]", undefined, 2],
    ["PB[Bo];B[ee]", { color: "black" }, 2],
    ["PB[Ann]KM[3];B[ee]", { color: "black" }, 2],
    ["PB[Ann];B[ee];W[dd]", { color: "black" }, 2],
  ]) {
    const library = await newLibrary();
    await keep(library, `(;SZ[9]${mine})`, { link });
    await receive(library, await linkTo("(;SZ[9]PB[Ann];B[ee];W[cc])"));
    assert.equal((await listed(library)).length, entries, mine);
  }
});

test("two games that start alike stay apart by their ids", async () => {
  const library = await newLibrary();
  await receive(library, await linkTo("(;SZ[9];B[ee])", ID));
  const { notice } = await receive(library, await linkTo("(;SZ[9];B[ee])", "0123456789"));
  assert.deepEqual([notice, (await listed(library)).length], [undefined, 2]);
});

test("a link that two tabs open at the same moment is one entry", async () => {
  const link = await linkTo("(;SZ[9];B[ee])", ID);
  const device = new Device();
  const [library, other] = [await device.tab(), await device.tab()];
  await Promise.all([receive(library, link), receive(other, link)]);
  await other.flush();
  assert.deepEqual(await records(library), ["(;;B[ee])"]);
});

test("a link of a deleted game leaves its later moves in the bin", async () => {
  const library = await newLibrary();
  const link = await linkTo("(;SZ[9];B[ee])", ID);
  play(library, (await receive(library, link)).document, "A9");
  const undo = await deleteGame(library, (await listed(library))[0]);
  await receive(library, link);
  await undo();
  assert.deepEqual(await records(library), ["(;;B[ee])", "(;;B[ee];W[aa])"]);
});

test("a reply keeps my notes, and the other games of my file", async () => {
  const library = await newLibrary();
  const fields = { index: 1, name: "club.sgf", link: { id: ID, color: "black" } };
  await keep(library, "(;SZ[9];B[aa])(;SZ[9];B[ee]C[Mine](;)(;W[dd]))", fields);
  const { document } = await receive(library, await linkTo("(;SZ[9];B[ee];W[cc])", ID));
  assert.deepEqual([document.name, document.game.moveNumber], ["club.sgf", 2]);
  assert.deepEqual(await records(library), ["(;;B[aa])(;;B[ee]C[Mine](;W[cc])(;W[dd]))"]);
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
