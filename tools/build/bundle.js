// @ts-check
import { join } from "node:path";
import { build } from "vite";
import { root } from "./shell.js";

// Under another NODE_ENV, Vite would bundle the development builds of libraries.
process.env.NODE_ENV = "production";

/**
 * @typedef {object} Bundle
 * @property {(ending: string) => string} text the one file whose name ends so
 * @property {string[]} sources the path of every module in it
 */

/**
 * Builds one of the bundles of vite.config.ts.
 * @param {string} mode
 * @param {Record<string, string>} [define]
 * @returns {Promise<Bundle>}
 */
export async function bundle(mode, define) {
  const results = await build({ configFile: join(root, "vite.config.ts"), mode, define });
  const files = [results].flat().flatMap((result) => ("output" in result ? result.output : []));
  return {
    text(ending) {
      const [file, another] = files.filter(({ fileName }) => fileName.endsWith(ending));
      if (!file || another) {
        throw new Error(`the ${mode} bundle should have exactly one ${ending} file`);
      }
      return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
    },
    sources: files.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])),
  };
}
