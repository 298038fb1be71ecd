// What the menu and the places offer alike. Each loads its code when first used.

import { button, type Piece } from "../element/panel/controls.ts";
import type { App } from "./app.ts";

export function askForNewGame(app: App, againstComputer = false): Promise<void> {
  return app.use(import("./play/new-game.ts"), (part) => part.showNewGame(app, againstComputer));
}

export function newGameButton(app: App): Piece {
  return button(app.messages.newGame, () => askForNewGame(app));
}

export function openButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.use(import("./records/open-dialog.ts"), (part) => part.showOpen(app));
  return button(app.messages.open, show);
}

export function recentButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.use(import("./records/recent.ts"), (part) => part.showRecent(app));
  return button(app.messages.recent, show);
}

export function downloadButton(app: App): Piece {
  const save = (): Promise<void> =>
    app.use(import("./records/download.ts"), (part) => part.downloadSgf(app));
  return button(app.messages.download, save, { isDisabled: !app.place?.document });
}

export function shareButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.use(import("./share/index.ts"), (part) => part.showShare(app));
  return button(app.messages.share, show, { isDisabled: !app.place?.document });
}

export function embedButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.use(import("./embed/index.ts"), (part) => part.showEmbed(app));
  return button(app.messages.embed, show, { isDisabled: !app.place?.document });
}
