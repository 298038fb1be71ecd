// First games, each one click away.

import { html } from "lit-html";
import { Game } from "../../../api/game.ts";
import type { GameOptions } from "../../../api/types.ts";
import { button, labelledChoice, type Piece } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";

const SIZES = [5, 7, 9];
const CAPTURE_TARGETS = [1, 3, 5];
const FIRST_GAME_SIZE = 9;
const FIRST_LEVEL = 1;

export function startFirstGame(app: App): void {
  app.prefer({ level: FIRST_LEVEL });
  app.startGame(new Game({ size: FIRST_GAME_SIZE }), `${FIRST_LEVEL} white`);
}

function starts(app: App, label: string, options: GameOptions): Piece {
  const sizes = SIZES.map((size) =>
    button(`${size}×${size}`, () => app.startGame(new Game({ ...options, size }))),
  );
  return labelledChoice(label, sizes);
}

export function gamesForTwo(app: App): Piece {
  const say = app.words.learn.games;
  const captureGame = (captureTarget: number): Piece =>
    starts(app, say.target(captureTarget), { rules: "capture", captureTarget });
  return html`<details>
    <summary>${say.title}</summary>
    <div class="stack">
      <h3>${say.capture}</h3>
      <p class="quiet">${say.aboutCapture}</p>
      ${CAPTURE_TARGETS.map(captureGame)}
      <h3>${say.stones}</h3>
      <p class="quiet">${say.aboutStones}</p>
      ${starts(app, say.mostStones, { rules: "stones" })}
    </div>
  </details>`;
}
