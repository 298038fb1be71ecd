import { badArgument } from "./check.ts";
import { loadBoard } from "./load-board.ts";
import { setFilesFolder } from "./modules.ts";
import { loadConverter } from "./records.ts";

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
  await Promise.all([loadBoard(), loadConverter().then(({ loadAll }) => loadAll())]);
}
