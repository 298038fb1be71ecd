// A pupil's game in class.

import * as v from "valibot";
import { adopt } from "../../../api/game.ts";
import {
  controllerAt,
  coreFrom,
  prepareLive,
  type Room,
  type RoomState,
} from "../../../element/host.ts";
import { button } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { colorOf, roomOf } from "../games.ts";
import type { ClassGame } from "../protocol.ts";
import type { Desk } from "./desk.ts";

/** A move that has not been sent outlasts a reload. */
const IN_TAB = { version: 1, shape: v.object({ seat: v.string(), log: v.string() }) };
const KEY = "class-game";

function seatAt(app: App, desk: Desk, game: ClassGame): Room {
  const { tab } = app.library;
  const color = colorOf(game, desk.view?.id ?? 0);
  const [kept, seat] = [tab.read(KEY, IN_TAB), `${game.room} ${color}`];
  const earlier = kept?.seat === seat ? (JSON.parse(kept.log) as RoomState) : undefined;
  const room = roomOf(app, desk.line, game, color, earlier);
  const keep = (): unknown => tab.write(KEY, IN_TAB, { seat, log: JSON.stringify(room.state) });
  room.onChange(keep, desk.signal);
  desk.keepWhenOver(room);
  return room;
}

export async function playingScreen(app: App, desk: Desk, game: ClassGame): Promise<Screen> {
  await prepareLive(app.language);
  if (desk.match?.id !== game.id) {
    desk.match = { id: game.id, room: seatAt(app, desk, game) };
  }
  const { room } = desk.match;
  const controller = controllerAt(app.board, room, {
    isInClass: true,
    rematch: () => undefined,
    reviewButton: () => button(app.words.pupil.done, () => desk.leaveGame(), { isPrimary: true }),
  });
  return { name: "learn", enter: () => app.show(adopt(coreFrom(room.sgf)), controller) };
}
