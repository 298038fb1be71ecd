// @ts-check
// Every figure of docs/performance.md but the download's, on what `npm run build` wrote.
// Usage: npm run bench -- [--games FOLDER] [moves] [scale] [page] [loading]

import { cpus, loadavg } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { root, stop } from "../../build/shell.js";
import { benchLoading } from "./loading.js";
import { benchMoves } from "./moves.js";
import { benchPage } from "./page.js";
import { benchScale } from "./scale.js";

const USAGE = "Usage: npm run bench -- [--games FOLDER] [moves] [scale] [page] [loading]";

function readArguments() {
  try {
    return parseArgs({ options: { games: { type: "string" } }, allowPositionals: true });
  } catch {
    return stop(USAGE);
  }
}

const { values, positionals } = readArguments();
const folder = values.games
  ? resolve(process.env.INIT_CWD ?? ".", values.games)
  : join(root, "..", "shared", "data", "scoring");
const parts = new Map([
  ["moves", async () => benchMoves(folder)],
  ["scale", benchScale],
  ["page", benchPage],
  ["loading", benchLoading],
]);
const names = positionals.length > 0 ? positionals : [...parts.keys()];
const wanted = names.map((name) => parts.get(name) ?? stop(USAGE));

const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
console.log(`${machine}, Node ${process.versions.node}`);
for (const part of wanted) {
  await part();
}
