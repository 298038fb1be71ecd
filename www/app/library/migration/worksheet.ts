// Turns the first release's worksheet into a set.

import * as v from "valibot";
import { loadExercises } from "../../../api/exercise.ts";
import { commit, type ReadonlyGame } from "../../../api/game.ts";
import { mendFirstReleasesMarks, pagesOf } from "../../../generated/exercise.js";
import { pagesIn } from "../../sets/pages.ts";
import { GameDocument } from "../document.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Library } from "../index.ts";
import { entryOf } from "../summary.ts";
import { moveIn } from "./moving.ts";

const KEY = "worksheet";
const HEADING = { version: 1, shape: v.object({ heading: v.fallback(v.string(), "") }) };

const Item = v.object({
  /** Lower comes first. */
  order: v.number(),
  /** The set-up, with the lines played from it. */
  sgf: v.string(),
  question: v.string(),
  answer: v.string(),
});

/** Throws if the record cannot be read. */
function pageOf({ sgf, question, answer }: v.InferOutput<typeof Item>): ReadonlyGame {
  const [page] = pagesIn(pagesOf(mendFirstReleasesMarks(sgf)));
  commit(page, (core) => {
    core.setField("comment", question);
    core.setField("notes", answer);
    core.seek(0);
  });
  return page;
}

export async function migrateWorksheet(library: Library, usualTitle: string): Promise<void> {
  const { local } = library;
  const keys = local.keysFrom(`${KEY}.`);
  // With no connection, it stays for the next visit.
  if (keys.length > 0 && (await loadExercises().catch(() => "failed"))) {
    return library.listener.notify("part-failed");
  }
  const read = keys.flatMap((key) => {
    const item = local.read(key, { version: 1, shape: Item });
    try {
      return item ? [{ key, order: item.order, page: pageOf(item) }] : [];
    } catch {
      library.onUnreadable("damaged");
      return [];
    }
  });
  const [first, ...rest] = read.sort((a, b) => a.order - b.order).map(({ page }) => page);
  if (first) {
    const set = new GameDocument([first, ...rest], "teach");
    const text = set.toSgf();
    set.name = local.read(KEY, HEADING)?.heading || usualTitle;
    // Two tabs that do this at once make one entry.
    set.id = `${KEY}-${fingerprint(text)}`;
    const copy = { entry: entryOf(set, text, Date.now()), text };
    if ((await moveIn(library, [copy], new Set())).length === 0) {
      return;
    }
  }
  for (const key of [...read.map((each) => each.key), KEY]) {
    local.remove(key);
  }
}
