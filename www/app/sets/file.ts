// A set as an SGF collection: a game for each page, with the set's title and id in its root.

import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import { randomNumber } from "../../api/random.ts";
import type { Core } from "../../generated/board.js";
import { pagesOf } from "../../generated/exercise.js";
import type { GameDocument } from "../library/document.ts";
import type { App } from "../shell/app.ts";
import { hashOf, pinKeys, plainKey, problemKeys } from "./keys.ts";
import { pagesIn, withCopyOf } from "./pages.ts";

const ID_DIGITS = 8;

function hexadecimal(number: number): string {
  return number.toString(16).padStart(ID_DIGITS, "0");
}

/** Hand-ins will name the set by its id from now on, and the problems by their keys. */
function makeKnown(app: App, set: GameDocument): string {
  set.setId ??= hexadecimal(randomNumber());
  set.isDraft = false;
  pinKeys(set.games);
  app.library.save(set);
  return set.setId;
}

type Reader = "teacher" | "pupil" | "link";

export function setFile(app: App, set: GameDocument, reader: Reader): string {
  return textOfSet(set, makeKnown(app, set), reader);
}

/** Pupils get no written answers. A link also leaves out all that it can, which keeps its code coarse. */
export function textOfSet(set: GameDocument, id: string, reader: Reader): string {
  const write = (page: ReadonlyGame, core: Core, index: number): string => {
    if (reader !== "link" || index === 0) {
      core.setField("event", set.name);
      core.setField("setId", id);
    }
    if (reader !== "teacher") {
      core.setField("notes", "");
    }
    if (reader === "link") {
      core.setField("grade", "");
      core.pinKey(Number(core.field("key")) === plainKey(page) ? "" : (core.field("key") ?? ""));
    }
    if (set.screen === "teach" && !core.isProblemPage()) {
      // Otherwise its moves would be taken for an answer.
      core.setPageKind(false);
    }
    return core.sgf();
  };
  return set.games
    .map((page, index) => withCopyOf(page, (copy) => write(page, copy, index)))
    .join("");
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
  return coreOf(first).field("setId") !== undefined;
}

/** The pages of a file's games. The exercise module must have loaded. */
export function readPages(games: readonly ReadonlyGame[]): ReadonlyGame[] {
  const playable = games.filter(({ warnings }) =>
    warnings.every(({ code }) => code !== "unplayable"),
  );
  return playable.flatMap((game) => pagesIn(pagesOf(game.toSgf())));
}

/** Any other collection is known by its problems, so that it has the same id on every device. */
export function identityOf(
  games: GameDocument["games"],
  fileName: string,
): { name: string; setId: string } {
  const core = coreOf(games[0]);
  const stated = core.field("setId") ?? "";
  if (new RegExp(`^[0-9a-f]{${ID_DIGITS}}$`).test(stated)) {
    return { name: core.field("event") ?? "", setId: stated };
  }
  const pages = readPages(games);
  const setId = hexadecimal(hashOf(problemKeys(pages).join()));
  for (const page of pages) {
    page.dispose();
  }
  return { name: fileName.replace(/\.[a-z]{3}$/i, ""), setId };
}
