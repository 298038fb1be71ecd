// @ts-check
// Builds the whole command, with dist/site inside it, as dist/tengen.
// With --quick it is barely optimised, and stays where the tests look for it.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { serverNotices } from "./notices.js";
import { cargoOptions, programOf } from "./server-program.js";
import { root, run, stop } from "./shell.js";
import { ensureRust } from "./toolchain.js";

const site = join(root, "dist", "site");
const isQuick = process.argv.includes("--quick");
const profile = isQuick ? "server-quick" : "server";
const program = programOf(profile);

/** @returns {string} the path of a file that holds, in Rust, what `src/main.rs` includes */
function listFiles() {
  const folder = dirname(program);
  mkdirSync(folder, { recursive: true });
  const licenses = join(folder, "LICENSES-server.txt");
  writeFileSync(licenses, serverNotices());

  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll(sep, "/"), join(site, path)]);
  const entries = [...files, [basename(licenses), licenses]].map(
    ([name, path]) => `(${JSON.stringify(name)}, include_bytes!(${JSON.stringify(path)})),`,
  );
  const list = join(folder, "site-files.rs");
  writeFileSync(list, `&[\n${entries.join("\n")}\n]\n`);
  return list;
}

if (!existsSync(site)) {
  stop("The site is not built yet. Use: npm run build:server");
}
ensureRust();
process.env.TENGEN_SITE_FILES = listFiles();
run("cargo", ["rustc", ...cargoOptions(profile), "--", "--cfg", "site_inside"]);
if (!isQuick) {
  const copy = join(root, "dist", basename(program));
  // A program that is running can be removed, but not written over.
  rmSync(copy, { force: true });
  copyFileSync(program, copy);
  console.log(`Wrote ${copy}`);
}
