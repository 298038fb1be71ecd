// What the menu and the screens offer alike. Each loads its code when first used.

import { html } from "lit-html";
import { LANGUAGES } from "../../messages/app.ts";
import { type ButtonOptions, button, type Piece } from "../../ui/controls.ts";
import { type GameDocument, ownColorOf, winnerOf } from "../library/document.ts";
import type { App } from "./app.ts";

export function askForNewGame(app: App, againstComputer?: boolean): Promise<void> {
  return app.use(import("../play/new-game/dialog.ts"), (part) =>
    part.showNewGame(app, againstComputer),
  );
}

export function newGameButton(app: App, look: ButtonOptions = {}): Piece {
  return button(app.messages.newGame, () => askForNewGame(app), look);
}

export function openButton(app: App, look: ButtonOptions = {}): Piece {
  const show = (): Promise<void> =>
    app.use(import("../my-games/open-dialog.ts"), (part) => part.showOpen(app));
  return button(app.messages.open, show, look);
}

export function myGamesButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.use(import("../my-games/my-games.ts"), (part) => part.showMyGames(app));
  return button(app.messages.myGames, show);
}

export function showUnsaved(app: App): Promise<void> {
  return app.use(import("../my-games/my-games.ts"), (part) => part.showUnsaved(app));
}

export function downloadButton(app: App, look: ButtonOptions = {}): Piece {
  const save = (): Promise<void> =>
    app.use(import("../my-games/download.ts"), (part) => part.downloadSgf(app));
  return button(app.messages.download, save, { ...look, isDisabled: !app.document });
}

export function shareButton(app: App, look: ButtonOptions = {}): Piece {
  const show = (): Promise<void> =>
    app.use(import("../share/index.ts"), (part) => part.showShare(app));
  return button(app.messages.share, show, { ...look, isDisabled: !app.document });
}

export function embedButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.use(import("../share/embed/index.ts"), (part) => part.showEmbed(app));
  return button(app.messages.embed, show, { isDisabled: !app.document });
}

export function networkButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.use(import("../play/network/dialog.ts"), (part) => part.showNetworkDialog(app));
  return button(app.messages.strongerNetwork, show);
}

/** It asks "Why did I lose?" wherever the loser may be the one at the screen. */
export function explainButton(app: App, document: GameDocument, isPrimary = false): Piece {
  const winner = winnerOf(document.game);
  const label = winner && winner !== ownColorOf(document) ? "whyLost" : "explainGame";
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
