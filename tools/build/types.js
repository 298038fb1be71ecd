// @ts-check
// The package's types: the declarations that its two entries reach, less all that is @internal.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { run, stop } from "./shell.js";

const ENTRIES = { index: "api/index", element: "element/index", figure: "figure/index" };
const RELATIVE_IMPORT = /(?<=(?:from |import\(?\s*)")(\.[^"]*)\.[jt]s(?=")/g;

/** @param {string} folder the package's */
export function writeTypes(folder) {
  const emitted = mkdtempSync(join(tmpdir(), "tengen-types-"));
  run(process.execPath, [
    ...["node_modules/typescript/bin/tsc", "--ignoreConfig", "--noCheck", "--declaration"],
    ...["--emitDeclarationOnly", "--stripInternal", "--rootDir", "www", "--outDir", emitted],
    ...Object.values(ENTRIES).map((entry) => `www/${entry}.ts`),
  ]);

  const reached = new Set(Object.values(ENTRIES));
  for (const module of reached) {
    const text = readFileSync(join(emitted, `${module}.d.ts`), "utf8");
    for (const [, path = ""] of text.matchAll(RELATIVE_IMPORT)) {
      if (path.includes("generated/")) {
        stop(`www/${module}.ts would make the generated bindings public. Mark that @internal.`);
      }
      reached.add(posix.join(posix.dirname(module), path));
    }
    const file = join(folder, "types", `${module}.d.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text.replace(RELATIVE_IMPORT, "$1.js"));
  }
  for (const [name, module] of Object.entries(ENTRIES)) {
    writeFileSync(join(folder, `${name}.d.ts`), `export * from "./types/${module}.js";\n`);
  }
  rmSync(emitted, { recursive: true });
}
