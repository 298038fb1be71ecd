// First games, each one click away.

import { html } from "lit-html";
import { Game } from "../../api/game.ts";
import type { GameOptions } from "../../api/types.ts";
import { button, choice, type Piece } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import { learnMessages } from "./messages.ts";

const SIZES = [5, 7, 9];
const CAPTURE_TARGETS = [1, 3, 5];
const FIRST_GAME_SIZE = 9;
const FIRST_LEVEL = 1;

export function startFirstGame(app: App): void {
  app.prefer({ level: FIRST_LEVEL });
  app.startGame(new Game({ size: FIRST_GAME_SIZE }), `${FIRST_LEVEL} white`);
}

/** On a narrow screen they lie under the whole course. */
export function showGames(): void {
  const title = document.getElementById("games-title");
  title?.scrollIntoView();
  title?.focus({ preventScroll: true });
}

function starts(app: App, label: string, options: GameOptions): Piece {
  const sizes = SIZES.map((size) =>
    button(`${size}×${size}`, () => app.startGame(new Game({ ...options, size }))),
  );
  return html`<div class="labelled"><span aria-hidden="true">${label}</span>${choice(label, sizes)}</div>`;
}

export function gamesForTwo(app: App): Piece {
  const say = learnMessages(app).games;
  const captureGame = (captureTarget: number): Piece =>
    starts(app, say.target(captureTarget), { rules: "capture", captureTarget });
  return html`<section class="stack" aria-labelledby="games-title">
    <h2 id="games-title" tabindex="-1">${say.title}</h2>
    <div class="card stack">
      <h3>${say.capture}</h3>
      <p class="quiet">${say.aboutCapture}</p>
      ${CAPTURE_TARGETS.map(captureGame)}
    </div>
    <div class="card stack">
      <h3>${say.stones}</h3>
      <p class="quiet">${say.aboutStones}</p>
      ${starts(app, say.mostStones, { rules: "stones" })}
    </div>
  </section>`;
}
