import { resolve } from "node:path";
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";
import { firstScreen } from "./tools/build/first-screen.js";

const www = resolve(import.meta.dirname, "www");
const dist = resolve(import.meta.dirname, "dist");

/** For bundles that fetch nothing: each file that the others fetch becomes a `data:` address. */
const inlineAssets: Plugin = {
  name: "inline-assets",
  enforce: "pre",
  transform: {
    filter: { code: '?no-inline"' },
    handler: (code) => code.replaceAll('?no-inline"', '?inline"'),
  },
};

/** The package's own modules have neither the bindings that only the app uses, nor lesson files. */
const packageModules: Plugin = {
  name: "package-modules",
  enforce: "pre",
  transform: {
    filter: { code: /\/generated\/(board|readers)\./ },
    handler: (code) => code.replace(/\/generated\/(board|readers)\./g, "/generated/package/$1."),
  },
};

/** Where files are fetched one by one, a page gets only the part of the board's module that it uses. */
const boardInParts: Plugin = {
  name: "board-in-parts",
  enforce: "pre",
  resolveId: {
    filter: { id: /\/load-board\.ts$/ },
    handler: () => resolve(www, "api/load-board-part.ts"),
  },
};

/** Addresses are relative, so that everything works from any folder. */
const common: UserConfig = {
  root: www,
  base: "./",
  logLevel: "warn",
  build: {
    // Safari 15 lacks only this edition's `static {}`. An older one would turn every private field
    // into a WeakMap, so the source avoids those blocks, and tests/node/old-browsers.test.js checks.
    target: "es2022",
    cssTarget: ["safari15.4", "chrome108", "firefox115"],
    emptyOutDir: true,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      // The app builds on modes that the element alone would load on demand.
      checks: { ineffectiveDynamicImport: false },
      output: { minify: true, comments: false },
    },
  },
};

/** So marked, the modes that `element/host.ts` offers stay out of the first screen unless it uses them. */
const PURE_MODULES =
  /\/element\/(modes\/|live\/|panel\/|host|tags|loader|content|causes|coach)[^?]*\.ts$/;

const site: UserConfig = {
  plugins: [firstScreen],
  build: {
    outDir: resolve(dist, "site"),
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: PURE_MODULES, sideEffects: false }] },
      output: {
        // The first screen names every file that a feature needs, so what features share is few files.
        codeSplitting: {
          groups: [
            { name: "first", tags: ["$initial"] },
            {
              name: "library",
              minShareCount: 2,
              test: /\/www\/app\/(library|my-games|sets|share)\//,
            },
            { name: "widgets", minShareCount: 2, test: /\/www\/(app\/widgets|ui)\/|\/lit-html\// },
          ],
        },
      },
    },
  },
};

/** `tools/build/lib.js` and `site.js` run these, and add what is not a bundle. */
const bundles: Record<string, UserConfig> = {
  /** The npm package: `tengen` and `tengen/element`. */
  library: {
    publicDir: false,
    plugins: [packageModules, boardInParts],
    // lit-html's build for Node also runs in browsers, and can be imported with no `document`.
    resolve: { conditions: ["node"] },
    build: {
      outDir: resolve(dist, "lib"),
      lib: {
        entry: {
          index: resolve(www, "api/index.ts"),
          element: resolve(www, "element/index.ts"),
          figure: resolve(www, "figure/index.ts"),
          auto: resolve(www, "auto/index.ts"),
        },
        formats: ["es"],
      },
      rolldownOptions: {
        output: {
          // A site's own bundler reads these hints.
          comments: { annotation: true, legal: false, jsdoc: false },
          // What every page needs comes in two files, which compress better than many small ones.
          codeSplitting: {
            groups: [
              { name: "api", tags: ["$initial"], test: /\/www\/(api|generated)\/(?!index)/ },
              {
                name: "board",
                tags: ["$initial"],
                test: /^(?!.*\/www\/(figure\/|auto\/|element\/figure-words|(api|element)\/index))/,
              },
              // Too small to be worth a file of their own.
              { name: "board", test: /\/element\/(line-player|panel\/comment)\.ts/ },
              // Every mode that shows a game needs these.
              {
                name: "game",
                test: /\/element\/(modes\/game|panel\/(bar|buttons|game|players))\./,
              },
            ],
          },
        },
      },
    },
  },

  /** The element as one classic script, for pages that cannot load modules or fetch files. */
  standalone: {
    publicDir: false,
    plugins: [packageModules, inlineAssets],
    define: { "import.meta.url": '"data:,"', "import.meta.resolve": "undefined" },
    build: {
      write: false,
      rolldownOptions: { input: resolve(www, "element/index.ts"), output: { format: "iife" } },
    },
  },

  site,

  /** `npm run dev`. */
  development: { logLevel: "info", server: { host: "127.0.0.1" } },

  /** The app as one script and one style sheet, to be put inside its page. */
  "single-file": {
    publicDir: false,
    plugins: [inlineAssets],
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
      rolldownOptions: {
        input: resolve(www, "app/shell/offline/worker.ts"),
        output: { format: "iife" },
      },
    },
  },
};

export default defineConfig(({ mode }) => mergeConfig(common, bundles[mode] ?? site));
