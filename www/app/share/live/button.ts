import { type ButtonOptions, button, type Piece, when } from "../../../ui/controls.ts";
import { serverOfSite } from "../../live/server.ts";
import type { App } from "../../shell/app.ts";

/** A game with another device has links of its own. */
export function shareLiveButton(app: App, look: ButtonOptions = {}): Piece {
  const share = (): Promise<void> =>
    app.useHere(import("./sharing.ts"), (part) => part.shareLive(app));
  const { screen, link } = app.document ?? {};
  const fits = screen === "review" || (screen === "play" && !link?.color);
  return when(serverOfSite() && fits, () => button(app.words.share.live.title, share, look));
}
