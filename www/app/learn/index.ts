// The addresses of Learn. The path and the lessons load at once, and the rest when it is opened.

import { loadJudge } from "../../element/host.ts";
import type { Entry } from "../library/entry.ts";
import type { ScreenOpener } from "../shell/screen.ts";
import { lessonNamed } from "./course/course.ts";
import { LessonScreen } from "./course/lesson-screen.ts";
import { PathPage } from "./path/page.ts";
import { THEMES } from "./practice/themes.ts";

const practice = (): Promise<typeof import("./practice/index.ts")> => import("./practice/index.ts");

export const open: ScreenOpener = async (app, path) => {
  const lesson = lessonNamed(app, path);
  const theme = THEMES.find((each) => path === `practice/${each}`);
  if (lesson || theme || path === "today" || path === "level") {
    await loadJudge(app.language);
  }
  if (lesson) {
    return new LessonScreen(app, lesson);
  }
  if (theme) {
    return (await practice()).round(app, theme);
  }
  if (path === "today") {
    return (await practice()).today(app);
  }
  if (path.startsWith("mistakes/")) {
    return (await practice()).ownMistakes(app, path.slice("mistakes/".length));
  }
  if (path === "level") {
    return (await import("./level/placing.ts")).placing(app);
  }
  if (path === "mistakes") {
    return new (await import("./costs/page.ts")).CostsPage(app);
  }
  const sets = await app.library.games.list("learn");
  const isAskedFor = ({ alias }: Entry): boolean =>
    alias !== undefined && [alias, encodeURI(alias)].includes(path);
  const entry = sets.find(isAskedFor);
  const own = entry && (await app.library.heldOrStored(entry));
  if (own) {
    app.library.put(own);
    return (await import("./homework/index.ts")).open(app, path);
  }
  return new PathPage(app, sets, path !== "" && path !== "practice");
};
