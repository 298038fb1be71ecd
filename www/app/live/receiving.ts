// A game that is played by sending links is one entry, whichever of its links is opened.

import type { ReadonlyGame } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import { LinkMatch, type Merged } from "../../generated/live.js";
import type { GameDocument } from "../library/document.ts";
import { fingerprint } from "../library/fingerprint.ts";
import type { Library } from "../library/index.ts";
import { matchOf } from "./correspondence.ts";
import type { MatchLink } from "./match-link.ts";
import { documentFor, takeRecord } from "./record.ts";

export interface Arrival {
  document: GameDocument;
  merged: Merged;
}

/** Version 1 of a link holds only a record, and is for whoever is to move. The first release's has no id. */
export function linkOfRecord(game: ReadonlyGame, id: string | undefined): MatchLink {
  const sgf = game.toSgf();
  const derived = fingerprint(sgf).replace("-", "").padEnd(10, "0").slice(0, 10);
  return {
    id: id ?? derived,
    seat: game.info.result ? undefined : game.turn,
    match: LinkMatch.fromRecord(sgf),
  };
}

async function findGame(library: Library, id: string): Promise<GameDocument | undefined> {
  const found = await library.games.find(
    (tables) => tables.entries("linkId", id),
    ({ link }) => link?.id === id,
  );
  const entry = found.find(({ deletedAt }) => !deletedAt);
  return entry && library.heldOrStored(entry);
}

/** The document goes on as the link has it, from the link's seat. */
function adopt(
  document: GameDocument,
  { id, seat, match }: MatchLink,
  earlier?: string,
): GameDocument {
  const color = seat ?? document.link?.color;
  document.link = { id, color };
  document.match = color && {
    log: JSON.stringify(match.letter()),
    sent: match.number(),
    isSeatGuessed: true,
  };
  takeRecord(document, match.sgf(), earlier);
  return document;
}

async function newGame({ games }: Library, link: MatchLink): Promise<Arrival> {
  const document = adopt(documentFor(link.match.sgf(), link.id, link.seat), link);
  // Two tabs that open one link at the same moment cannot see each other, and must agree.
  if (!(await games.entry(link.id))) {
    document.id = link.id;
  }
  return { document, merged: "news" };
}

/** The document to show for a link. It is still to be saved. */
export async function receiveLink(library: Library, link: MatchLink): Promise<Arrival> {
  const document = await findGame(library, link.id);
  if (!document) {
    return newGame(library, link);
  }
  document.screen = "play";
  const seat = document.link?.color;
  const { merged, length, earlier, log, sgf } = useOnce(matchOf(document), (mine) => ({
    length: mine.number(),
    earlier: mine.sgf(),
    merged: mine.merge(seat ?? link.seat ?? "black", link.match),
    log: JSON.stringify(mine.letter()),
    sgf: mine.sgf(),
  }));
  if (merged === "same" || merged === "older") {
    return { document, merged };
  }
  if (!seat && length > link.match.number() + 1) {
    // It was shared, and has been played on at one screen since. That is a game of its own.
    document.link = undefined;
    library.save(document);
    return newGame(library, link);
  }
  if (!seat || document.match?.isSeatGuessed) {
    return { document: adopt(document, link, seat && earlier), merged: "news" };
  }
  const sent = Math.max(
    document.match?.sent ?? length,
    merged === "news" ? link.match.number() : 0,
  );
  document.match = { log, sent };
  takeRecord(document, sgf, earlier);
  return { document, merged };
}
