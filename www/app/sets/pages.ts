// The pages of a set. Each is a game of its own, with one set-up: a position or a problem.

import type { ReadonlyCore } from "../../api/core.ts";
import { adopt, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import { windowOf } from "../../figure/figure.ts";
import type { AnswerLine, Core, LineMove } from "../../generated/board.js";
import { randomId } from "../library/document.ts";
import { fingerprint } from "../library/fingerprint.ts";

/** A teacher's set holds no more. A file that is only solved may. */
export const MOST_PAGES = 300;
/** A hand-in of more problems leaves out the untouched ones, or it would be too long to scan. */
export const MOST_LISTED = 60;
/** A problem's key fits three bytes of a hand-in, with its outcome. */
export const KEY_BITS = 22;

const CROP = "VW";
/** Tells a copied page from its original, whose stones are the same. */
const COPY_ID = "XC";
const COPY_ID_LENGTH = 4;

export function copyOf(game: ReadonlyGame): ReadonlyGame {
  return adopt(coreOf(game).copy());
}

/** Lends a copy of a game's core, to be changed at will. */
export function withCopyOf<T>(game: ReadonlyGame, use: (copy: Core) => T): T {
  return useOnce(coreOf(game).copy(), use);
}

/** A copy for the same set. The results that were handed in stay with the original. */
export function duplicateOf(page: ReadonlyGame): ReadonlyGame {
  const copy = coreOf(page).copy();
  copy.setRootText(COPY_ID, randomId().slice(-COPY_ID_LENGTH));
  copy.forgetEdits();
  return adopt(copy);
}

/** A page that is meant as a problem, but has no moves yet, is shown as a position. */
export function isProblem(page: ReadonlyGame): boolean {
  return coreOf(page).isProblemPage() && coreOf(page).verdict() !== "no-answer";
}

/** The page's caption or question, and what is said of the move that it stands at. */
export function captionOf(core: ReadonlyCore): string {
  const ofMove = core.nodeId() > 0 ? core.nodeText("C") : "";
  const remark = core.isProblemPage() ? core.remarks() : ofMove;
  return [core.rootText("C"), remark].filter(Boolean).join("\n");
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

/** A part of the board as SGF writes it. `crop` is as the element's attribute. */
export function rectangleOf(core: ReadonlyCore, crop: string): string {
  const { left, top, right, bottom } = windowOf(core, crop);
  const letter = (line: number): string => String.fromCharCode("a".charCodeAt(0) + line);
  return `${letter(left)}${letter(top)}:${letter(right)}${letter(bottom)}`;
}

export function isCropped(core: ReadonlyCore): boolean {
  return Boolean(core.rootText(CROP));
}

export function canBeCropped(core: ReadonlyCore): boolean {
  return rectangleOf(core, "auto") !== rectangleOf(core, "none");
}

export function setCrop(core: Core, crop: "auto" | "none" | undefined): void {
  core.setRootText(CROP, crop ? rectangleOf(core, crop) : "");
}

/** A record from outside as pages. Its problems show the corner that they are about. */
export function pagesOf(game: ReadonlyGame): Core[] {
  const wasPage = coreOf(game).rootText("XP") === "marked";
  return coreOf(game)
    .pages(true)
    .map((core) => {
      if (!wasPage && core.isProblemPage() && !isCropped(core) && canBeCropped(core)) {
        setCrop(core, "auto");
      }
      goToFace(core);
      core.forgetEdits();
      return core;
    });
}

export function hashOf(text: string): number {
  return Number.parseInt(fingerprint(text), 36);
}

/**
 * What each problem is known by in progress and hand-ins. It follows from the stones, so it
 * outlasts a change of order, wording or answers. A position has none.
 */
export function problemKeys(pages: readonly ReadonlyGame[]): (number | undefined)[] {
  const nextOffsets = new Map<number, number>();
  const taken = new Set<number>();
  return pages.map((page) => {
    if (!isProblem(page)) {
      return undefined;
    }
    const start = copyOf(page);
    start.goTo(0);
    const hash = hashOf(start.turn + start.rows().join() + (coreOf(page).rootText(COPY_ID) ?? ""));
    start.dispose();
    let offset = nextOffsets.get(hash) ?? 0;
    while (taken.has((hash + offset) % 2 ** KEY_BITS)) {
      offset++;
    }
    const key = (hash + offset) % 2 ** KEY_BITS;
    nextOffsets.set(hash, offset);
    taken.add(key);
    return key;
  });
}
