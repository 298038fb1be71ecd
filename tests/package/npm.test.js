// The package as its users get it: installed in an empty project.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { chromium } from "@playwright/test";
import express from "express";
import * as vite from "vite";
import { npmCommand, root } from "../../tools/build/shell.js";
import { chromiumPath } from "../../tools/check/browsers.js";
import { LOOPBACK } from "../../tools/serve/network.js";
import { serve } from "../../tools/serve/server.js";
import { gitUrl, run, scratch, sharedTarget } from "./support.js";

/** Black has 8 points and a dead stone, against 5 points and komi. */
const SCORE_A_GAME = `
  await init();
  const game = new Game({ size: 5, komi: 0.5, setup: { black: ["B2", "B4"], white: ["A1"] } });
  for (const row of [1, 2, 3, 4, 5]) {
    game.play("C" + row);
    game.play("D" + row);
  }
  const { result } = game.score({ dead: await game.deadStones() });`;
const RESULT = "B+3.5";

const pageImporting = (api, element) => `<!doctype html><link rel="icon" href="data:,">
  <tengen-board></tengen-board>
  <script type="module">
    import "${element}";
    import { init, Game } from "${api}";
    ${SCORE_A_GAME}
    const board = Object.assign(document.querySelector("tengen-board"), { game });
    await board.ready;
    document.title = result;
  </script>`;

const TYPED = `
  import { Game, init, type Score, type TengenError } from "tengen";
  import type { TengenBoard } from "tengen/element";
  await init();
  export const score: Score = new Game({ size: [9, 13], rules: "aga" }).score();
  export const codeOf = (error: TengenError): string => error.code;
  const board: TengenBoard = document.createElement("tengen-board");
  board.addEventListener("tengen-move", ({ detail }) => detail.captured.join());
  // @ts-expect-error: no such mode
  board.mode = "watch";
  // @ts-expect-error: internal
  board.connectedCallback();
  // @ts-expect-error: internal
  export { coreOf } from "tengen";`;

const SOURCES = {
  "the tarball": () => {
    const packed = run(root, npmCommand(["pack", "--silent", "--pack-destination", scratch]));
    return join(scratch, packed.trim().split("\n").at(-1));
  },
  "a git URL": () => `git+${gitUrl()}`,
};

let browser;
before(async () => {
  browser = await chromium.launch({ executablePath: chromiumPath });
});
after(() => browser.close());

async function assertPlays(address) {
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(address);
  const titled = page.waitForFunction(() => document.title, undefined, { timeout: 120_000 });
  await Promise.race([titled, failed]);
  assert.equal(await page.title(), RESULT);
  assert.equal(page.workers().length, 1);
  assert.match(await page.getByRole("status").textContent(), /White played D5/);
  await page.close();
}

async function assertFolderPlays(context, folder, path) {
  const { origin, close } = await serve(express.static(folder));
  context.after(close);
  await assertPlays(origin + path);
}

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const project = join(scratch, name.replaceAll(" ", "-"));
    const write = (file, text) => writeFileSync(join(project, file), text);
    const viteOptions = { root: project, configFile: false, logLevel: "error" };

    before(() => {
      mkdirSync(project);
      write("package.json", '{ "type": "module" }');
      write("index.html", pageImporting("tengen", "tengen/element"));
      const install = ["install", "--no-audit", "--no-fund", "--prefer-offline", source()];
      run(project, npmCommand(install), {
        env: { ...process.env, CARGO_TARGET_DIR: sharedTarget, NODE_ENV: "development" },
      });
    });

    test("it plays and scores in Node, where importing the element does no harm", () => {
      write(
        "main.js",
        `const globals = Reflect.ownKeys(globalThis).length;
        await import("tengen/element");
        const { init, Game } = await import("tengen");
        console.log(Reflect.ownKeys(globalThis).length - globals);
        ${SCORE_A_GAME}
        console.log(result);`,
      );
      assert.equal(run(project, [process.execPath, ["main.js"]]), `0\n${RESULT}\n`);
    });

    test("it plays in a plain page", async (context) => {
      const lib = "./node_modules/tengen/dist/lib";
      write("plain.html", pageImporting(`${lib}/index.js`, `${lib}/element.js`));
      await assertFolderPlays(context, project, "/plain.html");
    });

    test("it plays in Vite's dev server", async (context) => {
      const server = await vite.createServer({
        ...viteOptions,
        server: { host: LOOPBACK, port: 0 },
      });
      context.after(() => server.close());
      await server.listen();
      await assertPlays(server.resolvedUrls.local[0]);
    });

    test("it plays in Vite's build", async (context) => {
      await vite.build(viteOptions);
      await assertFolderPlays(context, join(project, "dist"), "/");
    });

    test("its types pass in a strict project, and show no bindings", () => {
      write("typed.ts", TYPED);
      const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
      for (const module of ["nodenext", "preserve"]) {
        const options = ["--strict", "--noEmit", "--target", "es2022", "--module", module];
        run(project, [process.execPath, [tsc, ...options, "typed.ts"]]);
      }
      const lib = join(project, "node_modules", "tengen", "dist", "lib");
      const types = readdirSync(lib, { recursive: true }).filter((file) => file.endsWith(".d.ts"));
      for (const file of types) {
        assert.doesNotMatch(readFileSync(join(lib, file), "utf8"), /generated|\bCore\b|@internal/);
      }
    });
  });
}
