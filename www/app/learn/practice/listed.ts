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

export const BY_ID = new Map(PROBLEMS.map((problem) => [problem.id, problem]));

const BY_THEME = new Map(
  THEMES.map((theme) => [theme, PROBLEMS.filter((problem) => problem.theme === theme)]),
);

export function problemsOf(theme: Theme): readonly Listed[] {
  return BY_THEME.get(theme) ?? [];
}
