// What Play offers, as the menu and other screens do. Each loads its code when first used.

import { html } from "lit-html";
import { LANGUAGES } from "../../messages/app.ts";
import { type ButtonOptions, button, type Piece } from "../../ui/controls.ts";
import { type GameDocument, ownColorOf, winnerOf } from "../library/document.ts";
import type { App } from "./app.ts";

export function askForNewGame(app: App, opponent?: "friend"): Promise<void> {
  return app.useHere(import("../play/new-game/dialog.ts"), (part) =>
    part.showNewGame(app, opponent),
  );
}

export function newGameButton(app: App, look: ButtonOptions = {}): Piece {
  return button(app.messages.newGame, () => askForNewGame(app), look);
}

export function showUnsaved(app: App): Promise<void> {
  return app.useHere(import("../my-games/my-games.ts"), (part) => part.showUnsaved(app));
}

export function shareButton(app: App, look: ButtonOptions = {}): Piece {
  const show = (): Promise<void> =>
    app.useHere(import("../share/index.ts"), (part) => part.showShare(app));
  return button(app.messages.share, show, { ...look, isDisabled: !app.exportable });
}

/** It asks "Why did I lose?" wherever the loser may be the one at the screen. */
export function explainButton(
  app: App,
  document: GameDocument,
  isPrimary = false,
  side = ownColorOf(document),
): Piece {
  const winner = winnerOf(document.game);
  const label = winner && winner !== side ? "whyLost" : "explainGame";
  return button(app.messages[label], () => app.go("review/why"), {
    isPrimary,
  });
}

/** It is in the header, and in the menu where the header has no room. */
export function languageButton(app: App): Piece {
  const next = LANGUAGES[(LANGUAGES.indexOf(app.language) + 1) % LANGUAGES.length] as string;
  const ownName = new Intl.DisplayNames(next, { type: "language" }).of(next);
  return html`<button type="button" class="language" lang=${next} @click=${() => app.prefer({ language: next })}>${ownName}</button>`;
}
