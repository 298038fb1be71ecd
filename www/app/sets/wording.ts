// What a page asks, and what its answer is, in words.

import type { ReadonlyCore } from "../../api/core.ts";
import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import { moveName } from "../../api/points.ts";
import { judge } from "../../element/host.ts";
import type { Color } from "../../generated/board.js";
import { inLanguage } from "../../generated/exercise.js";
import { perRevision } from "../library/per-revision.ts";
import type { App } from "../shell/app.ts";
import {
  descriptionOf,
  foundSolution,
  goToFace,
  isAnsweredByMoves,
  pagesIn,
  withCopyOf,
} from "./pages.ts";

const NAMES_THE_TURN = /\b(black|white) (to|plays|first)\b|[黑白黒][棋方]?[先番]/i;

/** A copy of the page. One that was a step of a lesson file may have its words in two languages. */
export function inOwnLanguage(
  { language }: Pick<App, "language">,
  page: ReadonlyGame,
): ReadonlyGame {
  return pagesIn(inLanguage(page.toSgf(), language))[0];
}

/** Counted at the page's face, since a captured stone takes its mark with it. */
const marksOn = perRevision((page) =>
  withCopyOf(page, (copy) => {
    goToFace(copy);
    return copy.view(0, false, "").marks.length;
  }),
);

/** The question that goes with the page's goal, in the user's language. */
export function usualQuestion(app: App, page: ReadonlyGame): string {
  const questions: Record<string, (side: Color, marked: number) => string> =
    app.words.themes.questions;
  const goal = coreOf(page).goal() ?? "";
  const side = descriptionOf(page)?.side;
  return side && Object.hasOwn(questions, goal)
    ? (questions[goal]?.(side, marksOn(page)) ?? "")
    : "";
}

export function questionOf(app: App, page: ReadonlyGame): string {
  return coreOf(page).question() || usualQuestion(app, page);
}

export function namesTheTurn(question: string): boolean {
  return NAMES_THE_TURN.test(question);
}

/** The question, and who is to play unless it says so itself. */
export function askedOf({ board }: App, core: ReadonlyCore, question: string): string {
  const needsTurn = isAnsweredByMoves(core) && !namesTheTurn(question);
  return board.join([needsTurn && board.messages.move.turn(core.sideToSolve()), question]);
}

/** The points to tap, or the number and how it comes about. Empty for any other page. */
export function answerInWords(app: App, page: ReadonlyGame): string {
  if (isAnsweredByMoves(coreOf(page))) {
    return "";
  }
  const points = descriptionOf(page)?.points ?? [];
  const remark = points.length === 0 ? foundSolution(page)?.remark : undefined;
  const names = points.map((point) => moveName(point, page.size[1]));
  const facts = remark && { ...remark, point: "", pupil: coreOf(page).sideToSolve() };
  return facts ? (judge?.words(app.board).remarks[facts.code](facts) ?? "") : names.join(" ");
}
