// The computer's levels, with their rough ranks and the learner's record against each.

import { html } from "lit-html";
import { LEVELS } from "../../../api/levels.ts";
import { button, choice, type Piece } from "../../../ui/controls.ts";
import { BOARDS, readPractice, type Terms } from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import { BANDS } from "../ranks.ts";
import { startOnTerms } from "./opponents.ts";
import { suggestedTerms } from "./terms.ts";

function opponent(app: App, board: Terms["board"], level: number): Piece {
  const say = app.words.practice.ladder;
  const games = Object.values(readPractice(app.library.progress).games);
  const own = games.filter((game) => game.board === board && game.level === level);
  const wins = own.filter(({ lead }) => lead > 0).length;
  const losses = own.filter(({ lead }) => lead < 0).length;
  const band = board === "19" ? BANDS[level] : undefined;
  const facts = [band && say.band(band), own.length > 0 && say.record(wins, losses)];
  return html`<li><button type="button" @click=${() => startOnTerms(app, { board, level, handicap: 0 })}>
    <b>${level} · ${app.messages.levels[level - 1]}</b>
    <span class="quiet">${facts.filter(Boolean).join(" · ")}</span>
  </button></li>`;
}

export function showOpponents(app: App): void {
  const suggested = suggestedTerms(readPractice(app.library.progress));
  let { board } = suggested;
  const choose = (chosen: Terms["board"]): void => {
    board = chosen;
    app.update();
  };
  app.showDialog({
    title: () => app.words.practice.ladder.title,
    content() {
      const say = app.words.practice.ladder;
      const boards = BOARDS.map((each) =>
        button(say.board(each), () => choose(each), { isPressed: each === board }),
      );
      return html`${button(say.play(say.terms(suggested)), () => startOnTerms(app, suggested), { isPrimary: true })}
        ${choice(app.words.records.newGame.board, boards)}
        <ul class="opponents">${LEVELS.map((level) => opponent(app, board, level))}</ul>
        <p class="quiet" ?hidden=${board !== "19"}>${say.aboutRanks}</p>`;
    },
  });
}
