// Practice: `#learn/today`, the progress at `#learn/practice`, and a theme at `#learn/practice/net`.

import { loadJudge, loadReviewWords } from "../../../element/host.ts";
import { changePractice } from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import type { Screen, ScreenOpener } from "../../shell/screen.ts";
import { loadAll, loadTheme, themeTitle } from "./problems.ts";
import { progressPage } from "./progress.ts";
import { type Item, Practising } from "./run.ts";
import { dayOf, isCurrent, planDay } from "./schedule.ts";
import { THEMES, type Theme } from "./themes.ts";

async function today(app: App): Promise<Screen> {
  const [problems] = await Promise.all([loadAll(), loadReviewWords(app.board)]);
  const day = dayOf(new Date());
  const practice = changePractice(app.library.progress, (stored) => {
    if (!isCurrent(stored, day)) {
      const ids = planDay(
        stored,
        problems.filter(({ isExample }) => !isExample),
        day,
      );
      stored.today = { day, ids, done: {} };
    }
  });
  const items = practice.today.ids.flatMap((id): Item[] => {
    const own = practice.mistakes[id];
    return own ? [{ id, ...own }] : problems.filter((problem) => problem.id === id);
  });
  if (items.length === 0) {
    return progressPage(app, problems);
  }
  return new Practising(app, {
    title: () => app.words.practice.today,
    items,
    isDone: ({ today: { done } }, { id }) => id in done,
  });
}

async function wholeTheme(app: App, theme: Theme): Promise<Screen> {
  return new Practising(app, {
    title: () => themeTitle(app, theme),
    items: await loadTheme(theme),
    isDone: ({ cards }, { id }) => (cards[id]?.run ?? 0) > 0,
  });
}

export const open: ScreenOpener = async (app, path) => {
  const theme = THEMES.find((each) => path === `practice/${each}`);
  if (path === "today" || theme) {
    await loadJudge(app.language);
  }
  if (path === "today") {
    return today(app);
  }
  return theme ? wholeTheme(app, theme) : progressPage(app, await loadAll());
};
