import type { ReadonlyCore } from "./core.ts";

const ASKINGS = ["tap", "count", "show"] as const;

/** @internal */
export type Asking = (typeof ASKINGS)[number];

/** @internal How a page is answered, by the first word of its goal. Any other is answered by moves. */
export function askingOf(core: ReadonlyCore): Asking | undefined {
  const goal = core.goal();
  return ASKINGS.find((word) => goal?.startsWith(word));
}
