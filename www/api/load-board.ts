// The board's module in one piece. In the package, load-board-part.ts takes this file's place.

import instantiate, { type Core } from "../generated/board.js";
import { type BoardUse, notReady } from "./board-use.ts";
import { compile, once } from "./modules.ts";

/** @internal */
export {
  Choices,
  maxFileBytes,
  pointName,
  readIfSgf,
  readSaved,
} from "../generated/board.js";

let isLoaded = false;

/** @internal All that a board needs for a game or for SGF in UTF-8. */
export const loadBoard: (use?: BoardUse) => Promise<void> = once(async () => {
  const address = (): URL => new URL("../generated/board.wasm?no-inline", import.meta.url);
  await instantiate({ module_or_path: await compile("board", address) });
  isLoaded = true;
});

/** @internal */
export function requireInit(_use?: BoardUse): void {
  if (!isLoaded) {
    throw notReady();
  }
}

/** @internal */
export function inLargestBuild(core: Core): Core {
  return core;
}
