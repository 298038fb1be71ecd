// The front page of Learn: the next step, the lessons as pictures, and a teacher's sets.

import "../../widgets/cards.css";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, type Piece, when } from "../../../ui/controls.ts";
import { joinButton } from "../../class/entrances.ts";
import type { Entry } from "../../library/entry.ts";
import { isSolved, readSetProgress } from "../../library/progress/attempts.ts";
import { readPractice } from "../../library/progress/practice.ts";
import { withCopyOf } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";
import { picture } from "../../widgets/picture.ts";
import { dayOf, todaysTally } from "../practice/schedule.ts";
import { type Lesson, lessonsOf } from "./course.ts";
import { gamesForTwo, startFirstGame } from "./games.ts";
import { teachersCorner } from "./teachers.ts";

/** The first of its boards that has stones. */
function lessonPicture({ pages }: Lesson): Piece {
  const boards = pages.map((page) =>
    withCopyOf(page, (start) => {
      start.seek(0);
      return start.rows();
    }),
  );
  return picture(boards.find((rows) => /[XO]/.test(rows.join())) ?? boards[0] ?? []);
}

function link(app: App, lesson: Lesson, number: number): Piece {
  const [solved, total] = [lesson.solved.length, lesson.exercises.length];
  const { isDone, words } = lesson;
  return html`<a href="#learn/${lesson.id}" title=${words.summary}>
    ${guard([lesson], () => lessonPicture(lesson))}
    <b>${number}. ${words.title}</b>
    <span class=${isDone ? "done" : "quiet"} aria-hidden="true">${isDone ? "✓ " : ""}${solved}/${total}</span>
    <span class="unseen">${app.words.learn.solved(solved, total)}</span>
  </a>`;
}

/** The course, then a first game, and from then on each day's practice. */
function nextStep(app: App, lessons: Lesson[], hasBegun: boolean): Piece {
  const [say, practising] = [app.words.learn, app.words.practice];
  const practice = readPractice(app.library.progress);
  const next = lessons.find((lesson) => !lesson.isDone);
  const hasPlayed = Object.keys(practice.games).length > 0;
  const hasReachedEnd = lessons.slice(-1).some((last) => last.solved.length > 0);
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
      hasBegun ? say.continue(next.words.title) : say.start,
      () => app.go(`learn/${next.id}`),
      {
        isPrimary: !hasPracticeLeft,
      },
    );
  return html`${when(hasPracticeLeft, () => today)}${lesson()}
    ${when(!next && !isPractising, () => button(say.firstGame, () => startFirstGame(app), { isPrimary: true }))}
    ${button(say.practice, () => app.go("learn/practice"), { isPrimary: !next && isPractising && !hasPracticeLeft })}`;
}

function welcome(app: App, lessons: Lesson[]): Piece {
  const say = app.words.learn;
  const solved = lessons.flatMap((lesson) => lesson.solved).length;
  const total = lessons.flatMap((lesson) => lesson.exercises).length;
  return html`<section class="stack lead" aria-labelledby="course-title">
    <h2 id="course-title">${say.title}</h2>
    <p>${solved > 0 ? say.solved(solved, total) : say.about(lessons.length)}</p>
    ${when(solved > 0, () => html`<progress aria-hidden="true" max=${total} value=${solved}></progress>`)}
    ${nextStep(app, lessons, solved > 0)}${joinButton(app)}
  </section>`;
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

export function contents(app: App, sets: Entry[]): Piece {
  const lessons = lessonsOf(app).map(
    (lesson, index) => html`<li>${link(app, lesson, index + 1)}</li>`,
  );
  return html`<div class="hall course">
    ${welcome(app, lessonsOf(app))}
    <div class="stack">
      ${givenSets(app, sets)}
      <h3>${app.words.learn.lessons}</h3><ol class="cards lessons">${lessons}</ol>
    </div>
    <div>${gamesForTwo(app)}${teachersCorner(app)}</div>
  </div>`;
}
