// @ts-check
// The package as it was built, ready for use.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, stop } from "../build/shell.js";

const entry = join(root, "dist", "lib", "index.js");
if (!existsSync(entry)) {
  stop("The package is not built. Run `npm run build` first.");
}

/** @type {typeof import("../../www/api/index.ts")} */
export const tengen = await import(pathToFileURL(entry).href);
await tengen.init();
