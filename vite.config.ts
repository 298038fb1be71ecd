import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "vite";

const www = resolve(import.meta.dirname, "www");
const dist = resolve(import.meta.dirname, "dist");

/** The npm package: `tengen` and `tengen/element`. */
const library: UserConfig = {
  root: www,
  base: "./",
  publicDir: false,
  build: {
    outDir: resolve(dist, "lib"),
    emptyOutDir: true,
    lib: {
      entry: { index: resolve(www, "api/index.ts"), element: resolve(www, "element/index.ts") },
      formats: ["es"],
    },
    rolldownOptions: { output: { minify: true } },
  },
};

/** The app, with relative addresses so that it works from any folder. */
const site: UserConfig = {
  root: www,
  base: "./",
  build: { outDir: resolve(dist, "site"), emptyOutDir: true, modulePreload: { polyfill: false } },
};

export default defineConfig(({ mode }) => (mode === "library" ? library : site));
