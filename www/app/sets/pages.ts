// The pages of a set. Each is a game of its own, with one set-up: a position or a problem.

import { askingOf } from "../../api/asking.ts";
import type { ReadonlyCore } from "../../api/core.ts";
import { solutionNow } from "../../api/exercise.ts";
import { adopt, commit, coreOf, type Game, type ReadonlyGame } from "../../api/game.ts";
import { RecordFile } from "../../api/record-file.ts";
import { useOnce } from "../../api/use-once.ts";
import { type AnswerLine, type Core, type LineMove, readSaved } from "../../generated/board.js";
import { type Description, describe, type LetteredMove } from "../../generated/exercise.js";
import { randomId } from "../library/document.ts";
import { perRevision } from "../library/per-revision.ts";

/** A teacher's set holds no more. A file that is only solved may. */
export const MOST_PAGES = 300;
const COPY_ID_LENGTH = 4;

/** From the SGF that the exercise module writes. */
export function pagesIn(sgf: string): [Game, ...Game[]] {
  const pages = new RecordFile(readSaved(sgf)).allGames();
  for (const page of pages) {
    commit(page, goToFace, "page");
  }
  return pages;
}

export function copyOf(game: ReadonlyGame): ReadonlyGame {
  return adopt(coreOf(game).copy());
}

/** A copy with changes that Undo does not take back. */
export function changedCopyOf(game: ReadonlyGame, change: (copy: Core) => void): ReadonlyGame {
  const copy = coreOf(game).copy();
  change(copy);
  copy.forgetEdits();
  return adopt(copy);
}

/** Lends a copy of a game's core, to be changed at will. */
export function withCopyOf<T>(game: ReadonlyGame, use: (copy: Core) => T): T {
  return useOnce(coreOf(game).copy(), use);
}

/** A copy for the same set. The results that were handed in stay with the original. */
export function duplicateOf(page: ReadonlyGame): ReadonlyGame {
  return changedCopyOf(page, (copy) => copy.setField("copyId", randomId().slice(-COPY_ID_LENGTH)));
}

/** A page with no goal has none. */
export const descriptionOf: (page: ReadonlyGame) => Description | undefined = perRevision((page) =>
  coreOf(page).goal() ? describe(page.toSgf()) : undefined,
);

/** Writes what is said of each lettered move into a page, which then needs no catalogue. */
export function remarkOnLetters(
  core: Core,
  remarkOn: (letter: LetteredMove) => string | undefined,
): void {
  for (const letter of core.goal() === "choose" ? describe(core.sgf()).letters : []) {
    core.restartProblem();
    core.click(letter.point, "solve");
    core.setComment(remarkOn(letter) ?? "");
    core.restartProblem();
  }
}

/** A page that is meant as a problem, but has neither moves nor a goal yet, is shown as a position. */
export function isProblem(page: ReadonlyGame): boolean {
  return coreOf(page).isProblemPage() && coreOf(page).stage() !== "no-answer";
}

export function isAnsweredByMoves(core: ReadonlyCore): boolean {
  return askingOf(core) === undefined;
}

/** Goes to what stands for the page in a list or on paper, and gives no answer away. */
export function goToFace(core: Core): void {
  if (core.isProblemPage()) {
    core.seek(0);
  } else {
    core.goToGameEnd();
  }
}

/** The right lines, each cut off where it is marked, and each once. */
export function rightLines(lines: AnswerLine[]): LineMove[][] {
  const byEnd = new Map<number, LineMove[]>();
  for (const { moves } of lines) {
    const end = moves.findIndex((move) => move.isRight);
    if (end >= 0) {
      byEnd.set(moves[end]?.node ?? 0, moves.slice(0, end + 1));
    }
  }
  return [...byEnd.values()];
}

/** The line that a pupil is shown as the solution. With no mark, it is the first. */
export function solutionOf(core: ReadonlyCore): LineMove[] {
  const lines = core.answerLines();
  return rightLines(lines)[0] ?? lines[0]?.moves ?? [];
}

const judgesSolution = perRevision((page) => solutionNow(page.toSgf()));

/** What the judge gives for the answer, where the page has a goal and no right line. */
export function foundSolution(page: ReadonlyGame): ReturnType<typeof solutionNow> {
  const core = coreOf(page);
  const hasLine = isAnsweredByMoves(core) && rightLines(core.answerLines()).length > 0;
  return isProblem(page) && core.goal() && !hasLine ? judgesSolution(page) : undefined;
}

/** A copy at its start. If the page leaves the right moves to the judge, the copy has them. */
export function solvedCopyOf(page: ReadonlyGame): ReadonlyGame {
  const line = foundSolution(page)?.line ?? [];
  return changedCopyOf(page, (copy) => {
    copy.seek(0);
    for (const point of line) {
      copy.click(point, "explore");
    }
    if (line.length > 0) {
      copy.toggleRight();
    }
    copy.seek(0);
  });
}

/** Lends such a copy's core, as `withCopyOf` does. */
export function withSolvedCopyOf<T>(page: ReadonlyGame, use: (copy: Core) => T): T {
  return useOnce(solvedCopyOf(page), (solved) => commit(solved, use));
}
