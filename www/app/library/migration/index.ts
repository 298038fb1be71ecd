// Moves what the earlier releases kept in localStorage into the database. It loads only where there
// is some. A key goes once its value is stored, and one that cannot be read is left as it is.

import * as v from "valibot";
import { decodeHandIn, type HandIn } from "../../sets/hand-in.ts";
import { DocumentScreen } from "../entry.ts";
import { type Library, TAB } from "../index.ts";
import { HAND_IN, takeHandIn } from "../progress/hand-ins.ts";
import { KINDS } from "../progress/index.ts";
import { migrateGames } from "./games.ts";
import { migrateLessons } from "./lessons.ts";
import { migrateWorksheet } from "./worksheet.ts";

const SECOND_TAB = {
  version: 2,
  shape: v.object({ id: v.string(), place: DocumentScreen, index: v.number(), node: v.number() }),
};
const FIRST_TAB = { version: 1, shape: v.looseObject({}) };

async function migrateProgress({ local, progress }: Library): Promise<void> {
  const moved = KINDS.flatMap((kind) =>
    local.keysFrom(kind.prefix).filter((key) => {
      const value = local.read(key, kind);
      if (kind === HAND_IN && v.is(HAND_IN.shape, value)) {
        takeHandIn(progress, decodeHandIn((value as { code: string }).code) as HandIn);
      } else if (value) {
        progress.add(kind, key.slice(kind.prefix.length), value);
      }
      return value;
    }),
  );
  await progress.journal.flush();
  for (const key of progress.journal.changes.length === 0 ? moved : []) {
    local.remove(key);
  }
}

/** The first release noted only which games a tab had open. */
async function migrateTab({ tab, games }: Library): Promise<void> {
  for (const kind of ["game", "teach", "learn"]) {
    const second = tab.read(`tab.${kind}`, SECOND_TAB);
    const firstId = tab.read("tab", FIRST_TAB)?.[kind];
    const open = second
      ? { ...second, screen: second.place }
      : typeof firstId === "string" && (await games.entry(firstId));
    if (open) {
      const { id, screen, index, node } = open;
      tab.write(`open.${kind}`, TAB, { id, screen, index, node, writer: "" });
    }
  }
  for (const key of tab.keysFrom("tab")) {
    tab.remove(key);
  }
}

export async function migrate(
  library: Library,
  worksheetTitle: string,
  language: string,
): Promise<void> {
  await library.loadProgress();
  await migrateProgress(library);
  await migrateGames(library);
  await migrateTab(library);
  await migrateWorksheet(library, worksheetTitle);
  await migrateLessons(library, language);
}
