// A class's game as a page holds it, and its players and result in words.

import { COLORS } from "../../api/colors.ts";
import { Room, type RoomState, writeAddress } from "../../element/host.ts";
import { type Color, readResult } from "../../generated/board.js";
import type { App } from "../shell/app.ts";
import type { Line } from "./line.ts";
import type { ClassGame, Player } from "./protocol.ts";

export function nameAt(app: App, game: ClassGame, color: Color): string {
  const player = game[color];
  return typeof player === "number" ? (game.setup[color] ?? "") : app.words.classes.players[player];
}

export function colorOf(game: ClassGame, player: Player): Color | undefined {
  return COLORS.find((color) => game[color] === player);
}

/** It has nothing to show until it follows the server, unless an earlier state is given. */
export function roomOf(
  app: App,
  { server, secret }: Line<unknown>,
  game: ClassGame,
  seat?: Color,
  earlier?: RoomState,
): Room {
  const setup = {
    ...game.setup,
    black: nameAt(app, game, "black"),
    white: nameAt(app, game, "white"),
  };
  const address = writeAddress({ server, room: game.room ?? "", secret });
  const room = new Room(address, seat, { events: [], ...earlier, setup });
  // The computer has no page, and is never away.
  return game.white === "computer" || game.black === "computer"
    ? Object.assign(room, { isHere: () => undefined })
    : room;
}

export function resultInWords(app: App, game: ClassGame): string {
  const say = app.words.classes.results;
  const [black, white] = [nameAt(app, game, "black"), nameAt(app, game, "white")];
  const outcome = readResult(game.result ?? "");
  if (!outcome?.winner) {
    return (outcome?.by === "count" ? say.tie : say.none)(black, white);
  }
  const [winner, loser] = outcome.winner === "black" ? [black, white] : [white, black];
  return say.beat(winner, loser, outcome.by === "count" ? outcome.margin : undefined);
}
