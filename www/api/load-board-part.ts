// The package's load-board.ts. Of three builds, it fetches the smallest that serves the page.

import type * as Whole from "../generated/board.js";
import type * as Package from "../generated/package/board.js";
import { type BoardUse, notReady } from "./board-use.ts";
import { once, onDemand, startModule } from "./modules.ts";
import { useOnce } from "./use-once.ts";

type Bindings = typeof Whole & Pick<typeof Package, "scoreRows">;

/** Each serves the uses before it too. */
const USES: BoardUse[] = ["play", "review", "all"];

/** @internal Those of the largest build that has loaded. */
export let Choices: typeof Whole.Choices;
export let maxFileBytes: typeof Whole.maxFileBytes;
export let pointName: typeof Whole.pointName;
export let readIfSgf: typeof Whole.readIfSgf;
export let readSaved: typeof Whole.readSaved;
export let scoreRows: typeof Package.scoreRows;
let Core: typeof Whole.Core;

/** Places in `USES`. */
let largestAskedFor = 0;
let largestLoaded = -1;

function build(
  name: string,
  script: () => Promise<unknown>,
  address: () => URL,
): () => Promise<Bindings> {
  const loadScript = onDemand(script as () => Promise<Bindings>);
  return once(() => startModule(name, loadScript, address));
}

const BUILDS = [
  build(
    "board-play",
    () => import("../generated/package/board-play.js"),
    () => new URL("../generated/package/board-play.wasm?no-inline", import.meta.url),
  ),
  build(
    "board-review",
    () => import("../generated/package/board-review.js"),
    () => new URL("../generated/package/board-review.wasm?no-inline", import.meta.url),
  ),
  build(
    "board",
    () => import("../generated/package/board.js"),
    () => new URL("../generated/package/board.wasm?no-inline", import.meta.url),
  ),
];

/** @internal */
export async function loadBoard(use: BoardUse = "all"): Promise<void> {
  largestAskedFor = Math.max(largestAskedFor, USES.indexOf(use));
  // Boards that join the page together share one build.
  await undefined;
  if (USES.indexOf(use) <= largestLoaded) {
    return;
  }
  const chosen = largestAskedFor;
  const bindings = await BUILDS[chosen]?.();
  if (bindings && chosen > largestLoaded) {
    largestLoaded = chosen;
    ({ Choices, Core, maxFileBytes, pointName, readIfSgf, readSaved, scoreRows } = bindings);
  }
}

/** @internal */
export function requireInit(use: BoardUse = "all"): void {
  if (USES.indexOf(use) > largestLoaded) {
    throw notReady();
  }
}

/** @internal A game that a smaller build has made moves over, as a saved game would. */
export function inLargestBuild(core: Whole.Core): Whole.Core {
  const isThere: boolean = core instanceof Core;
  if (isThere) {
    return core;
  }
  return useOnce(core, () => {
    const moved = useOnce(readSaved(core.sgf()), (reader) => reader.take(0) as Whole.Core);
    moved.goToPlace(core.place());
    return moved;
  });
}
