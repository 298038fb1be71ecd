// The card for the one thing to do now: a first step, the day's problems, or what follows a step.

import { html } from "lit-html";
import { button, type Piece, row, when } from "../../../ui/controls.ts";
import { answersIn, type Practice } from "../../library/progress/practice.ts";
import { readSolved } from "../../library/progress/solved.ts";
import type { App } from "../../shell/app.ts";
import { picture } from "../../widgets/picture.ts";
import { startOnTerms } from "../ladder/opponents.ts";
import { suggestedTerms } from "../ladder/terms.ts";
import { showLevel } from "../level/dialog.ts";
import { QUESTIONS } from "../level/placement.ts";
import { dayOf } from "../practice/cards.ts";
import { countDay, type DaysCount, isAnyDue, todayOf } from "../practice/schedule.ts";
import type { Cheer } from "./cheer.ts";
import { isKnownStage, STAGES, type Step } from "./stages.ts";
import { PROBLEMS_OF_A_STEP, type Standing } from "./standing.ts";
import { type Arrival, factsOf, take, titleOf } from "./steps.ts";

const MAIN = { isPrimary: true };

export interface Now extends Arrival {
  standing: Standing;
  next: Step | undefined;
  cheer: Cheer | undefined;
  /** The position of the day's next problem, once it has loaded. */
  glimpse: string[] | undefined;
}

function isNewcomer(app: App, { start, cards, games, steps, mistakes }: Practice): boolean {
  const traces = [cards, games, steps, mistakes].flatMap(Object.keys);
  return !start && traces.length === 0 && readSolved(app.library.progress).size === 0;
}

/** A beginner has the lessons, and is offered a day's problems only once some have been due. */
export function hasPractice({ practice, isBeginner }: Standing, day: number): boolean {
  const knowsRules = STAGES.some((stage) => isKnownStage(practice, stage));
  return !isBeginner || knowsRules || practice.today.ids.length > 0 || isAnyDue(practice, day);
}

/** At the path's end there is always another game. */
function nextButton(app: App, { standing, next }: Now): Piece {
  const { ladder } = app.words.practice;
  if (next) {
    const label = app.words.path.next[next.kind](titleOf(app, standing, next));
    return button(label, () => take(app, next), MAIN);
  }
  const terms = suggestedTerms(standing.practice);
  return button(ladder.play(ladder.terms(terms)), () => startOnTerms(app, terms), MAIN);
}

function welcome(app: App, { next }: Now): Piece {
  const say = app.words.learn;
  return html`<h2>${say.title}</h2><p>${say.about}</p>
    ${row([
      next && button(say.start, () => take(app, next), MAIN),
      button(app.words.level.alreadyPlay, () => showLevel(app)),
    ])}`;
}

function placing(app: App, answered: number): Piece {
  const { level, practice } = app.words;
  return html`<h2>${level.finding}</h2>
    <p class="quiet">${practice.left(answered, QUESTIONS)}</p>
    ${button(practice.continueToday, () => app.go("learn/level"), MAIN)}`;
}

function cheering(app: App, now: Now, cheer: Cheer, left: Step): Piece {
  const say = app.words.path;
  const { standing, score } = now;
  const { name, steps } = cheer.stage;
  const about = cheer.isWhole
    ? say.stages[name].picture
    : say.whatWillItBe(steps.length - cheer.done);
  return html`${cheer.board()}
    <div class="praise" role="status">
      <h2>${say.finished[left.kind](titleOf(app, standing, left))}</h2>
      <p>${app.board.join([score && say.score(score.right, score.total), about])}</p>
    </div>
    ${nextButton(app, now)}`;
}

function today(app: App, { glimpse }: Now, { total, own, done }: DaysCount): Piece {
  const say = app.words.practice;
  return html`<div class="beside">
    ${picture(glimpse ?? Array(9).fill("........."))}
    <div class="stack">
      <h2>${say.today}</h2>
      <p class="quiet">${done > 0 ? say.left(done, total) : say.aboutToday(total - own, own)}</p>
      ${button(done > 0 ? say.continueToday : say.startToday, () => app.go("learn/today"), MAIN)}
    </div>
  </div>`;
}

function onward(app: App, now: Now, day: DaysCount | undefined): Piece {
  const { standing, next } = now;
  const { path, practice } = app.words;
  const about = next ? factsOf(app, standing, next) : path.atEnd;
  return html`<h2>${day ? practice.todayIsDone : path.nextStep}</h2>
    <p class="quiet">${day ? practice.doneToday(day.right, day.total) : about}</p>
    ${nextButton(app, now)}`;
}

function anotherRound(app: App, now: Now, lacking: number): Piece {
  const say = app.words.path;
  const { score } = now;
  return html`<h2>${say.anotherRound}</h2>
    <p role="status">${app.board.join([score && say.score(score.right, score.total), say.lacking(lacking)])}</p>
    ${nextButton(app, now)}`;
}

function content(app: App, now: Now): Piece {
  const { standing, cheer, left } = now;
  const { practice } = standing;
  const day = dayOf(new Date());
  if (cheer && left) {
    return cheering(app, now, cheer, left);
  }
  if (left?.kind === "problems" && left === now.next) {
    return anotherRound(app, now, PROBLEMS_OF_A_STEP - standing.solvedIn(left.theme));
  }
  if (isNewcomer(app, practice)) {
    return answersIn(practice) > 0 ? placing(app, answersIn(practice)) : welcome(app, now);
  }
  const count = hasPractice(standing, day) ? countDay(practice, todayOf(practice, day)) : undefined;
  return count && count.done < count.total ? today(app, now, count) : onward(app, now, count);
}

export function nowCard(app: App, now: Now): Piece {
  const placed = (): Piece =>
    html`<p role="status">${app.words.level.placed(Math.round(now.standing.practice.level))}</p>`;
  return html`<section class="now-card stack">${when(now.isPlaced && now.standing.practice.start, placed)}${content(app, now)}</section>`;
}
