import instantiate from "../generated/board.js";
import { failure } from "./errors.ts";
import { compileBoard, once } from "./modules.ts";

let isLoaded = false;

/** @internal All that a board needs for a game or for SGF in UTF-8. */
export const loadBoard: () => Promise<void> = once(async () => {
  await instantiate({ module_or_path: await compileBoard() });
  isLoaded = true;
});

/** @internal */
export function notReady(): Error {
  return failure("not-ready", "Tengen is not loaded yet: await init() first");
}

/** @internal */
export function requireInit(): void {
  if (!isLoaded) {
    throw notReady();
  }
}
