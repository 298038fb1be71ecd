// The recipes of docs/recipes.md for esbuild and webpack, on the last build. Vite's is in npm.test.js.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import express from "express";
import webpack from "webpack";
import { root } from "../../tools/build/shell.js";
import { chromiumPath } from "../../tools/check/browsers.js";
import { serve } from "../../tools/serve/server.js";
import { scratch } from "./support.js";

const lib = join(root, "dist", "lib");
const GAME = `(async () => {
  const board = document.querySelector("tengen-board");
  await board.ready;
  const { point } = await board.game.suggestMove({ level: 1, seed: 1 });
  document.title = board.game.moveNumber + " " + typeof point;
})();`;

function project(name, source) {
  const folder = join(scratch, name);
  const installed = join(folder, "node_modules", "tengen");
  cpSync(lib, join(installed, "dist", "lib"), { recursive: true });
  cpSync(join(root, "package.json"), join(installed, "package.json"));
  mkdirSync(join(folder, "out"));
  writeFileSync(join(folder, "main.js"), `import "tengen/element";\n${source}\n${GAME}`);
  return { entry: join(folder, "main.js"), out: join(folder, "out") };
}

function copyBinaries(folder) {
  for (const file of readdirSync(lib).filter((name) => /\.(wasm|bin)$/.test(name))) {
    cpSync(join(lib, file), join(folder, file));
  }
}

/** The diagram needs the readers, and the move needs the engine and its network. */
async function assertWorks(context, out, scriptType) {
  const page = `<!doctype html><tengen-board>$$ ---\n$$ | 1 2</tengen-board>
    <script type="${scriptType}" src="main.js"></script>`;
  writeFileSync(join(out, "index.html"), page);
  const server = await serve(express.static(out));
  const browser = await chromium.launch({ executablePath: chromiumPath });
  context.after(() => browser.close().finally(server.close));
  const tab = await browser.newPage();
  const failed = new Promise((_, reject) => tab.on("pageerror", reject));
  await tab.goto(server.origin);
  await Promise.race([
    tab.waitForFunction(() => document.title, undefined, { timeout: 120_000 }),
    failed,
  ]);
  assert.equal(await tab.title(), "2 string");
}

test("esbuild, with the files copied beside its modules", async (context) => {
  const { entry, out } = project("esbuild-modules", "");
  await esbuild.build({
    entryPoints: [entry],
    outdir: out,
    bundle: true,
    format: "esm",
    splitting: true,
  });
  copyBinaries(out);
  await assertWorks(context, out, "module");
});

test("esbuild, as a classic script that is told where the files are", async (context) => {
  const { entry, out } = project(
    "esbuild-script",
    `import { init } from "tengen";\ninit({ base: "go" });`,
  );
  await esbuild.build({ entryPoints: [entry], outdir: out, bundle: true, logLevel: "error" });
  copyBinaries(join(out, "go"));
  await assertWorks(context, out, "text/javascript");
});

test("webpack, with no settings", async (context) => {
  const { entry, out } = project("webpack", "");
  const options = { mode: "production", entry, output: { path: out }, performance: false };
  const { errors, warnings } = (await promisify(webpack)(options)).toJson();
  assert.deepEqual([...errors, ...warnings], []);
  await assertWorks(context, out, "text/javascript");
});
