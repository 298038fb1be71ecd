// Finds, soon after the page has opened, the live games that cannot wait until they are opened.

import type { RoomState } from "../../element/host.ts";
import type { Entry } from "../library/entry.ts";
import type { App } from "../shell/app.ts";

export function isUnderWay({ match, summary }: Entry): boolean {
  return match?.address !== undefined && !summary.result;
}

/** A clock may be running, or a move may not have been sent. */
function isPressing({ match }: Entry): boolean {
  const { setup, waiting } = JSON.parse(match?.log ?? "") as RoomState;
  return Boolean(setup.clock || waiting?.length);
}

export async function attendToPressingGames(app: App): Promise<void> {
  const games = await app.library.games.read((tables) => tables.recent("game", isUnderWay));
  const pressing = games?.filter(isPressing);
  if (pressing?.length) {
    await (await app.load(import("./absence.ts"))).attendTo(app, pressing);
  }
}
