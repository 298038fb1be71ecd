import { instantiate } from "../generated/board.js";
import { failure } from "./errors.ts";
import { compileBoard, once } from "./modules.ts";

let isReady = false;

const load = once(async () => {
  await instantiate(await compileBoard());
  isReady = true;
});

/** Loads the rules. It is safe to call twice, and tries again after a failure. */
export function init(): Promise<void> {
  return load();
}

/** @internal */
export function requireInit(): void {
  if (!isReady) {
    throw failure("not-ready", "Tengen is not loaded yet: await init() first");
  }
}
