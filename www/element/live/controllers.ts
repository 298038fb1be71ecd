import type { Board } from "../board.ts";
import type { Controller } from "../controller.ts";
import type { MatchOptions } from "./follower.ts";
import { SeatController } from "./seat.ts";
import type { Table } from "./table.ts";
import { WatchController } from "./watching.ts";

export function controllerAt(board: Board, table: Table, page: MatchOptions): Controller {
  return table.seat
    ? new SeatController(board, table, table.seat, page)
    : new WatchController(board, table, page);
}
