import instantiate from "../generated/board.js";
import { failure } from "./errors.ts";
import { compileBoard, once } from "./modules.ts";

/** @internal The modules that have arrived. */
export const loaded: {
  board?: true;
  readers?: typeof import("../generated/readers.js");
  detector?: typeof import("../generated/detector.js");
} = {};

/** @internal All that a board needs for a game or for SGF in UTF-8. */
export const loadBoard: () => Promise<void> = once(async () => {
  await instantiate({ module_or_path: await compileBoard() });
  loaded.board = true;
});

/** @internal */
export function notReady(): Error {
  return failure("not-ready", "Tengen is not loaded yet: await init() first");
}

/** @internal */
export function requireInit(): void {
  if (!loaded.board) {
    throw notReady();
  }
}
