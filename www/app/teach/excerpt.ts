// The latest set-up position with the lines played from it: what is counted and handed out.

import type { Core } from "../../generated/board.js";

/** Lends the reader a copy that stands at the same move, and frees it afterwards. */
export function withExcerpt<T>(core: Core, read: (excerpt: Core) => T): T {
  const excerpt = core.excerpt();
  try {
    return read(excerpt);
  } finally {
    excerpt.free();
  }
}

/** Goes to the end of the line that a pupil is shown as the solution. */
export function goToSolution(core: Core): void {
  core.restartProblem();
  while (core.advanceSolution()) {
    // Each call plays one move.
  }
}

export type AnswerState = "none" | "unmarked" | "marked";

export function answerState(core: Core): AnswerState {
  return withExcerpt(core, (excerpt) => {
    goToSolution(excerpt);
    if (excerpt.moveNumber() === 0) {
      return "none";
    }
    return excerpt.isMarkedRight() ? "marked" : "unmarked";
  });
}
