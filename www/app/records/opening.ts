// From a file or pasted text to an open document.

import { asFailure } from "../../api/errors.ts";
import { coreOf, type Game } from "../../api/game.ts";
import { readFile } from "../../api/records.ts";
import { maxFileBytes } from "../../generated/board.js";
import type { App } from "../app.ts";
import { GameDocument } from "../document.ts";

/** A contest case is there to be counted, and a problem is not to be given away. */
export function presentGame(game: Game): void {
  const core = coreOf(game);
  if (game.info.rules === "surround" && game.moveNumber === 0) {
    core.countHere();
  } else if (core.rootText("AW") && !game.info.result) {
    game.goTo(0);
  }
}

/** Throws if it cannot be read. */
export function readDocument(
  content: Uint8Array | string,
  name: string,
  encoding?: string,
): GameDocument {
  const file = readFile(content, encoding);
  const document = new GameDocument(file.games, "review");
  document.name = name;
  document.source =
    typeof content === "string" ? undefined : { bytes: content, encoding: file.encoding };
  presentGame(document.game);
  return document;
}

/** What cannot be read gets a notice with the cause, and the game on the board stays. */
export async function openRecord(app: App, source: File | string): Promise<void> {
  const isText = typeof source === "string";
  const name = isText ? "" : source.name;
  const link = isText ? source.trim().match(/^\S*?#(sgf\d\S*)$/)?.[1] : undefined;
  app.notices.delete("open");
  if (link) {
    app.showDialog(undefined);
    app.go(link);
    return;
  }
  try {
    // One byte past the limit is enough to be refused, however large the file is.
    const content = isText
      ? source
      : new Uint8Array(await source.slice(0, maxFileBytes() + 1).arrayBuffer());
    const document = readDocument(content, name);
    await app.desk.get("game");
    app.open(document);
  } catch (thrown) {
    const error = asFailure(thrown, "unknown-format");
    app.showDialog(undefined);
    app.tell("open", () => app.messages.cannotOpen(name, app.board.messages.cause(error)));
  }
}
