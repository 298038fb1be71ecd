// The judge, with the words and the marks for what it finds.

import { loadExercises } from "../api/exercise.ts";
import type { BoardMark, Look, Remark } from "../generated/exercise.js";
import type { VerdictMessages } from "../messages/en/verdicts.ts";
import { verdictCatalogue as catalogue } from "../messages/verdicts.ts";
import type { Board } from "./board.ts";
import type { Spot } from "./canvas/scene.ts";

export { hint, judge, solution } from "../api/exercise.ts";
export { afterTap, describe, letterAt } from "../generated/exercise.js";

const LOOKS: Record<Look, [Spot["kind"], Spot["tone"]]> = {
  counted: ["text", "accent"],
  numbered: ["text", "ink"],
  wanted: ["dashed-ring", "accent"],
  found: ["dot", "accent"],
  joined: ["halo", "accent"],
  marked: ["triangle", "ink"],
  crossed: ["cross", "alert"],
  doubted: ["dashed-ring", "alert"],
  "blacks-area": ["tint", "black"],
  "whites-area": ["tint", "white"],
  "blacks-point": ["block", "black"],
  "whites-point": ["block", "white"],
};

export async function prepare(language: string): Promise<void> {
  await Promise.all([loadExercises(), catalogue.load(catalogue.pick([language]))]);
}

export function words(board: Board): VerdictMessages {
  return catalogue.get(catalogue.pick([board.state.settings.language]));
}

export function spotsOf(marks: readonly BoardMark[]): Spot[] {
  return marks.map(({ point, look, number }) => {
    const [kind, tone] = LOOKS[look];
    return { point, kind, tone, text: kind === "text" ? `${number}` : undefined };
  });
}

/** In a language that a site has added there is none, so that the board does not mix two. */
export function sentenceOf(board: Board, remark: Remark): string {
  const { language } = board.state.settings;
  if (!language.startsWith(catalogue.pick([language]))) {
    return "";
  }
  const pupil = board.core.sideToSolve();
  const point = remark.point === undefined ? "" : board.name(remark.point);
  return words(board).remarks[remark.code]({ ...remark, point, pupil });
}
