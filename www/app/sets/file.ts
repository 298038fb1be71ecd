// A set as an SGF collection: a game for each page, with the set's title and id in its root.

import { adopt, coreOf, type ReadonlyGame } from "../../api/game.ts";
import type { Core } from "../../generated/board.js";
import type { GameDocument } from "../library/document.ts";
import type { App } from "../shell/app.ts";
import { hashOf, pagesOf, problemKeys, withCopyOf } from "./pages.ts";

const TITLE = "EV";
const ID = "XS";
/** What a teacher typed for the printed answers. */
export const WRITTEN_ANSWER = "GC";
const ID_DIGITS = 8;

function hexadecimal(number: number): string {
  return number.toString(16).padStart(ID_DIGITS, "0");
}

/** Hand-ins will name the set by it from now on, whatever is changed. */
export function ensureSetId(app: App, set: GameDocument): string {
  if (!set.setId) {
    set.setId = hexadecimal(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
    set.isDraft = false;
    app.library.save(set);
  }
  return set.setId;
}

/** `isBrief` leaves out what only the teacher needs, which keeps a link's code coarse. */
export function setFile(app: App, set: GameDocument, isBrief = false): string {
  const id = ensureSetId(app, set);
  const write = (core: Core, index: number): string => {
    if (!isBrief || index === 0) {
      core.setRootText(TITLE, set.name);
      core.setRootText(ID, id);
    }
    if (isBrief) {
      core.setRootText(WRITTEN_ANSWER, "");
    }
    if (set.screen === "teach" && !core.isProblemPage()) {
      // Otherwise its moves would be taken for an answer.
      core.setPageKind(false);
    }
    return core.sgf();
  };
  return set.games.map((page, index) => withCopyOf(page, (copy) => write(copy, index))).join("");
}

/** A second copy of a set gets an id of its own, so that two classes never share their results. */
export async function unlessTaken(
  { library }: App,
  setId: string | undefined,
): Promise<string | undefined> {
  const sets = await library.games.list("teach");
  return sets.some((entry) => entry.setId === setId) ? undefined : setId;
}

export function isSetFile([first]: GameDocument["games"]): boolean {
  return coreOf(first).rootText(ID) !== undefined;
}

/** The pages of a file's games, without what they said of their former set. */
export function readPages(games: readonly ReadonlyGame[]): ReadonlyGame[] {
  const playable = games.filter(({ warnings }) =>
    warnings.every(({ code }) => code !== "unplayable"),
  );
  const pages = playable.flatMap(pagesOf);
  for (const core of pages.filter((each) => each.rootText(ID))) {
    core.setRootText(TITLE, "");
    core.setRootText(ID, "");
    core.forgetEdits();
  }
  return pages.map((core) => adopt(core));
}

/** Any other collection is known by its problems, so that it has the same id on every device. */
export function identityOf(
  games: GameDocument["games"],
  fileName: string,
): { name: string; setId: string } {
  const core = coreOf(games[0]);
  const stated = core.rootText(ID) ?? "";
  if (new RegExp(`^[0-9a-f]{${ID_DIGITS}}$`).test(stated)) {
    return { name: core.rootText(TITLE) ?? "", setId: stated };
  }
  const pages = readPages(games);
  const setId = hexadecimal(hashOf(problemKeys(pages).join()));
  for (const page of pages) {
    page.dispose();
  }
  return { name: fileName.replace(/\.[a-z]{3}$/i, ""), setId };
}
