// @ts-check
// Changes to the source on its way into a bundle.

import { parseSync, Visitor } from "vite";

/** @typedef {import("vite").Plugin} Plugin */

/**
 * lit-html reads `document` on import, which a server lacks, and lists its version in a global.
 * @returns {Plugin}
 */
export function containLit() {
  /** @type {[RegExp, string][]} */
  const changes = [
    [/,\(\w+\.litHtmlVersions\?\?=\[\]\)\.push\("[^"]*"\)/, ""],
    [/(?<=,\w+)=document(?=,)/, "=globalThis.document??{createTreeWalker:()=>({})}"],
  ];
  return {
    name: "contain-lit",
    apply: "build",
    transform: {
      filter: { id: /lit-html\/lit-html\.js$/ },
      handler(code) {
        return changes.reduce(
          (text, [pattern, replacement]) =>
            pattern.test(text)
              ? text.replace(pattern, replacement)
              : this.error(`lit-html no longer has ${pattern}`),
          code,
        );
      },
    },
  };
}

/**
 * Turns each line break in an `html` template, with its indentation, into one space.
 * @returns {Plugin}
 */
export function compactTemplates() {
  return {
    name: "compact-templates",
    apply: "build",
    transform: {
      filter: { id: /\.ts$/, code: "html`" },
      handler(code, id) {
        /** @type {{ start: number, end: number }[]} */
        const texts = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi }) {
            if (tag.type === "Identifier" && tag.name === "html") {
              texts.push(...quasi.quasis);
            }
          },
        }).visit(parseSync(id, code).program);
        const lastFirst = texts.sort((a, b) => b.start - a.start);
        return lastFirst.reduce((source, { start, end }) => {
          const compact = source.slice(start, end).replace(/\s*\n\s*/g, " ");
          return source.slice(0, start) + compact + source.slice(end);
        }, code);
      },
    },
  };
}

/**
 * Puts the wasm modules into the script, as `data:` addresses.
 * @returns {Plugin}
 */
export function inlineWasm() {
  return {
    name: "inline-wasm",
    enforce: "pre",
    transform: {
      filter: { code: ".wasm?no-inline" },
      handler: (code) => code.replaceAll(".wasm?no-inline", ".wasm?inline"),
    },
  };
}
