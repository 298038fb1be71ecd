import type { Color } from "../types.ts";
import type { Mistake, Review } from "./index.ts";

const MISTAKES_A_SIDE = 3;

/** Those that a review shows and practice keeps, the worst first. */
export function worstMistakes({ mistakes }: Review, side: Color): Mistake[] {
  return mistakes.filter(({ color }) => color === side).slice(0, MISTAKES_A_SIDE);
}
