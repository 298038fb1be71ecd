import type { CoreScore } from "../generated/board.js";
import type { Score, Tally } from "./types.ts";

/** Pass stones count only in the element's recount by territory. */
function publicTally({ passStones: _, ...tally }: CoreScore["tallies"]["black"]): Tally {
  return tally;
}

/** @internal */
export function publicScore({ margin, result, tallies, territory }: CoreScore): Score {
  const [black, white] = [publicTally(tallies.black), publicTally(tallies.white)];
  return { margin, result, black, white, territory };
}
