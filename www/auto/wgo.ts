// The settings of WGo's players that depend on the record.

import { commit, type Game } from "../api/game.ts";
import type { TengenBoard } from "../element/index.ts";

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/** WGo's settings are the inside of an object, such as `m: 3, 2: 1`. */
function numberIn(settings: string, key: string | number): number {
  return Number(settings.match(`\\b${key}["']?\\s*:\\s*(\\d+)`)?.[1] ?? 0);
}

/** `section: {top: 10, right: 9}` counts the lines that are cut off at each side. */
function cropOf(settings: string, [width, height]: readonly [number, number]): string {
  const cut = (side: string): number => numberIn(settings, side);
  const lowerLeft = `${COLUMNS[cut("left")]}${cut("bottom") + 1}`;
  return `${lowerLeft}:${COLUMNS[width - 1 - cut("right")]}${height - cut("top")}`;
}

/** A path is a number of nodes, or as in `m: 3, 2: 1`, three nodes with the second alternative at the second. */
function followPath(game: Game, path: string): void {
  const depth = path.includes(":") ? numberIn(path, "m") : Number.parseInt(path, 10);
  commit(
    game,
    (core) => {
      core.seek(0);
      for (let step = 1; step <= depth && core.step(1); step++) {
        core.switchVariation(numberIn(path, step));
      }
    },
    "page",
  );
}

/** Tengen's own `data-crop` and `data-move` come first. */
export function followWgoSettings(board: TengenBoard, settings: DOMStringMap): void {
  const { wgoBoard, wgoMove, crop, move } = settings;
  const { game } = board;
  if (game && wgoBoard?.includes("section") && crop === undefined) {
    board.crop = cropOf(wgoBoard, game.size);
  }
  if (game && wgoMove && move === undefined && board.mode !== "problem") {
    followPath(game, wgoMove);
  }
}
