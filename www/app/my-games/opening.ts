// From a file's content to a document.

import { commit, type ReadonlyGame } from "../../api/game.ts";
import { loadFile } from "../../api/records.ts";
import { GameDocument } from "../library/document.ts";
import type { Note } from "../library/entry.ts";
import { looksLikeProblem } from "../library/summary.ts";

export const ABOUT_ENCODING = ["guessed-encoding", "damaged-text"];

/** A contest case is there to be counted, and a problem is not to be given away. */
export function presentGame(game: ReadonlyGame): void {
  if (game.info.rules === "surround" && game.moveNumber === 0) {
    commit(game, (core) => core.countHere());
  } else if (looksLikeProblem(game)) {
    game.goTo(0);
  }
}

/** What a server does to all its games, such as a komi in hundredths, is one note. */
export function notesOn(games: readonly Pick<ReadonlyGame, "warnings">[]): Note[] | undefined {
  const notes = new Map<string, Note>();
  for (const [game, { warnings }] of games.entries()) {
    for (const { code, detail } of warnings) {
      const known = notes.get(`${code} ${detail}`);
      if (!known) {
        notes.set(`${code} ${detail}`, { code, detail, game });
      } else if (known.game !== game && !ABOUT_ENCODING.includes(code)) {
        known.others ??= [];
        known.others.push(game);
      }
    }
  }
  return notes.size > 0 ? [...notes.values()] : undefined;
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
