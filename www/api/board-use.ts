import { failure } from "./errors.ts";

/** @internal What the board's module is loaded for: new games, records too, or everything. */
export type BoardUse = "play" | "review" | "all";

/** @internal */
export function notReady(): Error {
  return failure("not-ready", "Tengen is not loaded yet: await init() first");
}
