// Which saved games are the learner's, and what is kept of their reviews.

import type { Review } from "../../../api/engine/index.ts";
import { worstMistakes } from "../../../api/engine/worst-mistakes.ts";
import { adopt, coreOf, type ReadonlyGame } from "../../../api/game.ts";
import type { Color } from "../../../api/types.ts";
import { useOnce } from "../../../api/use-once.ts";
import { type GameDocument, ownColorOf } from "../../library/document.ts";
import type { Entry } from "../../library/entry.ts";
import { fingerprint } from "../../library/fingerprint.ts";
import { storedMistake } from "../../library/mistake.ts";
import { forgetGames, plainName, sideOf } from "../../library/progress/names.ts";
import {
  changePractice,
  latestMistakes,
  latestTallies,
  type OwnMistake,
  readPractice,
  type Tally,
  tallyKey,
} from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import { dayOf } from "../practice/cards.ts";
import { MOST_GAMES } from "./costs.ts";

/** A shorter game tells nothing of the player, and a longer one has no review. */
const [FEWEST_MOVES, MOST_MOVES] = [20, 1000];
/** The latest entries are opened to find the latest games, which files bring in any order. */
const MOST_ENTRIES_OPENED = 3 * MOST_GAMES;
/** An entry names the players of its first game. A larger collection is opened only if they fit. */
const MOST_GAMES_SEARCHED = 300;

export interface OwnGame extends Pick<Tally, "time" | "isDated" | "moves"> {
  entry: Entry;
  index: number;
}

function movesIn(game: ReadonlyGame): number {
  return useOnce(coreOf(game).asPlayed(), (played) => played.moveNumber());
}

/** Capture Go has no points to add up. */
export function isTelling(game: ReadonlyGame, moves = movesIn(game)): boolean {
  return moves >= FEWEST_MOVES && moves <= MOST_MOVES && game.info.rules !== "capture";
}

/** A record from elsewhere was played on the date that it gives, if it gives one. */
function timeOf(
  document: GameDocument,
  game: ReadonlyGame,
  savedAt: number,
): Pick<Tally, "time" | "isDated"> {
  const [, year, month, day] =
    coreOf(game)
      .field("date")
      ?.match(/(\d{4})\D(\d\d?)\D(\d\d?)/) ?? [];
  const isFromHere = document.opponent !== undefined || document.link !== undefined;
  return year && !isFromHere
    ? { time: new Date(Number(year), Number(month) - 1, Number(day)).getTime(), isDated: true }
    : { time: savedAt, isDated: isFromHere };
}

async function readGames({ library }: App, entry: Entry): Promise<OwnGame[]> {
  const document = await library.games.open(entry);
  if (!document) {
    return [];
  }
  const own = document.games.flatMap((game, index) => {
    const moves = sideOf(library.progress, document, game.info) ? movesIn(game) : 0;
    return isTelling(game, moves)
      ? [{ entry, index, moves, ...timeOf(document, game, entry.savedAt) }]
      : [];
  });
  document.dispose();
  return own;
}

const gamesRead = new Map<string, { from: string; games: OwnGame[] }>();

/** An entry is opened again only when it has changed, or the learner's names have. */
async function gamesIn(app: App, entry: Entry): Promise<OwnGame[]> {
  const { names } = readPractice(app.library.progress);
  const from = JSON.stringify([entry.fingerprint, entry.side, names]);
  const known = gamesRead.get(entry.id);
  const games = known?.from === from ? known.games : await readGames(app, entry);
  gamesRead.set(entry.id, { from, games });
  return games;
}

/** A file may lack its result. A game that is played here may yet go on, and gets no help. */
function isOver({ summary, origin, opponent, link }: Entry): boolean {
  return summary.result !== "" || (origin !== undefined && !opponent && !link);
}

/** Of the learner's latest games, those whose review has not been added up. The latest is first. */
export async function unreviewedGames(app: App, entries: Entry[]): Promise<OwnGame[]> {
  const store = app.library.progress;
  const { names = [], tallies } = readPractice(store);
  const isSearched = ({ summary: { games } }: Entry): boolean =>
    names.length > 0 && games > 1 && games <= MOST_GAMES_SEARCHED;
  const own = entries.filter(
    (entry) => isOver(entry) && (sideOf(store, entry, entry.summary) || isSearched(entry)),
  );
  const games: OwnGame[] = [];
  for (const entry of own.slice(0, MOST_ENTRIES_OPENED)) {
    games.push(...(await gamesIn(app, entry)));
  }
  const latest = games.sort((a, b) => b.time - a.time).slice(0, MOST_GAMES);
  return latest.filter(
    ({ entry, index, moves }) => tallies[tallyKey(entry, index)]?.moves !== moves,
  );
}

/** Not at once on deleting, so that Undo loses nothing. */
export async function forgetDeletedGames({ library }: App): Promise<void> {
  const deleted = (await library.games.list("bin")).flatMap((entry) =>
    Array.from({ length: entry.summary.games }, (_, index) => tallyKey(entry, index)),
  );
  changePractice(library.progress, (practice) => forgetGames(practice, deleted));
}

function ownMistakes(game: ReadonlyGame, review: Review, side: Color): [string, OwnMistake][] {
  const found = dayOf(new Date());
  return useOnce(adopt(coreOf(game).asPlayed()), (played) =>
    worstMistakes(review, side).map((mistake) => {
      played.goTo(mistake.moveNumber - 1);
      const sgf = useOnce(adopt(coreOf(played).playOn()), (earlier) => earlier.toSgf());
      return [`own-${fingerprint(sgf)}`, { sgf, mistake: storedMistake(mistake), found }];
    }),
  );
}

/** Of the game that the document has chosen. Nothing is kept unless one side is the learner's. */
export function keepFindings(
  { library }: App,
  document: GameDocument,
  review: Review,
  savedAt = Date.now(),
): void {
  const { game } = document;
  const side = sideOf(library.progress, document, game.info);
  if (!side) {
    return;
  }
  const kept = ownMistakes(game, review, side);
  const tally: Tally = {
    ...timeOf(document, game, savedAt),
    reviewedAt: Date.now(),
    lines: Math.max(...game.size),
    moves: movesIn(game),
    name: ownColorOf(document) ? undefined : plainName(game.info[side]),
    losses: kept.map(([id, { mistake }]) => {
      const { moveNumber, cause, loss } = mistake;
      return { id, moveNumber, cause, loss };
    }),
  };
  changePractice(library.progress, (practice) => {
    const key = tallyKey(document, document.index);
    const before = practice.tallies[key];
    practice.mistakes = latestMistakes({ ...Object.fromEntries(kept), ...practice.mistakes });
    // A second look at a game leaves its place in time alone.
    if (isTelling(game, tally.moves) && before?.moves !== tally.moves) {
      practice.tallies = latestTallies({ ...practice.tallies, [key]: tally });
    }
  });
}
