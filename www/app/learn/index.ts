// Learn: a course for someone who has never seen Go.

import "./learn.css";
import type { PlaceOpener } from "../place.ts";
import { contents } from "./contents.ts";
import { Course } from "./course.ts";
import { LessonPlace } from "./lesson-place.ts";
import { learnMessages } from "./messages.ts";

const NOTICE = "no-lesson";

let loaded: Course | undefined;

export const open: PlaceOpener = async (app, path) => {
  loaded ??= new Course(app.store);
  const course = loaded;
  course.progress.load();
  const lesson = course.find(path);
  if (lesson) {
    return new LessonPlace(app, course, lesson);
  }
  return {
    name: "learn",
    attributes: () => ({ mode: "diagram" }),
    enter: () => (path ? app.tell(NOTICE, () => learnMessages(app).noSuchLesson) : app.update()),
    leave: () => app.dismiss(NOTICE),
    page: () => contents(app, course),
  };
};
