// @ts-check
// The custom-elements manifest. The analyzer reads the class, and the tables of docs/element.md
// give the rest. tests/built/manifest.test.js holds those tables to the element's code.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error: its declarations describe only its plugins.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { root, stop } from "./shell.js";

/** @typedef {Record<string, unknown>} Member */
/** @typedef {{ name: string, description?: string, members: Member[] }} Declaration */

const MODULE = "dist/lib/element.js";
const CLASS = "TengenBoard";
const TAG = "tengen-board";

/** @returns {Declaration} */
function analyseClass() {
  const folder = join(root, "www", "element");
  const modules = readdirSync(folder)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => {
      const source = readFileSync(join(folder, file), "utf8");
      return ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
    });
  /** @type {{ modules: { declarations: Declaration[] }[] }} */
  const analysed = create({ modules });
  const declarations = analysed.modules.flatMap((module) => module.declarations);
  return declarations.find(({ name }) => name === CLASS) ?? stop(`www/element has no ${CLASS}.`);
}

/**
 * The first and last cell of each row, in the table under a heading.
 * @param {string} manual
 * @param {string} heading
 * @returns {{ name: string, description: string }[]}
 */
function tableIn(manual, heading) {
  const section =
    manual.split(/^#+ /m).find((text) => text.split(/\r?\n/, 1)[0] === heading) ??
    stop(`docs/element.md has no heading "${heading}".`);
  const rows = [...section.matchAll(/^\| `(.+?)`.*\| (.+?) *\|$/gm)];
  return rows.map(([, name = "", description = ""]) => ({ name, description }));
}

/** @returns {object} */
export function manifest(manual = readFileSync(join(root, "docs", "element.md"), "utf8")) {
  /** @param {string} heading */
  const documented = (heading) => tableIn(manual, heading);
  const { description, members } = analyseClass();
  const element = {
    kind: "class",
    name: CLASS,
    description,
    customElement: true,
    tagName: TAG,
    superclass: { name: "HTMLElement", package: "global:" },
    members: members
      // The analyzer takes any assignment in a constructor for a field. Real ones have comments.
      .filter((member) => member.description && member.privacy !== "private" && !member.static)
      // The class that they come from is not exported.
      .map(({ inheritedFrom: _, ...member }) => member),
    attributes: documented("Attributes").map((attribute) => {
      const field = members.find(({ name }) => name === attribute.name);
      return { ...attribute, type: field?.type, fieldName: field?.name };
    }),
    events: documented("Events").map((event) => ({
      ...event,
      type: { text: `TengenEventMap["${event.name}"]` },
    })),
    slots: documented("Slots"),
    cssParts: documented("Parts"),
    cssProperties: documented("Variables"),
  };
  const declaration = { name: CLASS, module: MODULE };
  const exports = [
    { kind: "js", name: CLASS, declaration },
    { kind: "custom-element-definition", name: TAG, declaration },
  ];
  return {
    schemaVersion: "1.0.0",
    modules: [{ kind: "javascript-module", path: MODULE, declarations: [element], exports }],
  };
}
