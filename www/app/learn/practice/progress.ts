// The one view of progress: the next step, the themes, and the record against each level.

import "../../widgets/cards.css";
import "./practice.css";
import { html } from "lit-html";
import { LEVELS } from "../../../api/levels.ts";
import { button, type Piece, when } from "../../../ui/controls.ts";
import {
  BOARDS,
  type Practice,
  readPractice,
  type Terms,
} from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { picture } from "../../widgets/picture.ts";
import { nextOnLadder, startOnTerms } from "./opponents.ts";
import { type Problem, themeTitle } from "./problems.ts";
import { dayOf, standingIn, todaysTally } from "./schedule.ts";
import { THEMES } from "./themes.ts";

function nextStep(app: App, practice: Practice): Piece {
  const say = app.words.practice;
  const { right, done, total } = todaysTally(practice, dayOf(new Date()));
  const isDone = total > 0 && done === total;
  const terms = nextOnLadder(app);
  return html`<section class="stack lead">
    <h2>${say.title}</h2>
    <p>${isDone ? say.doneToday(right, total) : say.aboutToday}</p>
    ${when(!isDone, () => button(done > 0 ? say.continueToday : say.startToday, () => app.go("learn/today"), { isPrimary: true }))}
    ${button(say.ladder.play(say.ladder.terms(terms)), () => startOnTerms(app, terms), { isPrimary: isDone })}
  </section>`;
}

function themes(app: App, practice: Practice, problems: Problem[]): Piece {
  const say = app.words.practice;
  const standings = THEMES.map((theme) => {
    const [example, ...own] = problems.filter((problem) => problem.theme === theme);
    return {
      theme,
      example,
      total: own.length,
      ...standingIn(
        practice,
        own.map(({ id }) => id),
      ),
    };
  });
  const cards = standings.map(
    ({ theme, example, total, known, isMastered }) => html`<li><a href="#learn/practice/${theme}">
      ${example && picture(example.game.rows())}
      <b>${themeTitle(app, theme)}</b>
      <span class=${isMastered ? "done" : "quiet"}>${isMastered ? `✓ ${say.mastered}` : say.known(known, total)}</span>
    </a></li>`,
  );
  return html`<section class="stack" aria-labelledby="themes">
    <h2 id="themes">${say.themes}</h2>
    <ul class="cards">${cards}</ul>
    <p class="quiet">${say.aboutThemes(standings.filter(({ isMastered }) => isMastered).length, THEMES.length)}</p>
  </section>`;
}

function ladder(app: App, { games }: Practice): Piece {
  const say = app.words.practice.ladder;
  const next = nextOnLadder(app);
  const cell = (board: Terms["board"], level: number): Piece => {
    const own = Object.values(games).filter((game) => game.board === board && game.level === level);
    const wins = own.filter(({ lead }) => lead > 0).length;
    const losses = own.filter(({ lead }) => lead < 0).length;
    const isNext = next.board === board && next.level === level;
    const start = (): void => startOnTerms(app, isNext ? next : { board, level, handicap: 0 });
    return html`<td><button type="button" aria-label=${say.record(board, level, wins, losses)} aria-current=${isNext}
      @click=${start}>${wins + losses > 0 ? `${wins}–${losses}` : "·"}</button></td>`;
  };
  const rows = LEVELS.map(
    (level) =>
      html`<tr><th scope="row">${level} · ${app.messages.levels[level - 1]}</th>${BOARDS.map((board) => cell(board, level))}</tr>`,
  );
  return html`<section class="stack" aria-labelledby="ladder">
    <h2 id="ladder">${say.title}</h2>
    <table class="ladder">
      <thead><tr><th scope="col">${app.messages.level}</th>${BOARDS.map((board) => html`<th scope="col">${say.board(board)}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
    <p class="quiet">${say.about}</p>
  </section>`;
}

export function progressPage(app: App, problems: Problem[]): Screen {
  return {
    name: "learn",
    enter: () => scrollTo(0, 0),
    page() {
      const practice = readPractice(app.library.progress);
      return html`<div class="hall">${nextStep(app, practice)}${themes(app, practice, problems)}${ladder(app, practice)}</div>`;
    },
  };
}
