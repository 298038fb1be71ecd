// Learn: a course for someone who has never seen Go.

import type { PlaceOpener } from "../../place.ts";
import { contents } from "./contents.ts";
import { Course } from "./course.ts";
import { LessonPlace } from "./lesson-place.ts";
import { learnMessages } from "./messages.ts";

const NOTICE = "no-lesson";

let loaded: Course | undefined;

export const open: PlaceOpener = async (app, path) => {
  loaded ??= new Course(app.library.store);
  const course = loaded;
  const lesson = course.find(path);
  if (lesson) {
    return new LessonPlace(app, course, lesson);
  }
  return {
    name: "learn",
    enter: () => path && app.notices.tell(NOTICE, () => learnMessages(app).noSuchLesson),
    leave: () => app.notices.dismiss(NOTICE),
    page: () => contents(app, course),
  };
};
