// Learn: a course for someone who has never seen Go.

import { loadJudge } from "../../../element/host.ts";
import type { Entry } from "../../library/entry.ts";
import type { ScreenOpener } from "../../shell/screen.ts";
import { contents } from "./contents.ts";
import { lessonsOf } from "./course.ts";
import { LessonScreen } from "./lesson-screen.ts";

const NOTICE = "no-lesson";

export const open: ScreenOpener = async (app, path) => {
  const { games } = app.library;
  const lesson = lessonsOf(app).find(({ id }) => id === path);
  if (lesson) {
    await loadJudge(app.language);
    return new LessonScreen(app, lesson);
  }
  let sets = await games.list("learn");
  const isAskedFor = ({ alias }: Entry): boolean =>
    alias !== undefined && [alias, encodeURI(alias)].includes(path);
  const entry = sets.find(isAskedFor);
  const own = entry && (await app.library.heldOrStored(entry));
  if (own) {
    app.library.put(own);
    return (await import("../homework/index.ts")).open(app, path);
  }
  return {
    async onLibraryChange() {
      sets = await games.list("learn");
      app.update();
    },
    name: "learn",
    enter: () => path && app.notices.tell(NOTICE, () => app.words.learn.noSuchLesson),
    leave: () => app.notices.dismiss(NOTICE),
    page: () => contents(app, sets),
  };
};
