// @ts-check
// npm runs this before it packs the package, and when it installs it from git.

import { resolve } from "node:path";
import { npm, root } from "./shell.js";

// It also runs it after installing the build tools in a checkout, which needs no build.
const isInCheckout = resolve(process.env.INIT_CWD ?? root) === resolve(root);
const isInstallingTools = isInCheckout && /^(install|ci)$/.test(process.env.npm_command ?? "");
if (!isInstallingTools) {
  npm(["run", "--silent", "build:wasm"]);
  npm(["run", "--silent", "build:lib"]);
}
