// Play: two people at one screen, or one against the computer.

import { html } from "lit-html";
import { coreOf, Game } from "../../api/game.ts";
import type { Color } from "../../api/types.ts";
import { button, checkbox, type Piece, row, when } from "../../element/panel/controls.ts";
import { askForNewGame, newGameButton, shareButton } from "../actions.ts";
import type { App } from "../app.ts";
import type { GameDocument } from "../document.ts";
import { select } from "../fields.ts";
import type { PlaceOpener } from "../place.ts";

export function levelField(app: App, level: number, choose: (level: number) => void): Piece {
  const levels = app.messages.levels.map((name, index) => [index + 1, name] as const);
  return select(app.messages.level, levels, level, choose);
}

/** The choice is the person's colour, and the value the computer's. */
export function colorField(app: App, computer: Color, choose: (computer: Color) => void): Piece {
  const { black, white } = app.board.messages.side;
  const colors = [
    ["white", black],
    ["black", white],
  ] as const;
  return select<Color>(app.messages.yourColor, colors, computer, choose);
}

export function handicapField(
  app: App,
  most: number,
  stones: number,
  choose: (stones: number) => void,
): Piece {
  const counts = Array.from({ length: Math.max(most, stones) + 1 }, (_, count) => count);
  const options = counts
    .filter((count) => count !== 1)
    .map((count) => [count, app.messages.handicapStones(count)] as const);
  return select(app.messages.handicap, options, stones, choose);
}

/** A new game like this one, on an empty board. */
function sameAgain(game: Game, handicap: number, captureTarget: number | undefined): Game {
  const { rules, komi, handicap: before } = game.info;
  const keptKomi = handicap === before ? (komi ?? undefined) : undefined;
  return new Game({ size: game.size, rules, handicap, komi: keptKomi, captureTarget });
}

function gameButtons(app: App, game: Game): Piece[] {
  return [newGameButton(app), when(game.moveNumber > 0, () => shareButton(app))];
}

function gameControls(app: App, document: GameDocument): Piece {
  const { opponent } = app.board.settings;
  const { game } = document;
  const { handicap } = game.info;
  const start = (level: number, color: Color, stones: number): void =>
    app.startGame(sameAgain(game, stones, app.board.view.captureTarget), `${level} ${color}`);
  if (!opponent) {
    // A game under way is not cleared without a word.
    const isUnderWay = game.moveNumber > 0 && game.phase !== "over";
    const begin = (): unknown =>
      isUnderWay ? askForNewGame(app, true) : start(app.preferences.level, "white", 0);
    return html`${row([button(app.messages.playComputer, begin), ...gameButtons(app, game)])}
      ${when(document.isBlank, () => html`<a class="quiet" href="#learn">${app.messages.invitation}</a>`)}`;
  }
  const { level, color } = opponent;
  const setLevel = (chosen: number): void => {
    document.opponent = `${chosen} ${color}`;
    app.prefer({ level: chosen });
  };
  const hasBegun = app.board.opponent.canUndo;
  const most = coreOf(game).maxFixedHandicap();
  return html`<div class="fields">
    ${levelField(app, level, setLevel)}
    ${when(!hasBegun, () => colorField(app, color, (computer) => start(level, computer, handicap)))}
    ${when(!hasBegun && most > 0, () => handicapField(app, most, handicap, (stones) => start(level, color, stones)))}
  </div>${row(gameButtons(app, game))}`;
}

export const open: PlaceOpener = async (app) => {
  const document = await app.desk.get("game");
  document.place = "play";
  // The count has buttons enough, and the menu still has these.
  const isCounting = (): boolean => document.game.phase === "counting";
  const toggleSound = (): void => app.prefer({ sound: !app.preferences.sound });
  return {
    name: "play",
    document,
    attributes: () => ({ mode: "play", opponent: document.opponent }),
    slots: () => html`<div slot="controls" class="stack divided" ?hidden=${isCounting()}>
        ${gameControls(app, document)}
      </div>
      <div slot="switches">${checkbox(app.messages.sound, app.preferences.sound, toggleSound)}</div>`,
  };
};
