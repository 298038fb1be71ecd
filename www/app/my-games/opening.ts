// From a file's content to a document.

import { commit, type Game, type ReadonlyGame } from "../../api/game.ts";
import { loadFile } from "../../api/records.ts";
import { GameDocument } from "../library/document.ts";
import { looksLikeProblem } from "../library/summary.ts";

export const ABOUT_ENCODING = ["guessed-encoding", "damaged-text"];
/** They are stored with the game, and nobody reads more. */
const MOST_NOTES = 50;

/** A contest case is there to be counted, and a problem is not to be given away. */
export function presentGame(game: ReadonlyGame): void {
  if (game.info.rules === "surround" && game.moveNumber === 0) {
    commit(game, (core) => core.countHere());
  } else if (looksLikeProblem(game)) {
    game.goTo(0);
  }
}

/** A guess about the encoding is the same for every game, and is noted once. */
export function notesOn(games: readonly Game[]): GameDocument["notes"] {
  const all = games.flatMap(({ warnings }, game) =>
    warnings.map((warning) => ({ ...warning, game })),
  );
  const notes = all.filter(({ code, game }) => game === 0 || !ABOUT_ENCODING.includes(code));
  return notes.length > 0 ? notes.slice(0, MOST_NOTES) : undefined;
}

/** Rejects if it cannot be read. */
export async function readDocument(
  content: Uint8Array | string,
  name: string,
  encoding?: string,
): Promise<GameDocument> {
  const file = await loadFile(content, encoding);
  const document = new GameDocument(file.games, "review");
  document.name = name;
  document.notes = notesOn(file.games);
  document.source =
    typeof content === "string" ? undefined : { bytes: content, encoding: file.encoding };
  presentGame(document.game);
  return document;
}
