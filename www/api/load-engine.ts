import { asFailure } from "./errors.ts";

/** The engine is not needed to show a board, so it loads when first asked for. */
export async function loadEngine(): Promise<typeof import("./engine/index.ts")> {
  try {
    return await import("./engine/index.ts");
  } catch (thrown) {
    throw asFailure(thrown, "engine-failed");
  }
}
