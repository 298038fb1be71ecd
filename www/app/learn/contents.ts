// The front page of Learn: the lessons, how far each has got, and the first games.

import { html } from "lit-html";
import { button, icon, type Piece, row, when } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import type { Course } from "./course.ts";
import { gamesForTwo, showGames, startFirstGame } from "./games.ts";
import { exercisesOf, type Lesson } from "./lesson.ts";
import { learnMessages } from "./messages.ts";
import { teachersCorner } from "./teachers.ts";

const BIN_ICON = icon("M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13");

function link(app: App, { progress }: Course, lesson: Lesson, index: number): Piece {
  const [solved, total] = [progress.countSolved(lesson), exercisesOf(lesson).length];
  const isDone = solved > 0 && solved === total;
  return html`<a class="card" href="#learn/${lesson.id}">
    <span class="number ${isDone ? "done" : ""}" aria-hidden="true">${isDone ? "✓" : index + 1}</span>
    <span class="about"><b>${lesson.title[app.language]}</b>
      <span class="quiet">${lesson.summary?.[app.language]}</span></span>
    <span class="quiet" aria-hidden="true">${solved}/${total}</span>
    <span class="unseen">${learnMessages(app).solved(solved, total)}</span>
  </a>`;
}

function welcome(app: App, { lessons, progress }: Course): Piece {
  const say = learnMessages(app);
  const solved = lessons.reduce((sum, lesson) => sum + progress.countSolved(lesson), 0);
  const total = lessons.flatMap(exercisesOf).length;
  const next = lessons.find((lesson) => !progress.isDone(lesson));
  const label = next
    ? solved > 0
      ? say.continue(next.title[app.language])
      : say.start
    : say.firstGame;
  const begin = (): void => (next ? app.go(`learn/${next.id}`) : startFirstGame(app));
  return html`<h2 id="course-title">${say.title}</h2>
    <p>${solved > 0 ? say.solved(solved, total) : say.about(lessons.length)}</p>
    ${when(solved > 0, () => html`<progress aria-hidden="true" max=${total} value=${solved}></progress>`)}
    ${button(label, begin, { isPrimary: true })}
    <div class="to-games">${row([button(say.games.shortcut, showGames)])}</div>`;
}

function ownLessons(app: App, course: Course): Piece {
  const say = learnMessages(app).teachers;
  const entries = course.own.map((lesson, index) => {
    const remove = (): void => {
      course.remove(lesson);
      app.update();
    };
    return html`<li>${link(app, course, lesson, index)}
      ${button(say.remove(lesson.title[app.language]), remove, { icon: BIN_ICON })}</li>`;
  });
  return html`<h3>${say.own}</h3><ul class="lessons">${entries}</ul>`;
}

export function contents(app: App, course: Course): Piece {
  return html`<div class="course">
    <section class="stack" aria-labelledby="course-title">
      ${welcome(app, course)}
      <ol class="lessons">${course.lessons.map((lesson, index) => html`<li>${link(app, course, lesson, index)}</li>`)}</ol>
      ${when(course.own.length, () => ownLessons(app, course))}
    </section>
    <div class="stack">${gamesForTwo(app)}${teachersCorner(app, course)}</div>
  </div>`;
}
