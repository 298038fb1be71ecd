// The ways from one screen to a live game.

import type { Room } from "../../element/host.ts";
import type { App } from "../shell/app.ts";

export function goToGame(app: App, address: string): void {
  app.go(new URL(address).hash.slice(1));
}

/** There is none until both players have agreed. */
export function wayToRematch(app: App, { next }: Room): (() => void) | undefined {
  return next ? () => goToGame(app, next) : undefined;
}
