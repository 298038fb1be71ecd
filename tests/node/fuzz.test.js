// Damaged copies of a link, a stored game, a backup and a lesson file. Each is refused with its cause, or
// read, and what is read must survive saving. A test makes a fixed number of tries, or goes on
// for `FUZZ_SECONDS`.

import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "node:zlib";
import { test } from "vitest";
import { readGames } from "../../www/api/records.ts";
import { restoreBackup } from "../../www/app/library/backup.ts";
import { restore, shorten } from "../../www/app/share/link-text.ts";
import { makeLink, readLink } from "../../www/app/share/links.ts";
import { describe } from "../../www/generated/exercise.js";
import { Device, edit, listed } from "./library-support.js";
import { fixture, seededRandom } from "./support.js";

const QUICK_TRIES = 400;
const SCRAPS = [
  ...`\0 \0\0 \0! ! . - _ ( ) ; [ ] \\ " , : { } 0 9 -1 1e999 99999999999 é 碁 \ud800`.split(" "),
  ...["[aa][ba][ca][da][ea][fa][ga][ha]", ";B[aa];W[bb];B[cc];W[dd];B[ee];W[ab]", "\n", "XD[]"],
];
const VALUES = [null, true, -1, 0.5, 2 ** 32, 1e300, "", "A1", "Z99 pass", [], [[]], ["X"], {}];

function damagedText(sample, below) {
  let text = sample;
  for (let changes = 1 + below(4); changes > 0; changes--) {
    const start = below(text.length + 1);
    const end = start + below(1 << below(6));
    const middle = ["", text.slice(start, end).repeat(3), SCRAPS[below(SCRAPS.length)]][below(3)];
    text = text.slice(0, start) + middle + text.slice(end);
  }
  return text;
}

/** Damage that leaves the JSON well formed reaches further into a reader. */
function damagedJson(sample, below) {
  if (below(4) === 0) {
    return damagedText(sample, below);
  }
  let count = 0;
  JSON.parse(sample, () => count++);
  let victim = below(count);
  const spoil = (value) =>
    typeof value === "string" && below(2)
      ? damagedText(value, below)
      : VALUES[below(VALUES.length)];
  return JSON.stringify(JSON.parse(sample, (_, value) => (victim-- === 0 ? spoil(value) : value)));
}

/** `attempt` gives whether its input could be read. */
function fuzz(name, attempt) {
  test(name, async (context) => {
    const deadline = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
    let [tries, read] = [0, 0];
    for (; tries < QUICK_TRIES || Date.now() < deadline; tries++) {
      // Neighbouring seeds would start with nearly the same numbers.
      const below = seededRandom(Math.imul(tries + 1, 2654435761));
      const wasRead = await attempt(below).catch((cause) => {
        throw new Error(`seed ${tries}: ${cause.message}`, { cause });
      });
      read += Number(wasRead);
    }
    await context.annotate(`${tries} tries, ${read} read`);
    assert.ok(read > tries / 20, "the damage is too heavy to test anything");
  });
}

const link = fixture("link-v1.txt").slice(1);
const dataStart = link.lastIndexOf(".") + 1;
const linkText = inflateSync(Buffer.from(link.slice(dataStart), "base64url")).toString();

fuzz("a damaged link is refused, or makes a link to the same game", async (below) => {
  const text = damagedText(linkText, below);
  const withoutBreaks = (sgf) => sgf.replaceAll("\n", "");
  assert.equal(withoutBreaks(restore(shorten(text), Infinity)), withoutBreaks(text));

  const repacked = link.slice(0, dataStart) + deflateSync(text).toString("base64url");
  const opened = await readLink(below(4) ? repacked : damagedText(link, below)).catch((error) => {
    assert.match(error.code, /^link-(cut-off|newer)$/);
  });
  if (opened) {
    const again = await readLink((await makeLink(opened.game, opened.screen)).split("#")[1]);
    assert.equal(again.game.toSgf(), opened.game.toSgf());
    assert.deepEqual(again.game.rows(), opened.game.rows());
    opened.game.dispose();
    again.game.dispose();
  }
  return opened !== undefined;
});

test("a link that starts with a game that cannot be shown is refused", async () => {
  const data = deflateSync("(;SZ[99])(;SZ[9])").toString("base64url");
  await assert.rejects(readLink(`sgf1.r.0.${data}`), { code: "link-cut-off" });
});

/** What was opened takes a change, and is the same when opened again. */
async function assertSaves(library, opened) {
  const { black, white, result } = (await library.games.entry(opened.id)).summary;
  const shown = [opened.name, opened.opponent, black, white, result];
  assert.ok(shown.every((field) => typeof (field ?? "") === "string"));
  await edit(library, opened, (core) => core.setComment("A change"));
  const again = await library.games.open(opened);
  assert.equal(again.toSgf(), opened.toSgf());
  opened.dispose();
  again.dispose();
}

for (const [file, key] of [
  ["storage-v1.json", "tengen.game.fixture1"],
  ["storage-v2.json", "tengen.record.linked"],
]) {
  const stored = JSON.stringify(JSON.parse(fixture(file))[key]);
  fuzz(`a damaged game of ${file} is reported and kept, or opens and saves`, async (below) => {
    const text = damagedJson(stored, below);
    const device = new Device({ [key]: text });
    const library = await device.tab();
    const { notices } = library.heard;
    const [entry] = await library.games.read((tables) => tables.entries("order"));
    const opened = entry && (await library.games.open(entry));
    if (opened) {
      assert.deepEqual(notices, []);
      await assertSaves(library, opened);
      assert.deepEqual({ ...device.localStorage }, {});
    } else {
      assert.match([...new Set(notices)].join(), /^storage-(damaged|newer)$/);
      const kept = entry && (await library.games.current(entry.id)).text;
      assert.deepEqual(
        entry ? kept : { ...device.localStorage },
        entry ? JSON.parse(text).text : { [key]: text },
      );
    }
    return opened !== undefined;
  });
}

fuzz("a damaged backup is refused whole, or gives games that open and save", async (below) => {
  const device = new Device();
  const library = await device.tab();
  const { notices } = library.heard;
  const file = new Blob([damagedJson(fixture("backup-v1.json"), below)]);
  const restored = await restoreBackup(library, file, "en").catch((error) => {
    assert.match(error.code, /^backup-(damaged|newer)$/);
    assert.deepEqual([{ ...device.localStorage }, device.used], [{}, 0]);
  });
  for (const entry of await listed(library)) {
    await assertSaves(library, await library.games.open(entry));
  }
  assert.deepEqual(notices, []);
  return restored !== undefined;
});

fuzz("a damaged lesson file is read, or refused with its cause", async (below) => {
  try {
    const pages = readGames(damagedJson(fixture("lesson-every-task-v1.json"), below));
    for (const page of pages) {
      describe(page.toSgf());
      page.dispose();
    }
    return true;
  } catch (error) {
    assert.match(error.code, /^(bad-lesson|unknown-format|malformed)$/, error.stack);
    return false;
  }
});
