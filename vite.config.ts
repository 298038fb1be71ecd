import { resolve } from "node:path";
import { defineConfig, mergeConfig, type UserConfig } from "vite";
import { compactTemplates, containLit, inlineWasm } from "./tools/build/plugins.js";

const www = resolve(import.meta.dirname, "www");
const dist = resolve(import.meta.dirname, "dist");

/** Addresses are relative, so that everything works from any folder. */
const common: UserConfig = {
  root: www,
  base: "./",
  logLevel: "warn",
  plugins: [containLit(), compactTemplates()],
  build: {
    emptyOutDir: true,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { minify: true, comments: false } },
  },
};

const site: UserConfig = { build: { outDir: resolve(dist, "site") } };

/** `tools/build/lib.js` and `site.js` run these, and add what is not a bundle. */
const bundles: Record<string, UserConfig> = {
  /** The npm package: `tengen` and `tengen/element`. */
  library: {
    publicDir: false,
    build: {
      outDir: resolve(dist, "lib"),
      lib: {
        entry: { index: resolve(www, "api/index.ts"), element: resolve(www, "element/index.ts") },
        formats: ["es"],
      },
    },
  },

  /** The element as one classic script, for pages that cannot load modules or fetch files. */
  standalone: {
    publicDir: false,
    plugins: [inlineWasm()],
    define: { "import.meta.url": '"data:,"', "import.meta.resolve": "undefined" },
    build: {
      write: false,
      rolldownOptions: { input: resolve(www, "element/index.ts"), output: { format: "iife" } },
    },
  },

  site,

  /** The app as one script and one style sheet, to be put inside its page. */
  "single-file": {
    publicDir: false,
    plugins: [inlineWasm()],
    build: {
      write: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  },

  "service-worker": {
    publicDir: false,
    build: {
      write: false,
      rolldownOptions: { input: resolve(www, "app/offline/worker.ts"), output: { format: "iife" } },
    },
  },
};

export default defineConfig(({ mode }) => mergeConfig(common, bundles[mode] ?? site));
