// `<tengen-board live="…">`.

import { adopt } from "../../api/game.ts";
import type { Board } from "../board.ts";
import { readAddress } from "./address.ts";
import { controllerAt } from "./controllers.ts";
import { prepareLive } from "./prepare.ts";
import { Room } from "./room.ts";
import { coreFrom } from "./table.ts";

/** Resolves, once the server has answered, with the function that puts the game on the board. */
export async function embed(board: Board, address: string): Promise<() => void> {
  await prepareLive(board.state.settings.language);
  const place = readAddress(address);
  if (place.isBoard) {
    const { enterBoard, showGuest } = await import("../shared/guest.ts");
    const shared = await enterBoard(place);
    return () => showGuest(board, shared);
  }
  const room = await Room.enter(address);
  const goToRematch = async (): Promise<void> => {
    const show = await embed(board, room.next ?? address).catch(() => undefined);
    if (board.state.controller === controller) {
      show?.();
    }
  };
  const controller = controllerAt(board, room, {
    rematch: () => (room.next ? goToRematch : undefined),
  });
  return () => board.show(adopt(coreFrom(room.sgf)), controller);
}
