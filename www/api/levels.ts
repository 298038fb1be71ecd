/** The computer's levels, weakest first. */
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];
export const TOP_LEVEL = LEVELS.length;
