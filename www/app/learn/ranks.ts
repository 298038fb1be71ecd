/** In kyu, so `weakest` is the larger number. An end that the data cannot tell is left out. */
interface Band {
  weakest?: number;
  strongest?: number;
}

/** By level, on 19×19. docs/opponent.md says how they were found. */
export const BANDS: Partial<Record<number, Band>> = {
  1: { strongest: 27 },
  2: { weakest: 21, strongest: 17 },
  3: { weakest: 13 },
  4: { weakest: 10 },
};
