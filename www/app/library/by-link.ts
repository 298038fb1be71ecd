// A game that is played by sending links is one entry, whichever of its links is opened.

import { adopt, coreOf, type ReadonlyGame } from "../../api/game.ts";
import type { Standing } from "../../generated/board.js";
import { GameDocument, opposite } from "./document.ts";
import type { Entry } from "./entry.ts";
import type { Games } from "./games.ts";

/** As `readLink` expects it, so that an id that was cut off counts as none. */
const ID_LENGTH = 10;
/** From the best match to the worst. */
const STANDINGS: Standing[] = ["level", "ahead", "behind", "contradicting", "unrelated"];

export interface Arrival {
  document: GameDocument;
  notice?: "older" | "contradicts";
}

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_LENGTH));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join("");
}

/** Whoever sends a game has just moved. Returns the id for its links. */
export function prepareToSend(document: GameDocument): string {
  const { game, link } = document;
  const id = link?.id ?? newId();
  const color = link?.color ?? (game.phase === "over" ? undefined : opposite(game.turn));
  Object.assign(document, { link: { id, color }, isDraft: false });
  return id;
}

/** Whoever receives a game is to move. */
function withColor(link: GameDocument["link"], game: ReadonlyGame): GameDocument["link"] {
  return { id: link?.id, color: link?.color ?? (game.phase === "over" ? undefined : game.turn) };
}

export function received(game: ReadonlyGame, link: GameDocument["link"]): GameDocument {
  return Object.assign(new GameDocument([game], "play"), { link: withColor(link, game) });
}

/** Takes my copy as far as a link's game. The other games of a collection stay. */
function goOn(mine: GameDocument, game: ReadonlyGame, link: GameDocument["link"]): void {
  const merged = adopt(coreOf(game).withWorkOf(coreOf(mine.game)));
  const games = mine.games.map((each) => (each === mine.game ? merged : each));
  Object.assign(mine, { games, screen: "play", link: withColor(link, merged) });
}

/** Where either side has no id, as with the first release, the game information must be equal. */
async function bestMatch(
  games: Games,
  game: ReadonlyGame,
  id: string | undefined,
): Promise<{ mine: GameDocument; standing: Standing } | undefined> {
  const withId = async (wanted: string | undefined): Promise<Entry[]> => {
    const found = await games.find(
      (tables) => tables.entries("linkId", wanted),
      ({ link }) => link !== undefined && (wanted === undefined || (link.id ?? "") === wanted),
    );
    return found.filter(({ deletedAt }) => !deletedAt);
  };
  const named = id ? await withId(id) : [];
  const candidates = named.length > 0 ? named : await withId(id && "");
  const matches = [];
  // Of several that the link continues, the longest is the likeliest.
  for (const entry of candidates.sort((a, b) => b.summary.moves - a.summary.moves)) {
    const mine = await games.open(entry);
    if (mine) {
      const standing = coreOf(mine.game).standingOf(coreOf(game));
      const isAlike =
        standing !== "unrelated" && coreOf(mine.game).hasSameInformation(coreOf(game));
      if (named.length > 0 || isAlike) {
        matches.push({ mine, standing });
      }
    }
  }
  return matches.sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing))[0];
}

/** The document to show for a link. If it is not yet saved, it has the id to be saved under. */
export async function receiveGame(
  games: Games,
  game: ReadonlyGame,
  id: string | undefined,
): Promise<Arrival> {
  const match = await bestMatch(games, game, id);
  if (!match) {
    const document = received(game, { id });
    // Two tabs that open one link at the same moment cannot see each other, and must agree.
    if (id && !(await games.entry(id))) {
      document.id = id;
    }
    return { document };
  }
  const { mine, standing } = match;
  const link = { id: id ?? mine.link?.id, color: mine.link?.color };
  if (standing === "level" || standing === "behind") {
    Object.assign(mine, { link: standing === "level" ? link : mine.link, screen: "play" });
    return { document: mine, notice: standing === "behind" ? "older" : undefined };
  }
  if (standing === "ahead") {
    goOn(mine, game, link);
    return { document: mine };
  }
  // With no id it may be another game altogether, in which the other colour is mine.
  const isSurelyMine = id !== undefined && id === mine.link?.id;
  return { document: received(game, isSurelyMine ? link : { id }), notice: "contradicts" };
}
