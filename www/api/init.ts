import { badArgument } from "./check.ts";
import { asFailure } from "./errors.ts";
import { loadBoard, loaded } from "./load-board.ts";
import { compileDetector, compileReaders, once, onDemand, setFilesFolder } from "./modules.ts";

async function start<Bindings extends { default(input: object): Promise<unknown> }>(
  script: Promise<Bindings>,
  wasm: Promise<WebAssembly.Module>,
): Promise<Bindings> {
  try {
    const [bindings, module] = await Promise.all([script, wasm]);
    await bindings.default({ module_or_path: module });
    return bindings;
  } catch (thrown) {
    throw asFailure(thrown, "wasm-failed");
  }
}

const readersScript = onDemand(() => import("../generated/readers.js"));
const detectorScript = onDemand(() => import("../generated/detector.js"));

/** @internal For every other format and encoding. */
export const loadReaders: () => Promise<void> = once(async () => {
  loaded.readers = await start(readersScript(), compileReaders());
});

/** @internal For bytes that do not say truly how they are encoded. */
export const loadDetector: () => Promise<void> = once(async () => {
  loaded.detector = await start(detectorScript(), compileDetector());
});

/**
 * Loads the rules and the readers. It is safe to call twice, and tries again after a failure.
 * `base` is the folder of the package's `.wasm` and `.bin` files, if a bundler has left them behind.
 */
export async function init(given?: { base?: string | URL }): Promise<void> {
  const base = given?.base;
  if (base !== undefined) {
    try {
      setFilesFolder(base);
    } catch {
      throw badArgument("base", "the address of a folder");
    }
  }
  await Promise.all([loadBoard(), loadReaders(), loadDetector()]);
}
