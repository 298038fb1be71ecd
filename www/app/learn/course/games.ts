// First games for two at one screen, each one click away.

import { html } from "lit-html";
import { Game } from "../../../api/game.ts";
import type { GameOptions } from "../../../api/types.ts";
import { button, labelledChoice, type Piece } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";

const SIZES = [5, 7, 9];
const CAPTURE_TARGETS = [1, 3, 5];

function starts(app: App, label: string, options: GameOptions): Piece {
  const sizes = SIZES.map((size) =>
    button(`${size}×${size}`, () => app.startGame(new Game({ ...options, size }))),
  );
  return labelledChoice(label, sizes);
}

function gamesForTwo(app: App): Piece {
  const say = app.words.learn.games;
  const captureGame = (captureTarget: number): Piece =>
    starts(app, say.target(captureTarget), { rules: "capture", captureTarget });
  return html`<h3>${say.capture}</h3>
    <p class="quiet">${say.aboutCapture}</p>
    ${CAPTURE_TARGETS.map(captureGame)}
    <h3>${say.stones}</h3>
    <p class="quiet">${say.aboutStones}</p>
    ${starts(app, say.mostStones, { rules: "stones" })}`;
}

export function showGamesForTwo(app: App): void {
  app.showDialog({ title: () => app.words.learn.games.title, content: () => gamesForTwo(app) });
}
