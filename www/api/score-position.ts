import * as check from "./check.ts";
// Only the package has this binding.
import { requireInit, scoreRows } from "./load-board-part.ts";
import { publicScore } from "./score.ts";
import type { RulesName, Score } from "./types.ts";

/** Counts rows of `X`, `O` and `.`, top row first. The rules are `surround` unless given. */
export function scorePosition(
  rows: readonly string[],
  options?: { rules?: RulesName; komi?: number; dead?: readonly string[] },
): Score {
  requireInit();
  const { rules, komi, dead } = check.options(options, "options");
  const score = scoreRows(
    check.texts(rows, "rows"),
    check.text(rules ?? "surround", "rules"),
    check.optionalNumber(komi, "komi"),
    check.texts(dead ?? [], "dead"),
  );
  return publicScore(score);
}
