// What the menu and the screens offer alike, and the first screen does not.

import { type ButtonOptions, button, type Piece } from "../../ui/controls.ts";
import type { App } from "./app.ts";

export function openButton(app: App, look: ButtonOptions = {}): Piece {
  const show = (): Promise<void> =>
    app.useHere(import("../my-games/open-dialog.ts"), (part) => part.showOpen(app));
  return button(app.messages.open, show, look);
}

export function myGamesButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.useHere(import("../my-games/my-games.ts"), (part) => part.showMyGames(app));
  return button(app.messages.myGames, show);
}

export function downloadButton(app: App, look: ButtonOptions = {}): Piece {
  const save = (): Promise<void> =>
    app.useHere(import("../my-games/download.ts"), (part) => part.downloadSgf(app));
  return button(app.messages.download, save, { ...look, isDisabled: !app.exportable });
}

export function embedButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.useHere(import("../share/embed/index.ts"), (part) => part.showEmbed(app));
  return button(app.messages.embed, show, { isDisabled: !app.exportable });
}

export function networkButton(app: App): Piece {
  const show = (): Promise<void> =>
    app.useHere(import("../play/network/dialog.ts"), (part) => part.showNetworkDialog(app));
  return button(app.messages.strongerNetwork, show);
}
