// The module that keeps a game between two devices.

import instantiate from "../generated/live.js";
import { compile, once } from "./modules.ts";

/** Nothing else of the module can be used until this has resolved. */
export const loadMatches: () => Promise<void> = once(async () => {
  const address = (): URL => new URL("../generated/live.wasm?no-inline", import.meta.url);
  await instantiate({ module_or_path: await compile("live", address) });
});
