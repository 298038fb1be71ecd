// @ts-check
// Builds the site into dist/site: the app, the embed files, the examples and the downloads.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { zipSync } from "fflate";
import { runnerImport } from "vite";
import { bundle } from "./bundle.js";
import { NOTICES, notices } from "./notices.js";
import { npm, root } from "./shell.js";
import { singleFile } from "./single-file.js";

const ICON_SIDES = [180, 192, 512];
/** Fills the icon's round corners, since launchers cut out a shape of their own. */
const WOOD = "#e3b968";
/** The package's files that a page has no use for. */
const FOR_EDITORS = /(\.d\.ts|\btypes|custom-elements\.json)$/;
/** What the service worker need not fetch: the host's settings, and a large duplicate. */
const NOT_FOR_OFFLINE = ["_headers", "tengen/standalone.js"];

const lib = join(root, "dist", "lib");
const site = join(root, "dist", "site");

/** @type {(path: string, content: string | Uint8Array) => void} */
const write = (path, content) => writeFileSync(join(site, path), content);
/** @type {(path: string) => Buffer} */
const read = (path) => readFileSync(join(site, path));

/** @returns {string[]} */
function filesSoFar() {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

function addIcons() {
  for (const side of ICON_SIDES) {
    const picture = new Resvg(read("icon.svg"), {
      background: WOOD,
      fitTo: { mode: "width", value: side },
      font: { loadSystemFonts: false },
    });
    write(`icon-${side}.png`, picture.render().asPng());
  }
}

async function addExamples() {
  const source = join(root, "www", "examples");
  /** @type {{ module: typeof import("../../www/examples/page.ts") }} */
  const { module } = await runnerImport(join(source, "page.ts"));
  for (const [name, page] of module.pages()) {
    write(name, page);
  }
  cpSync(join(source, "files"), join(site, "examples"), { recursive: true });
}

/** Its text changes with any file's, which is how browsers notice an update. */
async function addServiceWorker() {
  const files = filesSoFar().filter((path) => !NOT_FOR_OFFLINE.includes(path));
  const hash = files.reduce((sum, path) => sum.update(path).update(read(path)), createHash("sha1"));
  const release = { version: hash.digest("hex"), files };
  const worker = await bundle("service-worker", { RELEASE: JSON.stringify(release) });
  write("service-worker.js", worker.text(".js"));
}

if (!existsSync(join(lib, NOTICES))) {
  npm(["run", "--silent", "build:lib"]);
}
const licenses = notices((await bundle("site")).sources);
write(NOTICES, licenses);
addIcons();
cpSync(lib, join(site, "tengen"), { recursive: true, filter: (path) => !FOR_EDITORS.test(path) });
await addExamples();
await addServiceWorker();

const embedFiles = filesSoFar().filter((path) => path.startsWith("tengen/"));
write("tengen.zip", zipSync(Object.fromEntries(embedFiles.map((path) => [path, read(path)]))));
write("tengen-offline.html", await singleFile(licenses));
