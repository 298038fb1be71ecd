// Makes a game for a friend at another device.

import { opposite } from "../../api/colors.ts";
import { useOnce } from "../../api/use-once.ts";
import { post, prepareLive, Room } from "../../element/host.ts";
import { type Color, LinkMatch, type Setup } from "../../generated/live.js";
import type { GameDocument } from "../library/document.ts";
import type { App } from "../shell/app.ts";
import { newLinkId } from "./match-link.ts";
import { documentFor } from "./record.ts";
import { newSeat } from "./rooms.ts";

/** Rejects with the server's code. */
export async function makeLiveGame(
  app: App,
  server: string,
  setup: Setup,
  seat: Color,
): Promise<GameDocument> {
  await prepareLive(app.language);
  const seats = await post(server, "games", setup);
  // The page knows where it has reached the server better than one behind a proxy does.
  const addressOf = (color: Color): string => server + new URL(seats[color]).hash;
  return newSeat(await Room.enter(addressOf(seat)), seat, addressOf(opposite(seat)));
}

export async function makeLinkGame(app: App, setup: Setup, seat: Color): Promise<GameDocument> {
  await prepareLive(app.language);
  return useOnce(new LinkMatch({ setup: { ...setup, hints: true }, events: [] }), (match) => {
    const details = { log: JSON.stringify(match.letter()), sent: 0 };
    return Object.assign(documentFor(match.sgf(), newLinkId(), seat), { match: details });
  });
}
