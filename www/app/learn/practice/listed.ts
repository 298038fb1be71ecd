// Every problem's id and grade, so that a day is planned before any theme is fetched.

import listing from "./listing.json";
import { THEMES, type Theme } from "./themes.ts";

export interface Listed {
  id: string;
  theme: Theme;
  /** In kyu, so a lower one is harder. */
  grade: number;
  /** Its place in the theme's file, which begins with the worked example. */
  index: number;
}

export const PROBLEMS: Listed[] = THEMES.flatMap((theme) =>
  Object.entries<number>(listing[theme]).map(([id, grade], rank) => ({
    id,
    theme,
    grade,
    index: rank + 1,
  })),
);

export function problemsOf(theme: Theme): Listed[] {
  return PROBLEMS.filter((problem) => problem.theme === theme);
}
