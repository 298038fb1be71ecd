// Putting pages into the teacher's set, and every other change to their order.

import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import { firstReleasesPages } from "../../generated/exercise.js";
import type { GameDocument, Games } from "../library/document.ts";
import type { App } from "../shell/app.ts";
import { pinKeys } from "./keys.ts";
import { MOST_PAGES, pagesIn } from "./pages.ts";

interface Arrangement {
  games: Games;
  index: number;
  /** The pages that came after it, each with its revision at that time. */
  added: [ReadonlyGame, number][];
}

const histories = new WeakMap<GameDocument, Arrangement[]>();

/** It can be taken back with `undoArranging`. The page at `index` becomes the current one. */
export function arrange(app: App, set: GameDocument, games: Games, index: number): void {
  if (set.setId) {
    pinKeys(set.games);
    pinKeys(games);
  }
  const added = games
    .filter((page) => !set.games.includes(page))
    .map((page): [ReadonlyGame, number] => [page, coreOf(page).revision()]);
  const before = { games: set.games, index: set.index, added };
  histories.set(set, [...(histories.get(set) ?? []), before]);
  Object.assign(set, { games, index: Math.min(index, games.length - 1) });
  app.library.save(set);
  app.update();
}

/** Adding a page is not undone once the page has been worked on, since that work would be lost. */
export function canUndoArranging(set: GameDocument): boolean {
  const added = histories.get(set)?.at(-1)?.added;
  return added?.every(([page, revision]) => coreOf(page).revision() === revision) ?? false;
}

export function undoArranging(app: App, set: GameDocument): void {
  const before = canUndoArranging(set) && histories.get(set)?.pop();
  if (before) {
    Object.assign(set, { games: before.games, index: before.index });
    app.library.save(set);
    app.update();
  }
}

/** They follow the page at `after`, or take its place if it is the last, and blank. */
export function addPages(
  app: App,
  set: GameDocument,
  pages: ReadonlyGame[],
  after = set.games.length - 1,
): boolean {
  const [last = set.game, [added]] = [set.games.at(-1), pages];
  const isOneMore = added && coreOf(added).isBlank() && `${added.size}` === `${last.size}`;
  const isReplaced = after === set.games.length - 1 && coreOf(last).isBlank() && !isOneMore;
  const before = set.games.slice(0, isReplaced ? after : after + 1);
  const [first, ...rest] = [...before, ...pages, ...set.games.slice(after + 1)];
  if (!first || rest.length >= MOST_PAGES) {
    app.notices.tell("pages", () => app.words.sets.tooManyPages(MOST_PAGES));
    return false;
  }
  arrange(app, set, [first, ...rest], before.length);
  return true;
}

/** The first release kept several positions in one record. Each becomes a page. */
export function splitIntoPages(set: GameDocument): void {
  const isPage = (game: ReadonlyGame): boolean => coreOf(game).isPage();
  if (!set.games.every(isPage)) {
    const [first = set.game, ...rest] = set.games.flatMap((game) =>
      isPage(game) ? [game] : pagesIn(firstReleasesPages(game.toSgf())),
    );
    set.games = [first, ...rest];
    for (const page of set.games) {
      page.goTo(0);
    }
  }
}
