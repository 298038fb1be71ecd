// The front page of Learn: the next step, the lessons as pictures, and a teacher's sets.

import "../../widgets/cards.css";
import { html } from "lit-html";
import { BIN_ICON, button, type Piece, when } from "../../../ui/controls.ts";
import type { Entry } from "../../library/entry.ts";
import { isSolved, readSetProgress } from "../../library/progress/attempts.ts";
import { removeLesson } from "../../library/progress/lessons.ts";
import { readPractice } from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import { picture } from "../../widgets/picture.ts";
import { dayOf, todaysTally } from "../practice/schedule.ts";
import type { Course } from "./course.ts";
import { gamesForTwo, startFirstGame } from "./games.ts";
import { exercisesOf, inLanguage, type Lesson } from "./lesson.ts";
import { Grid } from "./position.ts";
import { offerUndo, teachersCorner } from "./teachers.ts";

/** The first of its boards that has stones. */
function lessonPicture({ steps }: Lesson): Piece {
  const step =
    steps.find(({ stones }) => stones.black.length + stones.white.length > 0) ?? steps[0];
  if (!step) {
    return undefined;
  }
  const { size, stones } = step;
  const symbolAt = (name: string): string =>
    stones.black.includes(name) ? "X" : stones.white.includes(name) ? "O" : ".";
  const symbols = new Grid(size).names.map(symbolAt).join("");
  return picture(
    Array.from({ length: size[1] }, (_, row) => symbols.slice(row * size[0], (row + 1) * size[0])),
  );
}

function link(app: App, { progress }: Course, lesson: Lesson, number?: number): Piece {
  const [solved, total] = [progress.countSolved(lesson), exercisesOf(lesson).length];
  const isDone = solved > 0 && solved === total;
  return html`<a href="#learn/${lesson.id}" title=${inLanguage(lesson.summary, app.language)}>
    ${lessonPicture(lesson)}
    <b>${number ? `${number}. ` : ""}${inLanguage(lesson.title, app.language)}</b>
    <span class=${isDone ? "done" : "quiet"} aria-hidden="true">${isDone ? "✓ " : ""}${solved}/${total}</span>
    <span class="unseen">${app.words.learn.solved(solved, total)}</span>
  </a>`;
}

/** The course, then a first game, and from then on each day's practice. */
function nextStep(app: App, { lessons, progress }: Course, hasBegun: boolean): Piece {
  const [say, practising] = [app.words.learn, app.words.practice];
  const practice = readPractice(app.library.progress);
  const next = lessons.find((lesson) => !progress.isDone(lesson));
  const hasPlayed = Object.keys(practice.games).length > 0;
  const hasReachedEnd = lessons.slice(-1).some((last) => progress.countSolved(last) > 0);
  const hasOwnMistakes = Object.keys(practice.mistakes).length > 0;
  const isPractising =
    practice.today.ids.length > 0 || hasOwnMistakes || (hasPlayed && hasReachedEnd);
  const { done, total } = todaysTally(practice, dayOf(new Date()));
  const hasPracticeLeft = isPractising && (total === 0 || done < total);
  const today = button(
    done > 0 ? practising.continueToday : practising.startToday,
    () => app.go("learn/today"),
    { isPrimary: true },
  );
  const lesson = (): Piece =>
    next &&
    button(
      hasBegun ? say.continue(inLanguage(next.title, app.language)) : say.start,
      () => app.go(`learn/${next.id}`),
      {
        isPrimary: !hasPracticeLeft,
      },
    );
  return html`${when(hasPracticeLeft, () => today)}${lesson()}
    ${when(!next && !isPractising, () => button(say.firstGame, () => startFirstGame(app), { isPrimary: true }))}
    ${button(say.practice, () => app.go("learn/practice"), { isPrimary: !next && isPractising && !hasPracticeLeft })}`;
}

function welcome(app: App, course: Course): Piece {
  const { lessons, progress } = course;
  const say = app.words.learn;
  const solved = lessons.reduce((sum, lesson) => sum + progress.countSolved(lesson), 0);
  const total = lessons.flatMap(exercisesOf).length;
  return html`<section class="stack lead" aria-labelledby="course-title">
    <h2 id="course-title">${say.title}</h2>
    <p>${solved > 0 ? say.solved(solved, total) : say.about(lessons.length)}</p>
    ${when(solved > 0, () => html`<progress aria-hidden="true" max=${total} value=${solved}></progress>`)}
    ${nextStep(app, course, solved > 0)}
  </section>`;
}

function ownLessons(app: App, course: Course): Piece {
  const say = app.words.learn.teachers;
  const entries = course.own.map((lesson) => {
    const remove = (): void => {
      const undo = removeLesson(app.library.progress, lesson);
      offerUndo(
        app,
        lesson.id,
        () => app.words.learn.teachers.removed(inLanguage(lesson.title, app.language)),
        undo,
      );
    };
    return html`<li>${link(app, course, lesson)}
      ${button(say.remove(inLanguage(lesson.title, app.language)), remove, { icon: BIN_ICON })}</li>`;
  });
  return when(entries.length > 0, () => html`<h3>${say.own}</h3><ul class="cards">${entries}</ul>`);
}

/** Of a set that was handed out again after a change, only the latest version is listed. */
function givenSets(app: App, all: Entry[]): Piece {
  const { games, progress } = app.library;
  const latest = all.filter((entry) => entry === all.find(({ setId }) => setId === entry.setId));
  const card = (entry: Entry): Piece => {
    const { attempts } = readSetProgress(progress, entry.setId ?? "");
    const open = async (): Promise<void> => {
      const set = await games.open(entry);
      if (set) {
        app.open(set);
      }
    };
    return html`<li><button type="button" @click=${open}>
      ${picture(entry.summary.rows.split(" "))}<b>${entry.name || app.words.sets.untitled}</b>
      <span class="quiet">${app.words.learn.solvedInSet(Object.values(attempts).filter(isSolved).length)}</span>
    </button></li>`;
  };
  return when(
    latest.length > 0,
    () => html`<h3>${app.words.learn.sets}</h3><ul class="cards">${latest.map(card)}</ul>`,
  );
}

export function contents(app: App, course: Course, sets: Entry[]): Piece {
  const lessons = course.lessons.map(
    (lesson, index) => html`<li>${link(app, course, lesson, index + 1)}</li>`,
  );
  return html`<div class="hall course">
    ${welcome(app, course)}
    <div class="stack">
      ${givenSets(app, sets)}
      <h3>${app.words.learn.lessons}</h3><ol class="cards lessons">${lessons}</ol>
      ${ownLessons(app, course)}
    </div>
    <div>${gamesForTwo(app)}${teachersCorner(app, course)}</div>
  </div>`;
}
