// A whole set in an address's fragment: `#set1.<packed SGF>`.

import { failure } from "../../api/errors.ts";
import { loadExercises } from "../../api/exercise.ts";
import { readFile } from "../../api/records.ts";
import { GameDocument } from "../library/document.ts";
import { baseAddress, linkFailure, packSgf, unpackSgf } from "../share/links.ts";
import type { App } from "../shell/app.ts";
import { identityOf, isSetFile, setFile } from "./file.ts";

const VERSION = "1";
/** What Tengen writes into every game. A reader supplies it again, or has no need of it. */
const BOILERPLATE = /^\(;FF\[4\]CA\[UTF-8\]AP\[Tengen:[\w.+-]*\]GM\[1\]/gm;

export async function makeSetLink(app: App, set: GameDocument): Promise<string> {
  const sgf = setFile(app, set, "link").replace(BOILERPLATE, "(;");
  return `${baseAddress()}#set${VERSION}.${await packSgf(sgf)}`;
}

/** Throws `link-cut-off`, `link-too-large` or `link-newer`. */
export async function readSetLink(fragment: string): Promise<GameDocument> {
  const [, version, data = ""] = fragment.match(/^#set(\d+)\.([\w-]*)/) ?? [];
  if (version !== undefined && version !== VERSION) {
    throw failure("link-newer", `the link is of version ${version}`);
  }
  try {
    const { games } = readFile(await unpackSgf(data));
    if (!isSetFile(games)) {
      await loadExercises();
    }
    return Object.assign(new GameDocument(games, "learn"), identityOf(games, ""));
  } catch (cause) {
    throw linkFailure(cause);
  }
}
