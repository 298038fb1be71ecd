// Versions 1 and 2 of the saved games. Both kept long texts in a database of their own.

import * as v from "valibot";
import { commit } from "../../../api/game.ts";
import { Edits } from "../change.ts";
import { Database, troubleOf } from "../database.ts";
import { applyEdits } from "../edits.ts";
import { detailsOf, Summary } from "../entry.ts";
import type { Library } from "../index.ts";
import { type Copy, copyFrom, inBatches, Portable } from "../merging.ts";
import { moveIn } from "./moving.ts";

const TEXTS = "records";

/** With a null `sgf`, the text is in the database under the id. */
const First = v.object({
  ...Portable.entries,
  sgf: v.nullable(v.string()),
  isBlank: v.optional(v.boolean()),
});

const Second = v.object({
  ...Portable.entries,
  text: v.union([v.string(), v.object({ key: v.string(), edits: Edits })]),
  stamp: v.string(),
  deletedAt: v.optional(v.number()),
  isDraft: v.boolean(),
  summary: Summary,
});

type ReadText = (key: string) => Promise<string | undefined>;

async function fromFirst(
  old: v.InferOutput<typeof First>,
  readText: ReadText,
): Promise<Copy | undefined> {
  const sgf = old.sgf ?? (await readText(old.id)) ?? "";
  try {
    return copyFrom(old, sgf, (document) => {
      document.isDraft = old.isBlank === true;
      // Undo only stepped back then, so a game stood where its reader did.
      if (old.place === "play" && !document.game.info.result) {
        commit(document.game, (core) => core.standHere());
      }
    });
  } catch {
    return undefined;
  }
}

/** An entry whose text is lost stays listed, so that a backup or its file can mend it. */
async function fromSecond(old: v.InferOutput<typeof Second>, readText: ReadText): Promise<Copy> {
  const { id, place, index, node, stamp, savedAt, deletedAt, isDraft, summary, text } = old;
  const filed = typeof text === "string" ? text : await readText(text.key);
  const fields = { id, index, node, savedAt, deletedAt, isDraft, summary };
  return {
    entry: {
      ...detailsOf(old),
      ...fields,
      screen: place,
      fingerprint: stamp,
      rank: savedAt,
      writer: "",
      serial: 0,
    },
    text: filed && typeof text !== "string" ? applyEdits(filed, text.edits) : filed,
  };
}

export async function migrateGames(library: Library): Promise<void> {
  const { local } = library;
  const database = new Database(library.browser, "tengen", (created) =>
    created.createObjectStore(TEXTS),
  );
  const readText: ReadText = (key) => database.read((tables) => tables.objectStore(TEXTS).get(key));
  const copyUnder = async (key: string): Promise<Copy | undefined> => {
    if (key.startsWith("record.")) {
      const second = local.read(key, { version: 2, shape: Second });
      return second && fromSecond(second, readText);
    }
    const first = local.read(key, { version: 1, shape: First });
    return first && ((await fromFirst(first, readText)) ?? void library.onUnreadable("damaged"));
  };
  const oldKeys = (): string[] => [...local.keysFrom("record."), ...local.keysFrom("game.")];

  const outOfReach = (thrown: unknown): undefined => void library.onOutOfReach(troubleOf(thrown));
  const ids = new Set(oldKeys().map((key) => key.replace(/^\w+\./, "")));
  const batches = inBatches(oldKeys());
  for (const keys of batches) {
    const before = keys.map((key) => local.text(key));
    const copies = await Promise.all(keys.map((key) => copyUnder(key).catch(outOfReach)));
    const readable = copies.filter((copy) => copy !== undefined);
    const stored = new Set<Copy | undefined>(await moveIn(library, readable, ids));
    // A tab of that release may have played on meanwhile.
    for (const key of keys.filter(
      (each, index) => stored.has(copies[index]) && local.text(each) === before[index],
    )) {
      local.remove(key);
    }
  }
  if (batches.length > 0 && oldKeys().length === 0) {
    await database.write((tables) => tables.objectStore(TEXTS).clear()).catch(() => undefined);
  }
}
