// Turns the first release's worksheet into a set.

import * as v from "valibot";
import { adopt, coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { rightLines } from "../../sets/pages.ts";
import { GameDocument } from "../document.ts";
import { fingerprint } from "../fingerprint.ts";
import { documentOf } from "../games.ts";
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
  const source = documentOf(sgf, "teach");
  const [core = coreOf(source.game).copy()] = coreOf(source.game).pages(true);
  source.dispose();
  if (!core.isProblemPage() && rightLines(core.answerLines()).length > 0) {
    core.setPageKind(true);
  }
  core.setRootText("C", question);
  core.setRootText("GC", answer);
  core.seek(0);
  return adopt(core);
}

export async function migrateWorksheet(library: Library, usualTitle: string): Promise<void> {
  const { local } = library;
  const read = local.keysFrom(`${KEY}.`).flatMap((key) => {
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
