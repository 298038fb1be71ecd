import { asFailure } from "./errors.ts";
import { onDemand } from "./modules.ts";

const load = onDemand(() => import("./engine/index.ts"));

/** The engine is not needed to show a board, so it loads when first asked for. */
export async function loadEngine(): Promise<typeof import("./engine/index.ts")> {
  try {
    return await load();
  } catch (thrown) {
    throw asFailure(thrown, "engine-failed");
  }
}
