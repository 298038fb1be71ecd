import { type CoreScore, scoreRows } from "../generated/board.js";
import * as check from "./check.ts";
import { requireInit } from "./load-board.ts";
import type { RulesName, Score, Tally } from "./types.ts";

/** Pass stones count only in the element's recount by territory. */
function publicTally({ passStones: _, ...tally }: CoreScore["tallies"]["black"]): Tally {
  return tally;
}

/** @internal */
export function publicScore({ margin, result, tallies, territory }: CoreScore): Score {
  const [black, white] = [publicTally(tallies.black), publicTally(tallies.white)];
  return { margin, result, black, white, territory };
}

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
