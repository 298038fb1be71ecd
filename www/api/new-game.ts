import type { Core } from "../generated/board.js";
import * as check from "./check.ts";
import { Choices, requireInit } from "./load-board.ts";
import type { GameOptions } from "./types.ts";

function sides(size: GameOptions["size"] = 19): [number, number] {
  const pair: unknown[] = Array.isArray(size) ? size : [size, size];
  if (pair.length !== 2) {
    throw check.badArgument("size", "a number or [width, height]");
  }
  return [check.whole(pair[0], "size"), check.whole(pair[1], "size")];
}

export function startGame(given: GameOptions | undefined): Core {
  requireInit("play");
  const options = check.options(given, "options");
  const setup = check.options(options.setup, "setup");
  const rules = check.text(options.rules ?? "japanese", "rules");
  const komi = check.optionalNumber(options.komi, "komi");
  const choices = new Choices(...sides(options.size), rules, komi);
  try {
    const placesFreely = check.flag(options.freeHandicap ?? false, "freeHandicap");
    choices.handicap(check.whole(options.handicap ?? 0, "handicap"), placesFreely);
    choices.captureTarget(check.whole(options.captureTarget ?? 1, "captureTarget", 1));
    choices.stones(check.texts(setup.black ?? [], "setup.black"), true);
    choices.stones(check.texts(setup.white ?? [], "setup.white"), false);
    if (setup.turn !== undefined) {
      choices.turn(check.isBlack(setup.turn, "setup.turn"));
    }
    return choices.start();
  } finally {
    choices.free();
  }
}
