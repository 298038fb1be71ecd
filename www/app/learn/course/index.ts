// Learn: a course for someone who has never seen Go.

import type { ScreenOpener } from "../../shell/screen.ts";
import { contents } from "./contents.ts";
import { Course } from "./course.ts";
import { LessonScreen } from "./lesson-screen.ts";

const NOTICE = "no-lesson";

let loaded: Course | undefined;

export const open: ScreenOpener = async (app, path) => {
  loaded ??= new Course(app.library.progress);
  const course = loaded;
  const lesson = course.find(path);
  if (lesson) {
    return new LessonScreen(app, course, lesson);
  }
  let sets = await app.library.games.list("learn");
  return {
    async onLibraryChange() {
      sets = await app.library.games.list("learn");
      app.update();
    },
    name: "learn",
    enter: () => path && app.notices.tell(NOTICE, () => app.words.learn.noSuchLesson),
    leave: () => app.notices.dismiss(NOTICE),
    page: () => contents(app, course, sets),
  };
};
