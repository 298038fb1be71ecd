// Turns the first release's worksheet into a set. It loads only where there is one.

import { adopt, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { rightLines } from "../sets/pages.ts";
import { GameDocument } from "./document.ts";
import { areTexts } from "./entry.ts";
import { documentOf } from "./games.ts";
import { type Library, WORKSHEET_ID_PREFIX, WORKSHEET_KEY } from "./index.ts";
import { fingerprint } from "./texts.ts";

const VERSION = 1;
const TASK_PREFIX = `${WORKSHEET_KEY}.`;

interface Task {
  id: string;
  /** Lower comes first. */
  order: number;
  /** The set-up, with the lines played from it. */
  sgf: string;
  question: string;
  answer: string;
}

function isSound({ id, order, sgf, question, answer }: Task): boolean {
  return Number.isFinite(order) && areTexts(id, sgf, question, answer);
}

/** Throws if the record cannot be read. */
function pageOf({ sgf, question, answer }: Task): ReadonlyGame {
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

/** A position that cannot be read is reported, and left as it is. */
export async function migrateWorksheet(library: Library, usualTitle: string): Promise<void> {
  const { store, games } = library;
  const keys = store.idsAfter(TASK_PREFIX).map((id) => TASK_PREFIX + id);
  const read = keys.flatMap((key) => {
    const task = store.read(key, VERSION, isSound);
    try {
      return task ? [{ key, order: task.order, page: pageOf(task) }] : [];
    } catch {
      store.listener?.onUnreadable("damaged");
      return [];
    }
  });
  const [first, ...rest] = read.sort((a, b) => a.order - b.order).map(({ page }) => page);
  if (first) {
    const heading = store.read<{ heading: unknown }>(WORKSHEET_KEY, VERSION)?.heading;
    const set = new GameDocument([first, ...rest], "teach");
    set.name = (typeof heading === "string" && heading) || usualTitle;
    // Two tabs that do this at once make one entry.
    set.id = WORKSHEET_ID_PREFIX + fingerprint(set.toSgf());
    await games.add(set);
    if (games.isUnsaved(set)) {
      return;
    }
  }
  for (const key of [...read.map((each) => each.key), WORKSHEET_KEY]) {
    store.remove(key);
  }
}
