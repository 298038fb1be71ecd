// @ts-check
// The custom-elements manifest. Every name and type in it is read from the element's code, and
// every description from its comments or from the tables of docs/embedding.md.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const MODULE = "dist/lib/element.js";
const CLASS = "TengenBoard";
const TAG = "tengen-board";

/** A public getter or method in a declaration file, with the comment above it. */
const MEMBER = /\/\*\*((?:(?!\*\/)[\s\S])*)\*\/\n {4}(get )?(\w+)\((.*)\): (.*);/g;
const EVENT = /^ {4}"([\w-]+)": (\{[\s\S]*?^ {4}\}|\w+);/gm;

/** @param {string} text */
const oneLine = (text) => text.replace(/\s*\n\s*(\* )?/g, " ").trim();

/** @returns {string} */
function elementSource() {
  const folder = join(root, "www", "element");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|css)$/.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
}

/**
 * The last cell of the row that names it, in the table under that heading.
 * @param {string} heading
 * @param {string} name
 * @returns {string | undefined}
 */
function documented(heading, name) {
  const sections = readFileSync(join(root, "docs", "embedding.md"), "utf8").split(/^#+ /m);
  const lines = sections.find((section) => section.startsWith(`${heading}\n`))?.split("\n");
  const rows = lines?.map((line) => line.split("|").slice(1, -1));
  const row = rows?.find(([names]) => names?.includes(`\`${name}\``));
  return row?.at(-1)?.trim();
}

/**
 * @param {string} declarations
 * @param {readonly string[]} attributes
 */
function members(declarations, attributes) {
  return [...declarations.matchAll(MEMBER)].map(
    ([, comment = "", getter, name = "", list = "", text]) => {
      const description = oneLine(comment);
      if (getter) {
        const readonly = !declarations.includes(`set ${name}(`);
        const attribute = attributes.find((each) => each === name);
        return { kind: "field", name, description, type: { text }, readonly, attribute };
      }
      const parameters = [...list.matchAll(/(\w+)(\?)?: ([^,]+)/g)].map(
        ([, name, optional, text]) => ({ name, optional: Boolean(optional), type: { text } }),
      );
      return { kind: "method", name, description, parameters, return: { type: { text } } };
    },
  );
}

/**
 * @param {Map<string, string>} declarations of the package's modules
 * @param {readonly string[]} attributes that the built element observes
 * @returns {object}
 */
export function manifest(declarations, attributes) {
  const source = elementSource();
  /** @type {(heading: string, pattern: RegExp) => object[]} */
  const listed = (heading, pattern) => {
    const names = [...source.matchAll(pattern)].flatMap(([, text = ""]) => text.split(" "));
    return [...new Set(names)]
      .sort()
      .map((name) => ({ name, description: documented(heading, name) }));
  };
  const classes = [...declarations]
    .filter(([module]) => module.startsWith("element/"))
    .map(([, text]) => text)
    .join("\n");
  const fields = members(classes, attributes);
  const events = [...(declarations.get("element/events") ?? "").matchAll(EVENT)];

  const element = {
    kind: "class",
    name: CLASS,
    description: "A game, a record, a diagram or a problem on a Go board.",
    customElement: true,
    tagName: TAG,
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: attributes.map((name) => {
      const field = fields.find((member) => member.name === name);
      const description = documented("Attributes", name);
      return { name, description, type: field?.type, fieldName: field?.name };
    }),
    members: fields,
    events: events.map(([, name = "", detail = ""]) => ({
      name,
      description: documented("Events", name),
      type: { text: `CustomEvent<${oneLine(detail)}>` },
    })),
    slots: listed("Slots", /<slot name="(\w+)"/g),
    cssParts: listed("Parts", /\bpart(?:=|\.add\()"([\w -]+)"/g),
    cssProperties: listed("Variables", /var\((--tengen-[\w-]+)/g),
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
