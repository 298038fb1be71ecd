// The app is no part of the package, so Vite loads its source for a test. It opens no port.

import { join } from "node:path";
import { after } from "node:test";
import { createServer } from "vite";
import { root } from "../../tools/build/shell.js";

const vite = await createServer({
  configFile: false,
  root: join(root, "www"),
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
after(() => vite.close());

/** A module of `www`, such as `app/links`. */
export function load(name) {
  return vite.ssrLoadModule(`/${name}.ts`);
}

await (await load("api/init")).init();
